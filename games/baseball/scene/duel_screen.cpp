#include "games/baseball/scene/duel_screen.hpp"

#include "games/baseball/live/duel.hpp"
#include "games/baseball/scene/help.hpp"
#include "games/baseball/scene/pads.hpp"
#include "games/baseball/scene/pitch_row.hpp"
#include "games/baseball/text/wording.hpp"
#include "games/common/live/scene/live_screen.hpp"
#include "games/common/scene/sounds.hpp"

namespace madang::baseball {
namespace {

using live::Who;

class DuelScreen final : public live::LiveScreen {
public:
    using LiveScreen::LiveScreen;

private:
    [[nodiscard]] const Duel& duel() const { return static_cast<const Duel&>(*table().round()); }
    [[nodiscard]] bool is_choosing() const { return !duel().side(Who::Me).has_hidden; }

    void on_deal() override {
        typed_ = {};
        notes_.fill(Note::None);
        for (const Who who : live::kBoth) calls_seen_[who] = duel().side(who).called.size();
    }

    Duration on_play() override {
        for (const Who who : live::kBoth) {
            const std::vector<Pitch>& called = duel().side(who).called;
            if (std::exchange(calls_seen_[who], called.size()) >= called.size()) continue;
            lamps_[who] = context().tween(500ms);
            context().audio.play(sound::kCall);
            context().announce(fmt::format("{}: {}, {}", name_of(who),
                                           spaced_digits(called.back().guess),
                                           describe(called.back().call, context().language())));
        }
        return context().motion(500ms);
    }

    [[nodiscard]] std::string name_of(Who who) const {
        return who == Who::Me ? tr({"You", "나"}) : company().name();
    }

    [[nodiscard]] std::string prompt() const override {
        if (duel().is_over()) return tr({"The game is over", "경기가 끝났어요"});
        if (is_choosing()) return tr({"Choose your secret code", "내 비밀 숫자를 정하세요"});
        if (!duel().side(Who::Friend).has_hidden)
            return tr({"Choosing a code…", "숫자를 정하는 중…"});
        if (duel().awaits(Who::Me)) {
            return tr(duel().side(Who::Friend).has_struck_out()
                          ? Phrase{"Your last chance to draw!", "맞히면 비겨요. 마지막 기회!"}
                          : Phrase{"Your pitch", "내가 던질 차례예요"});
        }
        return tr(duel().side(Who::Me).flying.empty()
                      ? Phrase{"Pitching…", "던질 공을 고르는 중…"}
                      : Phrase{"Waiting for the call…", "판정을 기다려요…"});
    }

    [[nodiscard]] std::optional<std::string> ending() const override {
        if (!duel().is_over()) return std::nullopt;
        const std::optional<Code>& code = duel().side(Who::Friend).code;
        return code ? tr({"Their code was {}.", "친구의 숫자는 {}[이었|였]어요."}, code->text())
                    : "";
    }

    [[nodiscard]] float deck_height(const Ui& /*ui*/, Rect area) const override {
        return std::clamp(area.h * 0.3F, 150.F, 190.F);
    }

    void draw_board(Ui& ui, Rect area) override {
        ui.canvas.fill(area, kField, kCardRadius);
        const Rect inside = area.inset(ui.layout.phone() ? 12 : 20, 8);
        if (is_choosing()) return draw_choice(ui, inside);
        for (const Who who : live::kBoth)
            draw_column(ui, inside.column(who == Who::Me ? 0 : 1, 2, 16), who);
    }

    void draw_choice(Ui& ui, Rect area) const {
        Rect block = area.centered(area.w, 136);
        heading_text(ui, block.cut_top(28), tr({"Your secret code", "내 비밀 숫자"}),
                     {.size = 20, .weight = Weight::Bold, .color = kChalk, .align = Align::Center});
        ui.canvas.text(
            block.cut_top(24, 16), describe(duel().variant, ui.language()),
            {.size = 14, .color = kSoftChalk, .align = Align::Center, .fit = Fit::Shrink});
        draw_code_entry(ui, block.cut_top(56), typed_, duel().variant.digits, false);
    }

    void draw_column(Ui& ui, Rect column, Who who) const {
        const Duel::Side& side = duel().side(who);
        const bool pitches = table().awaits(who);
        Rect title = column.cut_top(28, 4);
        ui.canvas.fill({title.x, title.bottom(), title.w, 2},
                       pitches ? lamp_color(ui, Lamp::Strike) : kFieldLine);
        if (who == Who::Me && side.code) {
            ui.canvas.text(
                title.cut_right(title.w * 0.7F), tr({"Code {}", "내 숫자 {}"}, side.code->text()),
                {.size = 13, .color = kSoftChalk, .align = Align::Right, .fit = Fit::Shrink});
        }
        heading_text(ui, title, name_of(who),
                     {.weight = Weight::Bold, .color = kChalk, .fit = Fit::Elide});

        std::vector<PitchRow> rows;
        rows.reserve(kFullGame);
        for (const Pitch& pitch : side.called)
            rows.push_back({.code = pitch.guess, .call = pitch.call});
        if (!rows.empty()) rows.back().lamps = lamps_[who];
        for (const Code& code : side.flying) rows.push_back({.code = code});
        if (who == Who::Me && can_type() && side.flying.empty())
            rows.push_back({.code = typed_, .current = true, .digit = digit_, .refusal = refusal_});
        const std::size_t inning =
            std::max(duel().side(Who::Me).thrown(), duel().side(Who::Friend).thrown());
        const std::size_t innings = std::clamp<std::size_t>(inning + 1, 5, kFullGame);
        RowLayout layout(column.w, duel().variant.digits);
        layout.fit(column.w, column.h / static_cast<float>(innings));
        const auto in_view = static_cast<std::size_t>(column.h / layout.height);
        const std::size_t last = std::min<std::size_t>(std::max(inning + 1, in_view), kFullGame);
        rows.resize(last, {.to_come = true});
        for (std::size_t index = last - std::min(last, in_view); index < last; ++index) {
            rows[index].label = inning_label(index + 1, ui.language());
            draw_pitch_row(ui, column.cut_top(layout.height), layout, rows[index]);
        }
    }

    void draw_deck(Ui& ui, Rect area) override {
        area = area.cut_bottom(std::min(area.h, 190.F));
        const Grid grid{area, 5, 3, 6};
        draw_digit_keys(
            ui, area.cut_top(area.h - grid.cell(0).h - grid.gap),
            {.variant = duel().variant,
             .typed = typed_,
             .type = [this](char digit) { type(digit); },
             .note = [this](int digit) { return notes_.at(digit); },
             .mark = [this](int digit) { notes_.at(digit) = next_note(notes_.at(digit)); }});
        button(ui, grid.cell(10, 2),
               {.id = "erase", .label = tr({"Erase", "지우기"}), .on_press = [this] { erase(); }});
        button(ui, grid.cell(12, 3),
               {.id = "submit",
                .label = tr(is_choosing() ? Phrase{"Hide it", "이걸로 정하기"}
                                          : Phrase{"Pitch", "던지기"}),
                .kind = ButtonKind::Primary,
                .enabled = table().awaits(Who::Me),
                .on_press = [this] { submit(); }});
    }

    void draw_help(Ui& ui, Rect& flow) override { draw_rules(ui, flow, Mode::Live); }

    bool on_key(const KeyPress& press) override {
        if (press.key == Key::Backspace || press.key == Key::Delete) {
            erase();
        } else if (press.key == Key::Enter) {
            if (!press.repeat) submit();
        } else if (const std::optional<int> digit = press.digit()) {
            if (!press.repeat) type(static_cast<char32_t>('0' + *digit));
        } else {
            return false;
        }
        return true;
    }

    // The next pitch can be typed while the friend thinks.
    [[nodiscard]] bool can_type() const {
        const Duel::Side& me = duel().side(Who::Me);
        return !duel().is_over() && !me.has_struck_out() && me.thrown() < kFullGame;
    }

    void type(char32_t character) {
        if (!can_type() || typed_.size() == duel().variant.digits) return;
        const auto longer = append(typed_, character, duel().variant);
        if (!longer) return refuse(longer.error());
        typed_ = *longer;
        digit_ = context().tween(120ms);
        context().audio.play(sound::kKey);
    }

    void erase() {
        if (!typed_.empty()) typed_.pop_back();
    }

    void submit() {
        if (!table().awaits(Who::Me)) return;
        const auto code = parse_code(typed_.text(), duel().variant);
        if (!code) return refuse(code.error());
        if (play(duel().play_of(*code))) typed_ = {};
    }

    void refuse(const CodeError& error) {
        refusal_ = context().tween(400ms);
        context().audio.play(sound::kRefuse);
        context().toast(describe(error, duel().variant, context().language()));
    }

    Code typed_;
    std::array<Note, kDigitValues> notes_{};
    live::Both<std::size_t> calls_seen_;
    live::Both<Tween> lamps_;
    Tween digit_;
    Tween refusal_;
};

}  // namespace

const live::Host& live_host() {
    static constexpr live::Host kHost{
        .rules = kLiveRules,
        .title = {"Baseball duel", "숫자 야구 대결"},
        .choice = {"Digits", "자릿수"},
        .option = "--digits",
        .terms =
            [](Language language) {
                return std::vector<live::Terms>{
                    {"3", tr(language, {"Three, 1 to 9", "세 자리 (1~9)"})},
                    {"4", tr(language, {"Four, 0 to 9", "네 자리 (0~9)"})}};
            },
        .open = live::open_screen<DuelScreen>,
        .gist = {"Each hides a code, and the first to find the other's wins.",
                 "서로 숫자를 숨기고, 먼저 맞히는 쪽이 이겨요."}};
    return kHost;
}

}  // namespace madang::baseball
