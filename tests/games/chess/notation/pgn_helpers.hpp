#pragma once

#include "games/chess/notation/pgn_reader.hpp"
#include "games/chess/notation/pgn_writer.hpp"
#include "games/chess/text/wording.hpp"
#include "tests/support/catch.hpp"

namespace madang::chess {

using Lines = std::vector<std::string>;

inline std::string movetext(const GameTree& game) {
    std::string text = to_pgn(game);
    text = text.substr(text.find("\n\n") + 2);
    text.resize(text.size() - 2);
    std::ranges::replace(text, '\n', ' ');
    return text;
}

// For each game, its movetext as written again or its English error. Warnings follow it.
inline Lines read_all(std::string_view text) {
    PgnReader reader(TextStream::over(text));
    Lines games;
    while (const auto game = reader.next()) {
        games.push_back(*game ? movetext(**game) : describe(game->error(), Language::English));
        for (const PgnWarning& warning : reader.warnings())
            games.back() += " | " + describe(warning, Language::English);
    }
    return games;
}

inline std::string read_one(std::string_view text) {
    const Lines games = read_all(text);
    REQUIRE(games.size() == 1);
    return games.front();
}

inline std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    for (std::size_t i = 0; i < times; ++i) all += text;
    return all;
}

}  // namespace madang::chess
