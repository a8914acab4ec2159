#include "games/chess/cli/pgn_games.hpp"

#include "games/chess/notation/pgn_reader.hpp"
#include "games/chess/text/wording.hpp"

namespace madang::chess {
namespace {

constexpr std::int64_t kGamesPerReport = 2000;

void show_progress(Console& console, std::int64_t games, std::optional<double> fraction) {
    const std::string read = console.tr({"{} games", "{}판"}, with_commas(games));
    console.progress(fraction ? fmt::format("{} ({:.0f}%)", read, *fraction * 100) : read);
}

}  // namespace

int for_each_game(Console& console, const std::string& path,
                  const std::function<void(GameTree&)>& visit) {
    auto stream = TextStream::open(path);
    if (!stream) return console.error(describe(stream.error(), console.language()));
    PgnReader reader(std::move(*stream));
    int status = kExitSuccess;
    std::int64_t games = 0;
    while (auto game = reader.next()) {
        if (*game) {
            visit(**game);
        } else {
            status = console.error(describe(game->error(), console.language()));
        }
        if (++games % kGamesPerReport == 0) show_progress(console, games, reader.progress());
    }
    console.progress({});
    return status;
}

}  // namespace madang::chess
