// Any bytes, read as recorded games or a saved move, give a one-line error or a sound result.
#include <cstdint>
#include <cstdlib>
#include <string>

#include "games/mukjjippa/text/wording.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace madang;
    using namespace madang::mukjjippa;

    const std::string text(data, data + size);
    if (const auto move = parse_move(text); move && parse_move(move_text(*move)) != move) {
        std::abort();
    }
    const auto sections = parse_recordings(text);
    if (!sections) {
        const std::string message = describe(sections.error(), Language::Korean);
        if (message.find('\n') != std::string::npos) std::abort();
        return 0;
    }
    for (const Section& section : *sections) {
        const Score score = replay(section);
        if (score.throws == 0 || score.wins + score.losses > score.throws) std::abort();
    }
    return 0;
}
