// Any lines, read as typed guesses or saved moves, are refused in one line or keep a game sound.
#include <cstdint>
#include <cstdlib>
#include <sstream>
#include <string>

#include "games/baseball/text/wording.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace madang;
    using namespace madang::baseball;

    if (size == 0) return 0;
    const Variant variant{.digits = kMinDigits + (data[0] & 1), .zero = (data[0] & 2) != 0};
    Game game({.mode = kModes.at((data[0] >> 2) % kModes.size()),
               .variant = variant,
               .secret = parse_code(variant.digits == 3 ? "123" : "1234", variant).value()});
    std::istringstream lines(std::string(data + 1, data + size));
    for (std::string line; std::getline(lines, line);) {
        if (const auto code = parse_code(line, variant); !code) {
            const std::string message = describe(code.error(), variant, Language::Korean);
            if (message.find('\n') != std::string::npos) std::abort();
        }
        if (const std::optional<Move> move = parse_move(line, variant)) {
            if (parse_move(move_text(*move), variant) != move) std::abort();
            if (game.winner() && game.play(*move)) std::abort();
            game.play(*move);
        }
    }
    return 0;
}
