#include "games/baseball/cli/options.hpp"

#include <algorithm>

#include "engine/core/unicode.hpp"
#include "games/baseball/text/wording.hpp"

namespace madang::baseball {

std::vector<Option> game_options() {
    return {
        {.name = "--secret",
         .value = "135,589",
         .help = {"The secrets, one per game in order; random after that",
                  "게임마다 차례로 쓸 정답. 다 쓰면 무작위로 정합니다"}},
        {.name = "--digits",
         .value = "N",
         .help = {"Digits in a code, 3 or 4 (default: 3)", "자릿수, 3 또는 4 (기본값: 3)"},
         .range = IntegerRange{.min = kMinDigits, .max = kMaxDigits}},
        {.name = "--zero", .help = {"Allow the digit 0", "숫자 0도 씁니다"}},
    };
}

Variant read_variant(const Arguments& arguments) {
    return {.digits = arguments.integer("--digits").value_or(kMinDigits),
            .zero = arguments.has("--zero")};
}

tl::expected<Options, std::string> read_options(const Arguments& arguments, Language language) {
    Options options;
    options.variant = read_variant(arguments);
    options.sets_up_game = std::ranges::any_of(
        game_options(), [&](const Option& option) { return arguments.has(option.name); });
    if (!arguments.has("--secret")) return options;

    const std::string list = to_plain(arguments.text("--secret").value_or(""));
    for (size_t start = 0; start <= list.size();) {
        const size_t end = std::min(list.find(',', start), list.size());
        const std::string_view text = trim(std::string_view(list).substr(start, end - start));
        const auto secret = parse_code(text, options.variant);
        if (!secret) {
            return tl::unexpected(fmt::format("--secret '{}': {}", printable(text),
                                              describe(secret.error(), options.variant, language)));
        }
        options.secrets.push_back(*secret);
        start = end + 1;
    }
    return options;
}

}  // namespace madang::baseball
