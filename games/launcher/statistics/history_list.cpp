#include "games/launcher/statistics/history_list.hpp"

#include "engine/platform/locale.hpp"
#include "engine/store/store.hpp"
#include "engine/ui/widgets.hpp"
#include "games/common/live/round.hpp"
#include "games/common/scene/empty_scene.hpp"

namespace madang::launcher {
namespace {

constexpr int kPageSize = 64;
constexpr std::size_t kPagesKept = 8;
constexpr float kRowHeight = 56;

// A row without room for columns has the day and the badge on its first line.
struct RowLook {
    float inset, day;
    bool has_columns;
};

constexpr ByLayout<RowLook> kRowLook{.wide = {12, 96, true}, .upright = RowLook{4, 76, false}};

struct Badge {
    Phrase label;
    Color color;
};

std::optional<Badge> badge_for(Outcome outcome, bool contest, const Theme& theme) {
    switch (outcome) {
    case Outcome::Unfinished: return Badge{{"Unfinished", "진행 중"}, theme.accent};
    case Outcome::Won:
        return Badge{contest ? Phrase{"Won", "승리"} : Phrase{"Solved", "성공"}, theme.good};
    case Outcome::Lost:
        return Badge{contest ? Phrase{"Lost", "패배"} : Phrase{"Missed", "실패"}, theme.danger};
    case Outcome::Drawn: return Badge{{"Drawn", "무승부"}, theme.warning};
    case Outcome::Finished: break;
    }
    return std::nullopt;
}

TextStyle style_of(const Badge& badge) {
    return {.size = 12, .weight = Weight::Semibold, .color = badge.color, .align = Align::Center};
}

float width_of(Ui& ui, const Badge& badge) {
    return ui.canvas.text_width(ui.tr(badge.label), style_of(badge)) + 20;
}

void draw_badge(Ui& ui, Rect place, const Badge& badge) {
    const float width = width_of(ui, badge);
    const Rect pill = place.cut_right(width).centered(width, 24);
    ui.canvas.fill(pill, mix(ui.theme.card, badge.color, 0.1F), pill.h / 2);
    ui.canvas.text(pill, ui.tr(badge.label), style_of(badge));
}

std::string day_of(const Ui& ui, const GameSummary& game) {
    const Date day = local_date(game.started / 1000);
    const Date today = ui.context.clock.today();
    if (day == today) return ui.tr({"Today", "오늘"});
    if (day == today - 1) return ui.tr({"Yesterday", "어제"});
    return short_date(ui.language(), day);
}

}  // namespace

void HistoryList::show(std::string kind) {
    if (kind != filter_.kind) list_ = {};
    filter_.kind = std::move(kind);
    for (const auto& game : router_.games()) {
        if (const std::string note = game->info().history_note; !note.empty())
            filter_.attachment = note;
    }
    count_ = context_.store.count(filter_);
    pages_.clear();
}

void HistoryList::draw(Ui& ui, Rect area) {
    const Rect inside = card(ui, area, std::min(12.F, ui.layout.gap));
    if (count_ == 0) {
        empty_scene(ui, inside, "puppy_asleep",
                    ui.tr({"Every game you play will appear here, ready to open again.",
                           "했던 게임이 모두 여기에 남고, 언제든 다시 열 수 있어요."}));
        return;
    }
    list_.draw(ui, inside.inset(4, 0),
               {.id = "history",
                .count = count_,
                .height = kRowHeight,
                .focus = Focus::Default,
                .draw =
                    [&](Rect row, int index) {
                        if (const GameSummary* game = game_at(index)) draw_row(ui, row, *game);
                    },
                .on_open =
                    [this](int index) {
                        if (const GameSummary* game = game_at(index)) router_.open_saved(game->id);
                    },
                .name = ui.tr({"Past games", "지난 게임"})});
}

const GameSummary* HistoryList::game_at(int index) {
    const int number = index / kPageSize;
    if (!pages_.contains(number)) {
        if (pages_.size() >= kPagesKept) pages_.clear();
        pages_[number] = context_.store.history(filter_, kPageSize, number * kPageSize);
    }
    const std::vector<GameSummary>& page = pages_[number];
    return index % kPageSize < std::ssize(page) ? &page[index % kPageSize] : nullptr;
}

void HistoryList::draw_row(Ui& ui, Rect row, const GameSummary& game) const {
    const GameModule* module = router_.game_named(game.kind);
    const Color soft = ui.theme.soft_ink;
    const RowLook look = ui.layout.pick(kRowLook);
    row = row.inset(look.inset, 0);
    draw_emblem(ui, row.cut_left(32, 10),
                module ? Emblem{module->info().color, module->info().mark} : Emblem{soft, "?"});
    Rect lower = row.centered(row.w, 42);
    Rect upper = lower.cut_top(22);
    Rect& shared = look.has_columns ? row : upper;
    const HistoryHeading own =
        module ? module->history_heading(game, context_.clock.today(), ui.language())
               : HistoryHeading();
    const std::string when = own.day.empty() ? day_of(ui, game) : own.day;
    const TextStyle day_style{.size = 13, .color = soft, .align = Align::Right, .fit = Fit::Shrink};
    const Rect day = shared.cut_right(
        look.has_columns ? look.day : std::min(look.day, ui.canvas.text_width(when, day_style) + 2),
        8);
    const auto badge =
        badge_for(game.outcome, module == nullptr || module->has_opponent(game), ui.theme);
    const Rect badge_place = badge ? shared.cut_right(width_of(ui, *badge), 8) : Rect();
    if (look.has_columns) upper.w = lower.w = row.w;
    std::string title = module ? ui.tr(module->info().title) : game.kind;
    const std::string name =
        live::friend_called(field(game.setup, live::kFriendKey), ui.language());
    if (!name.empty()) title += " · " + name;
    if (name.empty() && !own.title.empty()) title = own.title;
    ui.canvas.text(upper, title, {.weight = Weight::Semibold, .fit = Fit::Elide});
    ui.canvas.text(lower,
                   module ? module->describe(context_.store, game, ui.language()) : game.mode,
                   {.size = 13, .color = soft, .fit = Fit::Elide});
    if (badge) draw_badge(ui, badge_place, *badge);
    ui.canvas.text(day, when, day_style);
}

}  // namespace madang::launcher
