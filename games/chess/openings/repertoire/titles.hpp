// A move belongs to the chapter that first brought it. The move at which a chapter parts from the
// earlier ones bears its title, as the command "[%chapter Najdorf]", so that a title is stored,
// merged and restored as a comment is.
#pragma once

#include "games/chess/openings/repertoire/repertoire.hpp"

namespace madang::chess {

// The command for a file's chapter. Empty if it has no title.
std::string title_command(const GameTree& chapter);
// Empty if the move bears none.
std::string title_in(const Annotation& annotation);

// Each has its own moves and the way to them, and its title as the event.
std::vector<GameTree> titled_chapters(const Repertoire& lines, const std::string& untitled);

}  // namespace madang::chess
