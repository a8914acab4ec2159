// A subcommand described as data. Games list their options here; one file hands them to CLI11.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/cli/console.hpp"
#include "engine/core/clock.hpp"
#include "engine/core/language.hpp"
#include "engine/core/random.hpp"
#include "engine/platform/system.hpp"

namespace madang {

struct IntegerRange {
    std::int64_t min = 0;
    std::int64_t max = 0;
};

struct Option {
    // "--hard", or "FILE" for a positional argument.
    std::string name;
    // What follows it in the help, such as "YYYY-MM-DD". Empty for a flag or a positional.
    std::string value;
    Phrase help;
    // A value outside these, or outside `range`, is a wrong command line (status 2).
    std::vector<std::string> choices;
    std::optional<IntegerRange> range;
    bool required = false;
    // A positional that takes all the remaining words.
    bool repeated = false;

    [[nodiscard]] bool is_positional() const { return !name.starts_with("--"); }
};

// What was given on the command line, by option name. A tool also sees the options that it
// inherits, wherever they stood.
class Arguments {
public:
    void add(const std::string& name, std::string value = {});

    [[nodiscard]] bool has(std::string_view name) const;
    [[nodiscard]] std::optional<std::string> text(std::string_view name) const;
    // For an option with a `range`.
    [[nodiscard]] std::optional<int> integer(std::string_view name) const;
    [[nodiscard]] std::vector<std::string> all(std::string_view name) const;

private:
    std::map<std::string, std::vector<std::string>, std::less<>> values_;
};

// What a running command is given.
struct Invocation {
    const Arguments& arguments;
    Console& console;
    Random& random;
    const Clock& clock;
};

// What is run only on a console, and returns the exit status. A page has no console, so its build
// forgets the function, and the linker then leaves out all that only it would reach.
template <class... Given>
class ConsoleAction {
public:
    ConsoleAction() = default;
    template <std::invocable<const Invocation&, Given...> Function>
    ConsoleAction(Function function) {  // NOLINT(google-explicit-constructor)
        if (platform::has_console()) function_ = std::move(function);
    }

    int operator()(const Invocation& call, Given... given) const {
        return function_(call, given...);
    }

private:
    std::function<int(const Invocation&, Given...)> function_;
};

// A `usage_fault` for a command that reads its options into a value, or else a sentence.
template <auto kRead>
std::optional<std::string> fault_of(const Arguments& arguments, Language language) {
    const auto options = kRead(arguments, language);
    return options ? std::nullopt : std::optional(options.error());
}

struct Command {
    std::string name;
    Phrase summary;
    // Whole command lines, shown at the end of the help.
    std::vector<std::string> examples;
    std::vector<Option> options;
    // For a tool, the options of its game that it heeds too. The root's options hold everywhere.
    std::vector<std::string> inherits;
    // Why the options make a wrong command line (status 2), if they do. It is asked before
    // anything runs or a window opens.
    std::function<std::optional<std::string>(const Arguments&, Language)> usage_fault;
    // For a game this is the `--console` dialogue.
    ConsoleAction<> run;
    // Options of a game that mean `run` even without `--console`, such as the calculator's TEXT.
    std::vector<std::string> console_options;
    std::vector<Command> subcommands;
};

}  // namespace madang
