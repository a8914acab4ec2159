// Turns the program's arguments into a command and its options.
#pragma once

#include <span>
#include <string>
#include <tl/expected.hpp>
#include <vector>

#include "engine/cli/command.hpp"

namespace madang {

// The root command first, the chosen one last.
using CommandPath = std::vector<const Command*>;

struct CommandLine {
    CommandPath path;
    Arguments arguments;
    // `--help` or `help` was given, so nothing else was checked.
    bool wants_help = false;
};

// The options of every command on the path may stand anywhere. The error is a finished sentence.
tl::expected<CommandLine, std::string> parse_command_line(const Command& root,
                                                          std::span<const std::string> words,
                                                          Language language);

// The value of `--lang`, which is needed before anything can be worded.
std::optional<Language> requested_language(std::span<const std::string> words);

// "madang chess perft".
std::string full_name(const CommandPath& path);
// The chosen command's own options, then those that it inherits, then the root's.
std::vector<const Option*> options_on(const CommandPath& path);

}  // namespace madang
