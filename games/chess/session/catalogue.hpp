// What is kept up of every finished or imported game, so that none has to be read to find one, or
// to add up their reviews.
#pragma once

#include <set>

#include "games/chess/coach/insights/digest.hpp"
#include "games/chess/session/form.hpp"
#include "games/common/figures/figures.hpp"

namespace madang::chess {

// The attachment that holds what a review found.
inline constexpr const char* kDigestKey = "digest";

// Of a summary that has brought kDigestKey. Nothing if the game has gone on or back since.
std::optional<Digest> digest_in(const GameSummary& game);

struct Catalogue {
    static constexpr FigureSource kSource{"catalogue", 2, kKind, kDigestKey};
    struct Fact {
        Order order;
        GameId origin = 0;
        int plies = 0;
        std::optional<Color> side{};  // The player's, in a game that was played here.
        // Of an imported game: its players, as shown and folded, and what it is found by.
        ByColor<std::string> players{};
        ByColor<std::string> folded_players{};
        std::uint64_t source = 0;
        std::uint64_t identity = 0;  // Or its outline, for an entry that has none.
        // Equal for entries that are one game.
        std::uint64_t likeness = 0;
        std::optional<Digest> digest{};
        bool against_computer = false;
    };
    static std::optional<Fact> fact_of(const GameSummary& game);
    void add(GameId game, Fact fact);
    void remove(GameId game);

    // Those whose source, identity or outline this is, the lowest id first.
    [[nodiscard]] std::vector<GameId> find(std::string_view key) const;

    std::map<GameId, Fact> games;
    std::set<std::pair<std::uint64_t, GameId>> index;
};

// All that an entry from before there were identities says of its game without being read.
std::string outline_of(const Fields& setup, std::size_t plies);

}  // namespace madang::chess

extern template madang::Kept<madang::chess::Catalogue>& madang::kept(const Store&,
                                                                     const std::string&);
