// The lessons of assets/chess/lessons.txt.
#pragma once

#include "games/chess/school/task.hpp"

namespace madang::chess {

struct Lesson {
    std::string id;
    Piece emblem = Piece::WhitePawn;
    TaskFields fields;
    // Each has a "card" that depends on its position alone, so that adding one disturbs no stars.
    std::vector<TaskFields> exercises;

    [[nodiscard]] std::string title(Language language) const {
        return words_in(fields, "", language);
    }
};

// Blocks of "name: value" lines. The error names the line, in English.
tl::expected<std::vector<Lesson>, std::string> read_lessons(std::string_view text);
// Read on first use. Throws MissingAsset.
const std::vector<Lesson>& all_lessons();

}  // namespace madang::chess
