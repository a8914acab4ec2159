#include "games/baseball/rules/pitch.hpp"

namespace madang::baseball {

std::vector<Code> possible_secrets(Variant variant, Pitches pitches) {
    std::vector<Code> codes = all_codes(variant);
    for (const Pitch& pitch : pitches) {
        std::erase_if(codes, [&](const Code& code) { return !pitch.fits(code); });
    }
    return codes;
}

std::vector<size_t> misfits(const Code& secret, Pitches pitches) {
    std::vector<size_t> found;
    for (size_t index = 0; index < pitches.size(); ++index) {
        if (!pitches[index].fits(secret)) found.push_back(index);
    }
    return found;
}

}  // namespace madang::baseball
