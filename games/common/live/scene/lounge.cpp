#include "games/common/live/scene/lounge.hpp"

#include "engine/ui/widgets.hpp"
#include "games/common/live/scene/company.hpp"
#include "games/common/live/scene/invitation.hpp"
#include "games/common/relay/parts.hpp"

namespace madang::live {
namespace {

constexpr int kMostListed = 16;
constexpr std::int64_t kDaySeconds = 86400;
// Looks count against the same limit at the relay as moves.
constexpr Duration kBetweenLooks = 20s;

// A game under way waits for ever, an invitation or a farewell for a week, and a rematch for a day.
bool is_worth_listing(const Table& table, std::int64_t idle_seconds) {
    if (table.round() == nullptr || table.is_parting()) return idle_seconds < 7 * kDaySeconds;
    const bool is_under_way = table.awaits(Who::Me) ||
                              (!table.round()->is_over() && table.stage() != Table::Stage::Closed);
    return is_under_way || idle_seconds < kDaySeconds;
}

bool needs_me(const Table& table) {
    return table.awaits(Who::Me) || (table.companion().wants_more && table.can_ask_again());
}

Phrase standing_at(const Table& table) {
    switch (table.stage()) {
    case Table::Stage::Playing: break;
    case Table::Stage::Waiting: return {"Waiting for your friend", "친구를 기다리는 중"};
    case Table::Stage::Elsewhere: return kOnAnotherDevice;
    default: return {"Over", "끝났어요"};
    }
    if (table.awaits(Who::Me)) return {"Your move", "내 차례"};
    if (table.companion().wants_more) return {"Wants a rematch", "한 판 더 하자고 해요"};
    if (table.round()->is_over()) return verdict_of(table.round()->outcome());
    return table.room().unsent() > 0 ? Phrase{"Sends when connected", "연결되면 보내요"}
                                     : Phrase{"Their move", "친구 차례"};
}

std::string score_line(Score score, Language language) {
    if (score.drawn == 0)
        return tr(language, {"So far: {} won, {} lost", "지금까지 {}승 {}패"}, score.won,
                  score.lost);
    return tr(language, {"So far: {} won, {} drawn, {} lost", "지금까지 {}승 {}무 {}패"}, score.won,
              score.drawn, score.lost);
}

}  // namespace

Lounge::Lounge(Context& context, const GameModules& games) : context_(context), games_(games) {
    refresh();
}

void Lounge::refresh() {
    const bool looks = context_.clock.now() >= next_look_;
    if (looks) next_look_ = context_.clock.now() + kBetweenLooks;
    store_place_ = context_.store.sequence();
    std::vector<std::shared_ptr<Table>> tables;
    for (const GameSummary& entry : Table::recent(context_.store, kMostListed)) {
        const auto table = Table::reopen(context_.rooms, rule_book(games_), entry.origin);
        if (!table || std::ranges::count(tables, table) > 0 ||
            !is_worth_listing(*table, context_.clock.unix_time() - (entry.updated / 1000)))
            continue;
        if (looks) table->look();
        tables.push_back(table);
    }
    std::ranges::stable_partition(tables, [](const auto& table) { return needs_me(*table); });
    tables_ = std::move(tables);
}

void Lounge::follow_store() {
    const std::int64_t before = std::exchange(store_place_, context_.store.sequence());
    const auto is_new = [this](const GameWrite& write) {
        return write.game && std::ranges::count(tables_, write.game->origin, &Table::id) == 0;
    };
    if (before != store_place_ &&
        std::ranges::any_of(context_.store.changes(kSeatKind, before), is_new))
        refresh();
}

bool Lounge::awaits_sync() const {
    return std::ranges::count(tables_, Table::Stage::Elsewhere, &Table::stage) > 0;
}

std::set<std::string> Lounge::relays() const {
    std::set<std::string> all;
    for (const auto& table : tables_) all.insert(table->room().link().relay);
    return all;
}

std::string Lounge::summons() const {
    for (const auto& table : tables_) {
        if (!table->awaits(Who::Me)) continue;
        const GameModule& game = *module_of(games_, table->script().game);
        return context_.tr({"Your move: {}", "{}[은|는] 내 차례"}, context_.tr(game.live()->title));
    }
    return {};
}

void Lounge::draw_tables(Ui& ui, Rect& flow) const {
    int index = 0;
    for (const auto& table : tables_) {
        if (table->script().people.mine.has_left) continue;
        if (index == 0) draw_panel_name(ui, flow, {"Under way", "진행 중"});
        draw_table(ui, flow.cut_top(84, 8), table, index++);
    }
    if (index > 0) flow.cut_top(8);
}

void Lounge::draw_table(Ui& ui, Rect rect, const std::shared_ptr<Table>& held, int index) const {
    const Table& table = *held;
    const GameModule* game = module_of(games_, table.script().game);
    const ControlState state =
        ui.control({.id = fmt::format("table.{}", index),
                    .rect = rect,
                    .radius = kCardRadius,
                    .on_press = [&context = context_, held] { go_to(context, *held); }});
    ui.canvas.fill(rect, touched(ui, ui.theme.card, state), kCardRadius);
    ui.canvas.outline(rect, ui.theme.line, kCardRadius);
    Rect inside = rect.inset(10);
    const Rect picture = inside.cut_left(inside.h, 14);
    if (game == nullptr) {
        icon(ui, picture, "link", ui.theme.soft_ink, 32);
    } else if (table.round() != nullptr && game->live()->draw_position != nullptr) {
        game->live()->draw_position(ui, picture, *table.round());
    } else {
        const auto title_says_it = ui.canvas.read_as({}, {});
        draw_emblem(ui, picture.inset(6), {game->info().color, game->info().mark});
    }
    std::string title = ui.tr(game != nullptr ? game->live()->title : kPlayLive);
    if (!table.companion().tag.empty())
        title = ui.tr({"{1} with {0}", "{0}[과|와] {1}"},
                      table.companion().persona.called(ui.language()), title);
    const Score score = table.running_score();
    if (score.games() == 0) inside = inside.centered(inside.w, 44);
    ui.canvas.text(inside.cut_top(24), title,
                   {.size = 16, .weight = Weight::Bold, .fit = Fit::Elide});
    ui.canvas.text(inside.cut_top(20), ui.tr(standing_at(table)),
                   {.size = 14,
                    .weight = Weight::Semibold,
                    .color = needs_me(table) ? ui.theme.accent : ui.theme.soft_ink,
                    .fit = Fit::Shrink});
    if (score.games() == 0) return;
    ui.canvas.text(inside, score_line(score, ui.language()),
                   {.size = 13, .color = ui.theme.soft_ink, .fit = Fit::Elide});
}

void Lounge::draw_games(Ui& ui, Rect& flow) const {
    draw_panel_name(ui, flow, {"Play together now", "지금 함께하기"});
    const RuleBook book = rule_book(games_);
    const Grid grid{flow.cut_top(92, 16), static_cast<int>(book.size()), 1, 8};
    int place = 0;
    for (const Rules& rules : book) {
        const GameModule& game = *module_of(games_, rules.game);
        const GameInfo info = game.info();
        Rect tile = grid.cell(place++);
        const ControlState state =
            ui.control({.id = fmt::format("live.{}", rules.game),
                        .rect = tile,
                        .radius = kCardRadius,
                        .on_press = [&context = context_, &game] { invite(context, *game.live()); },
                        .spoken = {.name = ui.tr(game.live()->title)}});
        ui.canvas.fill(tile, touched(ui, ui.theme.wash(info.color), state), kCardRadius);
        const std::string brief = ui.tr(info.short_title);
        ui.canvas.text(
            tile.cut_bottom(32).inset(2, 4), brief.empty() ? ui.tr(info.title) : brief,
            {.size = 13, .weight = Weight::Semibold, .align = Align::Center, .fit = Fit::Shrink});
        draw_emblem(ui, tile.centered(44, 44).moved({0, 4}), {info.color, info.mark});
    }
}

}  // namespace madang::live
