// The games of one file, as a list that can be searched while it is still growing. A game is kept
// as PGN, a thirtieth of the size of its tree.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/core/language.hpp"
#include "games/chess/notation/pgn_reader.hpp"

namespace madang::chess {

inline constexpr std::size_t kMaxListedGames = 250'000;
inline constexpr std::size_t kMaxListedBytes = 256 * kMebibyte;

struct ListedGame {
    std::string title;   // The players; for a bad game, why it is bad.
    std::string detail;  // Event, date and opening.
    Result result = Result::Unfinished;
    std::string pgn;  // Empty for a bad game.
    std::string searchable;
    ByColor<std::string> players{};
    std::string time;  // See time_played().
    std::vector<std::string> warnings;
    bool is_position = false;  // Only a FEN: no moves, tags or notes.
    bool is_diagram = false;

    [[nodiscard]] bool is_bad() const { return pgn.empty(); }
};

ListedGame list_game(const PgnGame& game, const PgnWarnings& warnings, Language language);

class GameCollection {
public:
    struct Filter {
        std::string words;  // Each must appear among the tags, in any letter case.
        bool only_bad = false;
    };

    enum class State : std::uint8_t { Loading, Complete, OverLimit };

    std::string name;
    State state = State::Loading;
    std::optional<double> progress;
    std::optional<StrayBytes> stray;  // Found after the list had opened.

    void add(std::vector<ListedGame> games);
    void set_filter(Filter filter);

    [[nodiscard]] const Filter& filter() const { return filter_; }
    [[nodiscard]] const std::vector<ListedGame>& games() const { return games_; }
    // Indices into games().
    [[nodiscard]] const std::vector<std::size_t>& matches() const { return matches_; }
    [[nodiscard]] std::size_t bad_count() const { return bad_count_; }

private:
    void match_from(std::size_t first);

    std::vector<ListedGame> games_;
    std::vector<std::size_t> matches_;
    std::size_t bad_count_ = 0;
    Filter filter_;
};

}  // namespace madang::chess
