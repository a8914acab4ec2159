#include "engine/cli/command_line.hpp"

#include <fmt/format.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <charconv>

#include "engine/cli/suggestion.hpp"
#include "engine/core/unicode.hpp"

namespace madang {
namespace {

bool takes_value(const Command& command, std::string_view name) {
    const auto matches = [&](const Option& o) { return o.name == name && !o.value.empty(); };
    const auto below = [&](const Command& sub) { return takes_value(sub, name); };
    return std::ranges::any_of(command.options, matches) ||
           std::ranges::any_of(command.subcommands, below);
}

/// Moves the subcommand names into `line` and returns the other words. CLI11's own subcommands
/// would refuse a game's option before the game's name.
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
        rest.push_back(word);
        if (options_ended) continue;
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

bool within(std::string_view text, IntegerRange range) {
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size() && value >= range.min &&
           value <= range.max;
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
    if (option.range && !within(value, *option.range)) {
        return tr(language,
                  {"{} must be a whole number from {} to {}, not '{}'.",
                   "{0}에는 {1}부터 {2}까지의 정수를 지정해야 합니다. (입력한 값: '{3}')"},
                  option.name, option.range->min, option.range->max, printable(value));
    }
    return std::nullopt;
}

std::string describe_extra(const CommandLine& line, const std::string& word,
                           const std::string& first_word, Language language) {
    const bool is_option = word.size() > 1 && word.starts_with('-');
    std::vector<std::string_view> known;
    if (is_option) {
        for (const Option* option : options_on(line.path)) known.emplace_back(option->name);
    } else {
        for (const Command& sub : line.path.back()->subcommands) known.emplace_back(sub.name);
    }
    // In `chess perf 3` the mistake is `perf`, although `3` is the word left over.
    const std::string& typed = !is_option && closest_match(first_word, known) ? first_word : word;
    const Phrase unknown_option{"Unknown option '{}'.", "'{}' 옵션은 없습니다."};
    const Phrase unknown_command{"Unknown game or command '{}'.", "'{}' 게임이나 명령은 없습니다."};
    const Phrase surplus{"Unexpected argument '{}'.", "'{}' 인자는 필요하지 않습니다."};
    const auto match = closest_match(typed, known);
    const bool is_command = match || line.path.size() == 1;
    std::string message = tr(language,
                             is_option    ? unknown_option
                             : is_command ? unknown_command
                                          : surplus,
                             printable(typed));
    if (match) message += tr(language, {" Did you mean '{}'?", " 혹시 '{}'인가요?"}, *match);
    return message;
}

}  // namespace

tl::expected<CommandLine, std::string> parse_command_line(const Command& root,
                                                          std::span<const std::string> words,
                                                          Language language) {
    CommandLine line{.path = {&root}};
    std::vector<std::string> rest = choose_command(words, line);
    if (line.wants_help) return line;
    const auto refuse = [&](const std::string& cause) {
        return tl::unexpected(cause + tr(language,
                                         {" See '{} --help'.", " 사용법은 '{} --help'에 있습니다."},
                                         full_name(line.path)));
    };

    CLI::App app;
    app.set_help_flag();
    app.allow_extras();
    const std::vector<const Option*> options = options_on(line.path);
    for (const Option* option : options) declare(app, *option);
    const std::string first_word = rest.empty() ? "" : rest.front();
    const std::string last_word = rest.empty() ? "" : rest.back();
    std::ranges::reverse(rest);
    try {
        app.parse(rest);
    } catch (const CLI::ParseError& error) {
        if (!takes_value(root, last_word)) return refuse(printable(error.what(), 200) + ".");
        return refuse(tr(language, {"{} needs a value.", "{} 뒤에 값이 필요합니다."}, last_word));
    }
    for (const std::string& extra : app.remaining()) {
        if (extra != "--") return refuse(describe_extra(line, extra, first_word, language));
    }

    for (const Option* option : options) {
        const auto& values = app.get_option(option->name)->results();
        if (values.empty() && option->required) {
            return refuse(tr(language, {"{} is missing.", "{} 인자가 빠졌습니다."}, option->name));
        }
        for (const std::string& value : values) {
            if (const auto fault = check(*option, value, language)) return refuse(*fault);
            line.arguments.add(option->name, value);
        }
    }
    return line;
}

std::optional<Language> requested_language(std::span<const std::string> words) {
    constexpr std::string_view kJoined = "--lang=";
    std::optional<Language> language;
    for (std::size_t i = 0; i < words.size() && words[i] != "--"; ++i) {
        if (words[i] == "--lang" && i + 1 < words.size()) language = parse_language(words[i + 1]);
        if (words[i].starts_with(kJoined)) language = parse_language(&words[i][kJoined.size()]);
    }
    return language;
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
            if (option.is_positional() && command != path.rbegin()) continue;
            if (std::ranges::count(options, option.name, &Option::name) == 0) {
                options.push_back(&option);
            }
        }
    }
    return options;
}

}  // namespace madang
