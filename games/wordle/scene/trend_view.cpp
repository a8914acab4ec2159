#include "games/wordle/scene/trend_view.hpp"

#include "engine/platform/files.hpp"
#include "engine/ui/widgets.hpp"
#include "games/common/scene/charts.hpp"
#include "games/wordle/book/book_source.hpp"
#include "games/wordle/scene/tile.hpp"
#include "games/wordle/session/form.hpp"
#include "games/wordle/text/lessons.hpp"

namespace madang::wordle {
namespace {

constexpr int kTrendGames = 20;
constexpr std::size_t kLeastTrendGames = 3;

struct PastGame {
    BookId book{};
    Position position;
};

void find_trend(const std::vector<PastGame>& games, Reply<Trend>& reply) {
    std::map<BookId, tl::expected<WordBook, BookError>> books;
    Trend trend;
    for (const auto& [id, position] : games) {
        if (!books.contains(id)) books.emplace(id, open_book({.book = id}));
        if (const auto& book = books.at(id)) trend.add(*book, position, reply.stop());
    }
    reply.send(trend);
}

}  // namespace

void TrendView::start(Context& context) {
    started_ = true;
    std::vector<PastGame> games;
    const GameFilter finished{.kind = saved::kKind, .completion = Completion::Finished};
    for (const GameSummary& summary : context.store.history(finished, kTrendGames)) {
        const std::optional<SavedGame> saved = context.store.load(summary.id);
        const std::optional<Round> round = saved ? Form::read(*saved) : std::nullopt;
        if (!round || round->custom()) continue;
        games.push_back(
            {book_id_of(*round), {{round->rows().begin(), round->rows().end()}, round->hard()}});
    }
    std::ranges::reverse(games);
    if (games.size() < kLeastTrendGames) {
        trend_.emplace();
    } else {
        job_ =
            context.jobs.run<find_trend>(games, [this](Trend trend) { trend_ = std::move(trend); });
    }
}

void TrendView::draw(Ui& ui, Rect& flow) {
    if (!started_ && platform::asset_has_arrived("words")) start(ui.context);
    heading(ui, flow, ui.tr({"Your habits", "내 습관"}));
    if (!trend_) return caption(ui, flow, ui.tr({"Thinking…", "생각하는 중…"}));
    if (trend_->skills.size() < kLeastTrendGames) {
        return caption(ui, flow,
                       ui.tr({"After three games, a habit and a chart of your skill appear here.",
                              "세 판을 끝내면 습관과 실력 그래프가 여기에 나와요."}));
    }
    paragraph(ui, flow, describe(*trend_, ui.language()), {.size = 14});
    caption(ui, flow,
            ui.tr({"Skill in each game, after the first word", "판마다의 실력 (첫 단어 제외)"}), 6);
    line_chart(ui, flow, trend_->skills, colors_of(ui, Mark::Green).face, 120, 100);
}

}  // namespace madang::wordle
