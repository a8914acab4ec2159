#include "games/chess/scene/play/new_game_dialog.hpp"

#include "engine/platform/paths.hpp"
#include "engine/ui/dialog.hpp"
#include "engine/ui/text_field.hpp"
#include "games/chess/engines/engine.hpp"
#include "games/chess/notation/symbols.hpp"
#include "games/chess/opponents/player.hpp"
#include "games/chess/scene/play/rival_picker.hpp"
#include "games/chess/session/customs.hpp"
#include "games/chess/session/help.hpp"
#include "games/chess/session/rating.hpp"
#include "games/chess/text/wording.hpp"

namespace madang::chess {
namespace {

constexpr std::array<TimeControl, 5> kPresets{
    {{1min, 0s}, {3min, 2s}, {5min, 3s}, {10min, 5s}, {15min, 10s}}};
constexpr std::array kOpponents{Opponent::HumanLike, Opponent::Level, Opponent::Person,
                                Opponent::Friend, Opponent::Outside};
constexpr int kNoClock = 0;
constexpr int kCustomClock = kPresets.size() + 1;
constexpr int kRandomSide = 2;

struct FormLook {
    float label_width;  // 0 puts each label on a line of its own.
    float gap;
    float note_height;
    float note_gap;
};
constexpr ByLayout<FormLook> kFormLook{
    .wide = {88, 12, 20, 12}, .upright = FormLook{0, 8, 40, 0}, .sideways = FormLook{88, 8, 20, 8}};

enum Start : std::uint8_t { Standard, Shuffled, Given };

constexpr std::array<Phrase, 5> kStrengths{{
    {"Just learning: it overlooks a lot.", "입문: 놓치는 수가 많아요."},
    {"Casual: it sees simple threats.", "초급: 간단한 위협은 알아채요."},
    {"Steady: it punishes loose pieces.", "중급: 빈틈을 놓치지 않아요."},
    {"Strong: it plans and seldom slips.", "상급: 멀리 내다보고 좀처럼 실수하지 않아요."},
    {"Master: expect no mercy.", "마스터: 봐주지 않아요."},
}};

int clock_choice(std::optional<TimeControl> time) {
    return time ? static_cast<int>(std::ranges::find(kPresets, *time) - kPresets.begin()) + 1
                : kNoClock;
}

void ask_for_levels(const std::filesystem::path& program, Reply<bool>& reply) {
    const auto engine = make_engine({.program = program});
    engine->load(reply.stop());
    reply.send(engine->has_levels());
}

class NewGameDialog final : public Dialog {
public:
    NewGameDialog(Context& context, NewGameRequest request)
        : Dialog(context),
          request_(std::move(request)),
          opponent_(static_cast<int>(std::ranges::find(kOpponents, request_.last.opponent) -
                                     kOpponents.begin())),
          rival_{request_.last.rating,
                 request_.last.follows || request_.last.opponent != Opponent::HumanLike},
          level_(request_.last.level - kMinLevel),
          side_(static_cast<int>(request_.last.player)),
          clock_(clock_choice(request_.last.time)),
          casual_(request_.last.casual || context.store.flag(kGentleSetting) ? 1 : 0) {
        if (request_.last.opponent == Opponent::Live) opponent_ = 0;
        if (opponent() == Opponent::Outside && request_.outside_engine.empty()) opponent_ = 0;
        if (rival_.follows) rival_.rating = matching_rating(request_.own_rating);
        if (request_.last.start.variant() == Variant::Chess960) start_ = Shuffled;
        if (request_.from_position) {
            start_ = Given;
            side_ = static_cast<int>(request_.position.turn());
        }
        custom_.set_text(to_string(request_.last.time.value_or(TimeControl{30min, 20s})));
    }

private:
    // Only the program itself can say whether it has levels.
    void on_update() override {
        if (opponent() != Opponent::Outside || std::exchange(engine_asked_, true)) return;
        question_ = context().jobs.run<ask_for_levels>(
            request_.outside_engine, [this](bool has) { engine_has_levels_ = has; });
    }

    [[nodiscard]] bool has_levels() const {
        return opponent() == Opponent::Level ||
               (opponent() == Opponent::Outside && engine_has_levels_);
    }
    [[nodiscard]] Opponent opponent() const { return kOpponents[opponent_]; }

    [[nodiscard]] std::optional<TimeControl> time() const {
        if (is_untimed()) return std::nullopt;
        return clock_ == kCustomClock ? parse_time_control(custom_.text()) : kPresets[clock_ - 1];
    }

    [[nodiscard]] bool is_untimed() const {
        return clock_ == kNoClock || !customs_of(opponent()).clocks;
    }
    [[nodiscard]] bool ready() const { return is_untimed() || time(); }

    void start() {
        Random& random = context().random;
        MatchSetup setup{
            .opponent = opponent(),
            .level =
                opponent() == Opponent::Outside && !has_levels() ? kMaxLevel : level_ + kMinLevel,
            .player = side_ == kRandomSide ? random.pick(kColors) : static_cast<Color>(side_),
            .time = time(),
            .rating = rival_.rating,
            .follows = rival_.follows && opponent() == Opponent::HumanLike,
            .casual = casual_ == 1};
        if (start_ == Shuffled) setup.start = Position::chess960(random.below(kChess960Count));
        if (start_ == Given) setup.start = request_.position;
        close();
        request_.on_start(setup);
    }

    DialogContent content() override {
        return {.title = tr({"New game", "새 대국"}),
                .width = 660,
                .body = [this](Ui& ui, Rect& flow) { draw_choices(ui, flow); },
                .buttons = {{.id = "cancel", .label = tr({"Cancel", "취소"})},
                            {.id = "start",
                             .label = tr({"Start", "시작"}),
                             .primary = true,
                             .enabled = ready(),
                             .on_press = [this] { start(); }}}};
    }

    void draw_choices(Ui& ui, Rect& flow) {
        std::vector<TabLabel> opponents{
            Phrase{"Characters", "마당 친구"}, Phrase{"Levels", "단계별"},
            Phrase{"Two players", "2인 대국"}, Phrase{"By message", "메시지로"}};
        if (!request_.outside_engine.empty())
            opponents.push_back(TabLabel(outside_label()).named("outside"));
        choice(ui, flow, {"Opponent", "상대"}, {"opponent", opponents}, opponent_);
        opponent() == Opponent::HumanLike ? draw_rival_picker(ui, flow, rival_, request_.own_rating)
                                          : draw_level(ui, flow);
        const bool shared = opponent() == Opponent::Person;
        choice(ui, flow,
               shared ? Phrase{"Near side", "아래쪽 진영"} : Phrase{"Your side", "내 진영"},
               {"side", {Phrase{"White", "백"}, Phrase{"Black", "흑"}, Phrase{"Random", "무작위"}}},
               side_);
        draw_clock(ui, flow);
        choice(ui, flow, {"Start from", "시작 배치"},
               {"from",
                {Phrase{"Standard", "기본"}, Phrase{"Chess960", "체스960"},
                 Phrase{"This position", "지금 배치"}}},
               start_);
        if (!can_be_rated()) return;
        choice(ui, flow, {"Game", "대국 방식"},
               {.id = "rated",
                .labels = {Phrase{"Rated", "레이팅 대국"}, Phrase{"Casual", "친선 대국"}}},
               casual_);
        if (casual_ == 1 || !context().store.flag(kGentleSetting)) return;
        note(ui, indented(ui, flow, 20),
             tr({"Gentle mode is off in a rated game.",
                 "레이팅 대국에서는 실수 방지 모드가 쉬어요."}),
             ui.theme.soft_ink);
    }

    [[nodiscard]] bool can_be_rated() const {
        const bool from_the_start =
            start_ == Standard || (start_ == Given && request_.position == Position());
        return MatchSetup{.opponent = opponent()}.is_built_in() && from_the_start;
    }

    // The program's own name where a tab can hold it.
    [[nodiscard]] std::string outside_label() const {
        constexpr std::size_t kLongestName = 16;
        std::string name = path_text(request_.outside_engine.stem());
        if (!name.empty()) name.front() = ascii_upper(name.front());
        return !name.empty() && name.size() <= kLongestName ? name
                                                            : tr({"Outside engine", "외부 엔진"});
    }

    void draw_level(Ui& ui, Rect& flow) {
        Tabs levels{.id = "level", .enabled = has_levels()};
        for (int level = kMinLevel; level <= kMaxLevel; ++level) {
            levels.labels.emplace_back(std::to_string(level));
        }
        if (opponent() != Opponent::Person && opponent() != Opponent::Friend)
            choice(ui, flow, {"Level", "단계"}, levels, level_, 4);
        std::string about = tr(about_opponent());
        if (opponent() == Opponent::Level) {
            about = tr({"Rated about {}. {}", "레이팅 약 {}. {}"}, kLevelRatings[level_], about);
        }
        note(ui,
             indented(ui, flow, ui.layout.pick(kFormLook).note_height,
                      ui.layout.pick(kFormLook).note_gap),
             about, ui.theme.soft_ink);
    }

    [[nodiscard]] Phrase about_opponent() const {
        if (opponent() == Opponent::Level) return kStrengths[level_ / 2];
        if (opponent() == Opponent::Person)
            return {"Take turns at this board.", "두 사람이 번갈아 둬요."};
        if (opponent() == Opponent::Friend)
            return {"Each move is a code that you send in any messenger.",
                    "한 수마다 코드를 메신저로 주고받아요."};
        if (!has_levels()) {
            return {"This engine has no levels: it plays at full strength.",
                    "이 엔진은 단계를 조절할 수 없어 늘 최고 실력으로 둬요."};
        }
        return {"An outside engine is strong even at low levels.",
                "외부 엔진은 낮은 단계에서도 강해요."};
    }

    void draw_clock(Ui& ui, Rect& flow) {
        if (!customs_of(opponent()).clocks) return;
        Tabs clocks{.id = "clock", .labels = {Phrase{"None", "없음"}}};
        for (const TimeControl preset : kPresets) clocks.labels.emplace_back(to_string(preset));
        clocks.labels.emplace_back(Phrase{"Custom", "기타"});
        choice(ui, flow, {"Clock", "제한 시간"}, clocks, clock_);
        if (clock_ != kCustomClock) return;
        Rect row = indented(ui, flow, ui.layout.control);
        custom_.draw(ui, row.cut_left(96, 12),
                     {.id = "custom",
                      .on_submit =
                          [this] {
                              if (ready()) start();
                          },
                      .name = tr({"Clock", "제한 시간"})});
        note(ui, row,
             tr({"Minutes + seconds per move, up to {}+{}", "분 + 한 수마다 더할 초 (최대 {}+{})"},
                kMaxBaseMinutes, kMaxIncrementSeconds),
             time() ? ui.theme.soft_ink : ui.theme.danger);
    }

    // A row that starts right of the labels, which on an upright phone have lines of their own.
    static Rect indented(const Ui& ui, Rect& flow, float height, float gap = 12) {
        const FormLook look = ui.layout.pick(kFormLook);
        Rect row = flow.cut_top(height, std::min(gap, look.gap));
        row.cut_left(look.label_width);
        return row;
    }

    static void note(Ui& ui, Rect rect, const std::string& text, madang::Color color) {
        const TextStyle style{.size = 13, .color = color, .fit = Fit::Shrink};
        const float height = ui.canvas.paragraph_height(text, rect.w, style);
        if (height > rect.h) return void(ui.canvas.text(rect, text, style));
        ui.canvas.paragraph(rect.centered(rect.w, height), text, style);
    }

    static void choice(Ui& ui, Rect& flow, Phrase label, Tabs options, int& chosen,
                       float gap = 12) {
        options.name = ui.tr(label);
        {
            const auto options_say_it = ui.canvas.read_as({}, {});
            const float width = ui.layout.pick(kFormLook).label_width;
            ui.canvas.text(
                width > 0 ? Rect{flow.x, flow.y, width, ui.layout.control} : flow.cut_top(22),
                options.name, {.size = 14, .weight = Weight::Semibold});
        }
        options.selected = chosen;
        options.on_select = [&chosen](int index) { chosen = index; };
        tabs(ui, indented(ui, flow, ui.layout.control, gap), options);
    }

    NewGameRequest request_;
    int opponent_;
    RivalChoice rival_;
    int level_;
    int side_;
    int clock_;
    int casual_;
    int start_ = Standard;
    TextField custom_{TextField::Mode::Keys, 10};
    bool engine_asked_ = false;
    bool engine_has_levels_ = true;
    Job question_;
};

}  // namespace

void show_new_game_dialog(Context& context, NewGameRequest request) {
    context.scenes.open<NewGameDialog>(context, std::move(request));
}

}  // namespace madang::chess
