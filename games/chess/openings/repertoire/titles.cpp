#include "games/chess/openings/repertoire/titles.hpp"

#include "engine/core/unicode.hpp"

namespace madang::chess {
namespace {

constexpr std::string_view kTitleCommand = "[%chapter ";
constexpr std::size_t kLongestTitle = 200;

Annotation without_title(Annotation annotation) {
    std::string& commands = annotation.commands;
    for (std::size_t at = 0; (at = commands.find(kTitleCommand)) != std::string::npos;)
        commands.erase(at, std::min(commands.find(']', at), commands.size()) - at + 1);
    return annotation;
}

}  // namespace

std::string title_command(const GameTree& chapter) {
    std::string_view tag = trim(chapter.tag("Event"));
    if (tag.empty() || tag == "?") tag = trim(chapter.tag("ChapterName"));
    std::string title = printable(tag, kLongestTitle);
    // These would end the command, or the comment around it.
    std::ranges::replace_if(title, [](char c) { return c == '[' || c == '{'; }, '(');
    std::ranges::replace_if(title, [](char c) { return c == ']' || c == '}'; }, ')');
    return title.empty() ? "" : std::string(kTitleCommand) + title + ']';
}

std::string title_in(const Annotation& annotation) {
    const std::size_t at = annotation.commands.find(kTitleCommand);
    if (at == std::string::npos) return {};
    const std::size_t start = at + kTitleCommand.size();
    return annotation.commands.substr(start, annotation.commands.find(']', start) - start);
}

std::vector<GameTree> titled_chapters(const Repertoire& lines, const std::string& untitled) {
    struct Chapter {
        GameTree tree;
        int age;
    };
    std::multimap<int, GameTree> by_age;
    for (const GameTree& whole : lines.chapters()) {
        std::map<std::string, Chapter> chapters;
        // Where each node has gone.
        std::vector<std::pair<GameTree*, NodeId>> copies(whole.id_limit());
        for (const NodeId id : moves_of(whole)) {
            const Node& node = whole.node(id);
            auto [tree, copy] = copies[node.parent];
            if (const std::string title = title_in(node.annotation); !title.empty() || !tree) {
                const int age = lines.junctions.at(node.position.key()).age;
                tree = &chapters.try_emplace(title, Chapter{GameTree(whole.start()), age})
                            .first->second.tree;
                tree->set_tag("Event", title.empty() ? untitled : title);
                copy = kRootNode;
                for (const NodeId step : whole.path_to(node.parent))
                    copy = tree->play(copy, whole.node(step).move);
            }
            copy = tree->play(copy, node.move);
            tree->annotation(copy) = without_title(node.annotation);
            copies[id] = {tree, copy};
        }
        for (auto& [title, chapter] : chapters)
            by_age.emplace(chapter.age, std::move(chapter.tree));
    }
    std::vector<GameTree> trees;
    trees.reserve(by_age.size());
    for (auto& [age, tree] : by_age) trees.push_back(std::move(tree));
    return trees;
}

}  // namespace madang::chess
