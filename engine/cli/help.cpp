#include "engine/cli/help.hpp"

#include <algorithm>

namespace madang {
namespace {

constexpr std::size_t kNameColumn = 24;

std::string row(const std::string& name, const std::string& meaning) {
    if (name.size() < kNameColumn) return fmt::format("  {:{}} {}\n", name, kNameColumn, meaning);
    return fmt::format("  {}\n  {:{}} {}\n", name, "", kNameColumn, meaning);
}

std::string section(const std::string& heading, const std::string& rows) {
    return rows.empty() ? "" : fmt::format("\n{}:\n{}", heading, rows);
}

std::string usage(const CommandPath& path, Language language) {
    std::string text = tr(language, {"Usage: {} [OPTIONS]", "사용법: {} [옵션]"}, full_name(path));
    for (const Option& option : path.back()->options) {
        if (!option.is_positional()) continue;
        const std::string name = option.repeated ? option.name + "..." : option.name;
        text += option.required ? " " + name : " [" + name + "]";
    }
    if (!path.back()->subcommands.empty()) text += tr(language, {" [COMMAND]", " [명령]"});
    return text + "\n";
}

// Those of `command` that are in force on `path`.
std::string option_rows(const Command& command, const CommandPath& path, Language language) {
    const std::vector<const Option*> in_force = options_on(path);
    std::string rows;
    for (const Option& option : command.options) {
        if (std::ranges::count(in_force, &option) == 0) continue;
        rows += row(option.value.empty() ? option.name : option.name + " " + option.value,
                    tr(language, option.help));
    }
    return rows;
}

}  // namespace

std::string help_text(const CommandPath& path, Language language) {
    const Command& command = *path.back();
    std::string commands;
    for (const Command& sub : command.subcommands) {
        commands += row(sub.name, tr(language, sub.summary));
    }
    std::string examples;
    for (const std::string& example : command.examples) examples += "  " + example + "\n";

    std::string text = tr(language, command.summary) + "\n\n" + usage(path, language);
    text += section(tr(language, {"Commands", "명령"}), commands);
    text += section(tr(language, {"Options", "옵션"}), option_rows(command, path, language));
    for (std::size_t i = 1; i + 1 < path.size(); ++i) {
        text += section(tr(language, {"Options of {}", "{} 옵션"}, path[i]->name),
                        option_rows(*path[i], path, language));
    }
    if (path.size() > 1) {
        text += section(tr(language, {"Options everywhere", "공통 옵션"}),
                        option_rows(*path.front(), path, language));
    }
    return text + section(tr(language, {"Examples", "예"}), examples);
}

}  // namespace madang
