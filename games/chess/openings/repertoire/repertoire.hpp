// One colour's prepared lines. They are kept by position, so that transpositions are one.
//
// A move remembers the edits that added it, and a removal names those that it had seen. So a line
// that one device adds survives whatever another has removed meanwhile.
#pragma once

#include <map>
#include <span>
#include <unordered_map>

#include "games/chess/notation/game_tree.hpp"

namespace madang::chess {

using EditId = std::int64_t;

// A study shows moves to avoid, marked "?" or "??".
bool is_warning(const Annotation& annotation);

struct PreparedMove {
    struct Backer {
        EditId edit = 0;
        Annotation annotation;
    };

    Move move{};
    std::vector<Backer> backers;

    // What all of them say, each thing once.
    [[nodiscard]] Annotation annotation() const;
    [[nodiscard]] bool is_warning() const { return chess::is_warning(annotation()); }
};

struct Repertoire {
    struct Junction {
        Position position;
        int age = 0;  // The lower, the earlier it was added.
        bool began_lines = false;
        int ways_in = 0;
        std::vector<PreparedMove> moves{};  // The main one first.
    };

    // Every variation, as far as any pass. A new first move goes after the others, or at `place`.
    void add(const GameTree& lines, EditId edit, std::optional<int> place = {});
    // Takes back what these edits added of those lines.
    void withdraw(const GameTree& lines, std::span<const EditId> edits);

    [[nodiscard]] std::span<const PreparedMove> at(const Position& position) const;
    // Those that the player means to play there: all but the warnings.
    [[nodiscard]] std::vector<PreparedMove> choices_at(const Position& position) const;
    // Null if it is not prepared.
    [[nodiscard]] const PreparedMove* find(const Position& position, Move move) const;
    [[nodiscard]] bool empty() const { return size == 0; }
    // Whether it has all their moves and comments already.
    [[nodiscard]] bool holds(const GameTree& lines) const;
    [[nodiscard]] std::vector<EditId> backers_of(std::span<const GameTree> lines) const;

    // A prepared move, and all that can be reached only through it.
    [[nodiscard]] GameTree hanging_on(const Position& position, Move move) const;
    // Each move once: a tree from the normal start, and one from each other position that nothing
    // leads to. A transposition goes on where it is reached soonest.
    [[nodiscard]] std::vector<GameTree> chapters() const;

    std::unordered_map<Key, Junction> junctions;
    int size = 0;  // In half-moves.
    int junctions_made = 0;
};

// The moves that lead to a node, from the last pass if there is one.
Game game_to(const GameTree& tree, NodeId id);
// "2. d4 d5": as many of the last half-moves as there are, up to `count`.
std::string last_moves(const Game& game, std::size_t count);
// Every move that does not come after a pass, parents first.
std::vector<NodeId> moves_of(const GameTree& tree);

}  // namespace madang::chess
