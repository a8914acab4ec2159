#include "games/chess/openings/scene/line_news.hpp"

#include "games/chess/openings/session/edits.hpp"
#include "games/chess/openings/session/own_openings.hpp"
#include "games/chess/session/help.hpp"

namespace madang::chess {
namespace {

constexpr Duration kLull = 1500ms;
constexpr Duration kToastTime = 4s;
constexpr int kMostNewGames = 30;

std::vector<GameSummary> newest_results(const Store& store, int most) {
    return store.history({.kind = kKind, .completion = Completion::Finished}, most);
}

std::int64_t newest_place(const Store& store) {
    const std::vector<GameSummary> newest = newest_results(store, 1);
    return newest.empty() ? 0 : newest[0].updated;
}

// Of several games, the newest slip matters most.
std::string news_since(Store& store, std::int64_t told, Language language) {
    std::vector<Departure> found;
    for (const GameSummary& game : newest_results(store, kMostNewGames)) {
        const auto own = game.updated > told ? read_own_opening(store, game.id) : std::nullopt;
        if (!own) continue;
        auto left =
            find_departure(repertoire_of(store, own->side), own->side, own->start, own->moves);
        if (left && !is_help(store, {{left->position}})) found.push_back(*std::move(left));
    }
    if (found.empty()) return {};
    const Departure& chief = *std::ranges::min_element(found, {}, &Departure::by);
    const Phrase advice =
        chief.by == Departure::By::Me
            ? Phrase{"It is ready to drill in Openings.", "오프닝 탭에서 복습해 보세요."}
            : Phrase{"You can add to your lines in Openings.", "오프닝 탭에서 수순을 채워 보세요."};
    return (found.size() > 1
                ? tr(language, {"New games left your lines. ", "새 대국이 레퍼토리를 벗어났어요. "})
                : "") +
           describe(chief, language) + ". " + tr(language, advice);
}

}  // namespace

LineNews::LineNews(Store& store) : store_(store), told_(newest_place(store)), newest_(told_) {}

void LineNews::tell(Ui& ui) {
    if (watch_.has_news(store_, ui.context.clock.today())) {
        const std::int64_t newest = newest_place(store_);
        if (newest > newest_) std::tie(newest_, arrived_) = std::pair(newest, ui.now());
        if (told_ < newest_ && store_.count({.kind = kRepertoireKind}) == 0) told_ = newest_;
    }
    if (told_ == newest_) return;
    const Toast& last = ui.context.last_toast;
    const Instant due =
        std::max(arrived_ + kLull, last.text.empty() ? arrived_ : last.shown_at + kToastTime);
    if (ui.now() < due) return ui.redraw_in(due - ui.now());
    std::string news = news_since(store_, std::exchange(told_, newest_), ui.language());
    if (!news.empty()) ui.context.toast(std::move(news));
}

}  // namespace madang::chess
