#include "engine/cli/command_line.hpp"

#include <fmt/format.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <numeric>
#include <optional>
#include <string_view>

#include "engine/core/scan.hpp"
#include "engine/core/unicode.hpp"

namespace madang {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

// The known word that `typed` is most likely a slip or an abbreviation of.
std::optional<std::string_view> closest_match(std::string_view typed,
                                              std::span<const std::string_view> known) {
    const std::string lower = ascii_lower(typed);
    std::optional<std::string_view> best;
    std::size_t best_distance = std::min<std::size_t>(lower.size() / 2, 3) + 1;
    for (const std::string_view word : known) {
        const bool abbreviates = lower.size() >= 3 && word.starts_with(lower);
        const std::size_t distance = abbreviates ? 1 : edit_distance(lower, word);
        if (distance < best_distance) {
            best = word;
            best_distance = distance;
        }
    }
    return best;
}

bool takes_value(const Command& command, std::string_view name) {
    const auto matches = [&](const Option& o) { return o.name == name && !o.value.empty(); };
    const auto below = [&](const Command& sub) { return takes_value(sub, name); };
    return std::ranges::any_of(command.options, matches) ||
           std::ranges::any_of(command.subcommands, below);
}

// Moves the subcommand names into `line` and returns the other words. CLI11's own subcommands
// would refuse a game's option before the game's name.
std::vector<std::string> choose_command(std::span<const std::string> words, CommandLine& line) {
    const Command& root = *line.path.front();
    std::vector<std::string> rest;
    bool choosing = true;
    bool options_ended = false;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string& word = words[i];
        const auto& candidates = line.path.back()->subcommands;
        const auto chosen = std::ranges::find(candidates, word, &Command::name);
        if (choosing && chosen != candidates.end()) {
            line.path.push_back(&*chosen);
            continue;
        }
        if (choosing && word == "help" && !candidates.empty()) {
            line.wants_help = true;
            continue;
        }
        rest.push_back(word);
        if (options_ended) continue;
        // Given `--data-dir=$UNSET`, CLI11 would take the next word as the value.
        if (word.ends_with('=') && takes_value(root, word.substr(0, word.size() - 1))) {
            rest.back().pop_back();
            rest.emplace_back();
        }
        options_ended = word == "--";
        if (word == "--help" || word == "-h") line.wants_help = true;
        if (options_ended || !word.starts_with('-')) choosing = false;
        if (takes_value(root, word) && i + 1 < words.size()) rest.push_back(words[++i]);
    }
    return rest;
}

CLI::Option* declare(CLI::App& app, const Option& option) {
    if (option.is_positional()) {
        CLI::Option* added = app.add_option(option.name);
        return option.repeated ? added->expected(0, -1)->allow_extra_args()->take_all() : added;
    }
    if (option.value.empty()) return app.add_flag(option.name)->disable_flag_override();
    return app.add_option(option.name)->take_all();
}

std::optional<std::string> check(const Option& option, const std::string& value,
                                 Language language) {
    if (!option.choices.empty() && std::ranges::count(option.choices, value) == 0) {
        return tr(language,
                  {"{} must be one of {}, not '{}'.",
                   "{0}에는 {1} 중 하나를 지정해야 합니다. (입력한 값: '{2}')"},
                  option.name, fmt::format("{}", fmt::join(option.choices, ", ")),
                  printable(value));
    }
    if (option.range && !parse_number(value, option.range->min, option.range->max)) {
        return tr(language,
                  {"{} must be a whole number from {} to {}, not '{}'.",
                   "{0}에는 {1}부터 {2}까지의 정수를 지정해야 합니다. (입력한 값: '{3}')"},
                  option.name, option.range->min, option.range->max, printable(value));
    }
    return std::nullopt;
}

// The full name of the first command, at or below the end of `path`, that has this option.
std::optional<std::string> owner_of(std::string_view option, CommandPath path) {
    const Command& command = *path.back();
    if (std::ranges::count(command.options, option, &Option::name) > 0) return full_name(path);
    path.emplace_back();
    for (const Command& sub : command.subcommands) {
        path.back() = &sub;
        if (auto owner = owner_of(option, path)) return owner;
    }
    return std::nullopt;
}

std::string did_you_mean(std::string_view word, Language language) {
    return tr(language, {" Did you mean '{}'?", " 혹시 '{}'인가요?"}, word);
}

std::string describe_stray_option(const CommandPath& path, std::string_view word,
                                  Language language) {
    const std::string_view name = take_until(word, '=');
    // The nearest owner first: two games may both have a --level.
    for (CommandPath above = path; !above.empty(); above.pop_back()) {
        const auto owner = owner_of(name, above);
        if (!owner) continue;
        return tr(language,
                  {"{} is an option of '{}', not of '{}'.",
                   "{}[은|는] '{}'의 옵션이라 '{}'에는 쓸 수 없습니다."},
                  name, *owner, full_name(path));
    }
    // The dashes are left out, or they would make any two short names look alike.
    const auto bare = [](std::string_view option) {
        return option.substr(std::min(option.find_first_not_of('-'), option.size()));
    };
    std::vector<std::string_view> known;
    for (const Option* option : options_on(path)) {
        if (!option->is_positional()) known.push_back(bare(option->name));
    }
    const auto match = closest_match(bare(name), known);
    return tr(language, {"Unknown option '{}'.", "'{}' 옵션은 없습니다."}, printable(name)) +
           (match ? did_you_mean(fmt::format("--{}", *match), language) : "");
}

std::string describe_stray_word(const CommandPath& path, std::string_view word,
                                std::string_view first_word, Language language) {
    std::vector<std::string_view> known;
    for (const Command& sub : path.back()->subcommands) known.emplace_back(sub.name);
    // In `chess perf 3` the mistake is `perf`, although `3` is the word left over.
    const std::string_view typed = closest_match(first_word, known) ? first_word : word;
    const auto match = closest_match(typed, known);
    if (!match && path.size() > 1) {
        return tr(language, {"Unexpected argument '{}'.", "'{}' 인자는 필요하지 않습니다."},
                  printable(typed));
    }
    return tr(language, {"Unknown game or command '{}'.", "'{}' 게임이나 명령은 없습니다."},
              printable(typed)) +
           (match ? did_you_mean(*match, language) : "");
}

// CLI11 words its errors in English only. It can have found just two faults.
std::string describe_parse_error(const std::vector<const Option*>& options,
                                 std::span<const std::string> words, Language language) {
    for (std::string_view word : words) {
        if (word.find('=') == std::string_view::npos) continue;
        const auto option = std::ranges::find(options, take_until(word, '='), &Option::name);
        if (option == options.end() || !(*option)->value.empty()) continue;
        return tr(language, {"{} takes no value.", "{}에는 값을 붙이지 않습니다."},
                  (*option)->name);
    }
    return tr(language, {"{} needs a value.", "{} 뒤에 값이 필요합니다."}, printable(words.back()));
}

}  // namespace

tl::expected<CommandLine, std::string> parse_command_line(const Command& root,
                                                          std::span<const std::string> words,
                                                          Language language) {
    CommandLine line{.path = {&root}};
    const std::vector<std::string> rest = choose_command(words, line);
    if (line.wants_help) return line;
    const auto refuse = [&](const std::string& cause) {
        return tl::unexpected(cause + tr(language,
                                         {" See '{} --help'.", " 사용법은 '{} --help'에 있습니다."},
                                         full_name(line.path)));
    };

    CLI::App app;
    app.set_help_flag();
    app.allow_extras();
    app.allow_windows_style_options(false);  // "//;" starts a sum.
    const std::vector<const Option*> options = options_on(line.path);
    for (const Option* option : options) declare(app, *option);
    try {
        app.parse(std::vector(rest.rbegin(), rest.rend()));
    } catch (const CLI::ParseError&) {
        return refuse(describe_parse_error(options, rest, language));
    }
    for (const std::string& extra : app.remaining()) {
        if (extra == "--") continue;
        const bool is_option = extra.size() > 1 && extra.starts_with('-');
        return refuse(is_option ? describe_stray_option(line.path, extra, language)
                                : describe_stray_word(line.path, extra, rest.front(), language));
    }

    const CLI::Option* version = app.get_option_no_throw("--version");
    const bool wants_version = version != nullptr && version->count() > 0;
    for (const Option* option : options) {
        const auto& values = app.get_option(option->name)->results();
        if (values.empty() && option->required && !wants_version) {
            return refuse(tr(language, {"{} is missing.", "{} 인자가 빠졌습니다."}, option->name));
        }
        for (const std::string& typed : values) {
            const std::string value = option->range ? to_plain(typed) : typed;
            if (const auto fault = check(*option, value, language)) return refuse(*fault);
            line.arguments.add(option->name, value);
        }
    }
    if (const auto& usage_fault = line.path.back()->usage_fault) {
        if (auto fault = usage_fault(line.arguments, language)) return tl::unexpected(*fault);
    }
    return line;
}

std::string full_name(const CommandPath& path) {
    std::string name;
    for (const Command* command : path) name += (name.empty() ? "" : " ") + command->name;
    return name;
}

std::vector<const Option*> options_on(const CommandPath& path) {
    std::vector<const Option*> options;
    for (auto command = path.rbegin(); command != path.rend(); ++command) {
        for (const Option& option : (*command)->options) {
            const bool everywhere = *command == path.front() && !option.is_positional();
            const bool inherited = std::ranges::count(path.back()->inherits, option.name) > 0;
            if (*command != path.back() && !everywhere && !inherited) continue;
            if (std::ranges::count(options, option.name, &Option::name) == 0) {
                options.push_back(&option);
            }
        }
    }
    return options;
}

}  // namespace madang
