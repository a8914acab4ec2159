#include "games/chess/session/library.hpp"

#include <algorithm>

#include "engine/core/scan.hpp"
#include "engine/core/unicode.hpp"
#include "engine/platform/locale.hpp"
#include "games/chess/coach/review/stored_review.hpp"
#include "games/chess/notation/identity.hpp"
#include "games/chess/notation/pgn_writer.hpp"
#include "games/chess/session/match_pgn.hpp"
#include "games/chess/text/game_facts.hpp"

namespace madang::chess {
namespace {

// The player's name shows in far fewer.
constexpr std::size_t kGamesAskedForNames = 500;

using Entry = std::map<GameId, Catalogue::Fact>::value_type;

template <class Test>
std::vector<const Entry*> newest_first(const Catalogue& catalogue, const Test& wanted) {
    std::vector<std::pair<Order, const Entry*>> found;
    for (const Entry& entry : catalogue.games) {
        if (wanted(entry.second))
            found.push_back({{entry.second.order.first, entry.first}, &entry});
    }
    std::ranges::sort(found, std::greater());
    const auto entries = found | std::views::values;
    return {entries.begin(), entries.end()};
}

}  // namespace

bool is_shelved(const Store& store, const SavedGame& wanted) {
    const auto& catalogue = figures<Catalogue>(store, Wait::ToTheEnd);
    const std::string identity = field(wanted.setup, "identity");
    if (!catalogue.find(identity).empty()) return true;
    if (!catalogue.find(field(wanted.setup, "source")).empty()) return true;
    return std::ranges::any_of(
        catalogue.find(outline_of(wanted.setup, wanted.moves.size())), [&](GameId id) {
            const std::optional<SavedGame> old = store.load(id);
            const auto game =
                old && old->moves == wanted.moves ? saved_analysis(*old) : std::nullopt;
            return game && game_identity(*game) == identity;
        });
}

std::vector<std::string> my_names(const Store& store) {
    const std::string setting = store.setting(kMyNamesSetting).value_or("");
    std::vector<std::string> names;
    for (std::string_view rest = setting; !rest.empty();)
        names.emplace_back(take_until(rest, '\n'));
    return names;
}

void set_my_name(Store& store, const std::string& name, bool mine) {
    std::string setting = mine ? name + '\n' : "";
    for (const std::string& other : my_names(store)) {
        if (folded(other) != folded(name)) setting += other + '\n';
    }
    store.set_setting(kMyNamesSetting, setting);
}

std::optional<Color> my_side(const Store& store, const GameTree& game) {
    return side_named({{player_name(game, Color::White), player_name(game, Color::Black)}},
                      my_names(store));
}

std::vector<OwnEntry> own_games(const Store& store, std::span<const std::string> names, Wait wait) {
    std::set<std::string> mine;
    for (const std::string& name : names) mine.insert(folded(name));
    mine.erase("");
    std::vector<OwnEntry> own;
    std::unordered_set<std::uint64_t> listed;
    const auto is_reviewed = [](const Catalogue::Fact& game) { return game.digest.has_value(); };
    for (const Entry* entry : newest_first(figures<Catalogue>(store, wait), is_reviewed)) {
        const auto& [id, game] = *entry;
        std::optional<Color> side = game.side;
        for (const Color color : kColors) {
            if (!side && mine.contains(game.folded_players[color])) side = color;
        }
        if (side && listed.insert(game.likeness).second) own.push_back({id, *side, &game});
    }
    std::ranges::stable_sort(own, std::greater(),
                             [](const OwnEntry& entry) { return entry.game->digest->date; });
    return own;
}

std::vector<OwnGame> own_digests(const Store& store, std::span<const std::string> names) {
    const std::vector<OwnEntry> entries = own_games(store, names);
    std::vector<OwnGame> games;
    games.reserve(entries.size());
    for (const auto& [id, side, game] : entries)
        games.push_back({*game->digest, side, id, game->against_computer});
    return games;
}

std::vector<GameId> games_to_review(const Store& store, Wait wait) {
    const auto is_waiting = [](const Catalogue::Fact& game) {
        // An earlier version's digest is made anew, from the review that it kept.
        return (!game.digest || game.digest->pace == Pace::Unnoted) && game.plies > 0 &&
               std::cmp_less_equal(game.plies, kMaxReviewPlies);
    };
    std::vector<GameId> ids;
    for (const Entry* entry : newest_first(figures<Catalogue>(store, wait), is_waiting))
        ids.push_back(entry->first);
    return ids;
}

std::vector<NameCount> names_in_imports(const Store& store) {
    const auto is_imported = [](const Catalogue::Fact& game) { return !game.side; };
    const std::vector<const Entry*> imports = newest_first(figures<Catalogue>(store), is_imported);
    std::vector<std::string> seen;
    for (const Entry* entry : imports | std::views::take(kGamesAskedForNames))
        std::ranges::copy(entry->second.players.values, std::back_inserter(seen));
    return commonest_names(seen);
}

std::optional<ShelvedGame> unshelve(const SavedGame& saved) {
    const std::optional<GameTree> studied = saved_analysis(saved);
    std::optional<GameTree> game;
    if (saved.mode == kAnalysisMode) {
        if (studied) game = as_played(*studied, saved.moves);
    } else {
        const std::optional<Match> match = Form::read(saved);
        if (!match) return std::nullopt;
        game = to_tree(*match, local_date(saved.started / 1000), "Engine");
    }
    if (!game) return std::nullopt;
    std::optional<Review> review;
    if (studied && main_moves(*studied) == main_moves(*game)) {
        review = load_review(*game, field(saved.attachments, "review"));
    }
    if (review && review->positions.size() != game->main_line().size() + 1) review.reset();
    return ShelvedGame{*std::move(game), std::move(review)};
}

SavedGame shelved(const GameTree& game) {
    SavedGame saved = import_entry(game);
    saved.attachments["analysis"] = to_pgn(game);
    return saved;
}

void shelve(Store& store, const GameTree& game) {
    SavedGame saved = shelved(game);
    if (!is_shelved(store, saved)) std::ignore = store.begin(std::move(saved));
}

Fields review_attachments(const SavedGame& saved, const std::stop_token& stop,
                          std::size_t threads) {
    std::optional<ShelvedGame> found = unshelve(saved);
    if (!found) return {};
    auto& [game, review] = *found;
    if (!review) review = review_game(game, *make_engine(), {}, stop, threads);
    if (!review) return {};
    Fields attachments{
        {kDigestKey, store_digest(digest_of(game, *review, judge_game(game, *review)))}};
    const bool unstudied = field(saved.attachments, "analysis").empty();
    if (unstudied) {
        attachments["analysis"] = to_pgn(game);
        attachments["analysis-of"] = moves_fingerprint(game);
    }
    // A study that has left the moves played keeps the review of its own.
    const std::optional<GameTree> studied = saved_analysis(saved);
    if (unstudied || (studied && main_moves(*studied) == main_moves(game))) {
        attachments["review"] = store_review(game, *review);
    }
    return attachments;
}

void attach_review(Store& store, const SavedGame& saved, const Fields& attachments) {
    const auto change = [&](SavedGame& stored) {
        if (stored.moves != saved.moves || stored.attachments != saved.attachments) return;
        for (const auto& [name, value] : attachments) stored.attachments[name] = value;
    };
    if (!attachments.empty()) store.revise(saved, change);
}

}  // namespace madang::chess
