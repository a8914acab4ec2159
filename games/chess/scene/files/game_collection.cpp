#include "games/chess/scene/files/game_collection.hpp"

#include <utility>

#include "engine/core/unicode.hpp"
#include "games/chess/notation/pgn_writer.hpp"
#include "games/chess/openings/names.hpp"
#include "games/chess/text/game_facts.hpp"
#include "games/chess/text/wording.hpp"

namespace madang::chess {
namespace {

constexpr std::size_t kLongestLabel = 120;

// A tag without what it does not know: "1997.??.??" is "1997", and "?" is nothing.
std::string known(const GameTree& game, std::string_view tag) {
    std::string_view value = game.tag(tag);
    while (value.ends_with(".??")) value.remove_suffix(3);
    if (value.find_first_not_of("?-") == std::string_view::npos) return {};
    return printable(value, kLongestLabel);
}

std::string joined(std::initializer_list<std::string> parts) {
    std::string text;
    for (const std::string& part : parts) {
        if (!text.empty() && !part.empty()) text += " · ";
        text += part;
    }
    return text;
}

}  // namespace

ListedGame list_game(const PgnGame& game, const PgnWarnings& warnings, Language language) {
    if (!game) {
        const std::string message = describe(game.error(), language);
        return {.title = message, .searchable = search_key(message)};
    }
    const Opening* opening = opening_of(*game, game->line_end(kRootNode));
    std::string opening_name(opening != nullptr ? std::string(opening->name.in(language))
                                                : known(*game, "Opening"));
    if (game->diagram()) opening_name = tr(language, {"Diagram", "참고도"});
    ListedGame listed{
        .title = pairing(rated_name(*game, Color::White), rated_name(*game, Color::Black)),
        .result = game->result(),
        .pgn = to_pgn(*game),
        .players = {{player_name(*game, Color::White), player_name(*game, Color::Black)}},
        .time = time_played(*game)};
    listed.pgn.shrink_to_fit();
    for (const PgnWarning& warning : warnings)
        listed.warnings.push_back(describe(warning, language));
    listed.is_diagram = game->diagram().has_value();
    listed.is_position = !listed.is_diagram && game->id_limit() == 1 && game->tags().empty() &&
                         game->node(kRootNode).annotation == Annotation{};
    if (listed.is_position) listed.title = to_fen(game->start());
    std::string event = known(*game, "Event");
    if (listed.title.empty()) listed.title = std::exchange(event, {});
    if (listed.title.empty()) listed.title = tr(language, {"Untitled", "제목 없음"});
    listed.detail = joined({event, known(*game, "Date"), opening_name});

    std::string words = opening_name + ' ' + std::string(result_token(listed.result));
    for (const Tag& tag : game->tags()) words += ' ' + tag.value;
    listed.searchable = search_key(words);
    return listed;
}

void GameCollection::add(std::vector<ListedGame> games) {
    const std::size_t first = games_.size();
    bad_count_ += static_cast<std::size_t>(std::ranges::count_if(games, &ListedGame::is_bad));
    std::ranges::move(games, std::back_inserter(games_));
    match_from(first);
}

void GameCollection::set_filter(Filter filter) {
    filter_ = std::move(filter);
    matches_.clear();
    match_from(0);
}

void GameCollection::match_from(std::size_t first) {
    const std::string query = search_key(filter_.words);
    for (std::size_t index = first; index < games_.size(); ++index) {
        const ListedGame& game = games_[index];
        if ((!filter_.only_bad || game.is_bad()) && has_all_words(game.searchable, query))
            matches_.push_back(index);
    }
}

}  // namespace madang::chess
