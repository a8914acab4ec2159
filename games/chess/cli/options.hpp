// The options of `madang chess`, checked once for the console and the window alike.
#pragma once

#include <optional>
#include <string>
#include <tl/expected.hpp>
#include <vector>

#include "engine/cli/command.hpp"
#include "games/chess/match/time_control.hpp"
#include "games/chess/rules/position.hpp"

namespace madang::chess {

struct ChessOptions {
    std::optional<std::string> file;
    std::optional<Position> start;  // From --fen, or drawn at random for --chess960.
    bool two_players = false;
    std::optional<int> level;
    std::optional<Color> side;
    std::optional<TimeControl> clock;
    std::optional<std::string> engine;

    [[nodiscard]] bool sets_up_game() const {
        return start || two_players || level || side || clock;
    }
};

struct OptionError {
    std::string message;
    int status = kExitFailure;

    // Prints the message and returns the status.
    int report(Console& console) const;
};

std::vector<Option> game_options();

// The position of --fen, if there is one, as Chess960 under --chess960.
tl::expected<std::optional<Position>, OptionError> read_fen_option(const Arguments& arguments,
                                                                   Language language);

tl::expected<ChessOptions, OptionError> read_options(const Arguments& arguments, Random& random,
                                                     Language language);

}  // namespace madang::chess
