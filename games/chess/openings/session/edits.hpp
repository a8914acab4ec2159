// The repertoires in the store. Each change is a saved game of its own that is never written again,
// so merging two devices is only putting their changes together.
//
//     mode         add | remove | reword, which adds moves anew in place of what it has seen
//     setup        side: white | black; follows: the place in time of the change before it;
//                  replaces: the ids of the changes that it takes those moves back from;
//                  place: where its first move stood among the alternatives, from 0
//     attachments  lines: PGN
#pragma once

#include "games/chess/openings/repertoire/repertoire.hpp"
#include "games/common/figures/figures.hpp"

namespace madang::chess {

inline constexpr const char* kRepertoireKind = "_repertoire";
// For each colour, and for one file.
inline constexpr int kMostPreparedMoves = 20'000;

struct Repertoires {
    static constexpr FigureSource kSource{"repertoires", 3, kRepertoireKind, "lines"};
    struct Fact {
        Order order;
        Color side = Color::White;
        bool adds = false;
        std::string pgn;
        std::vector<EditId> replaces{};
        std::optional<int> place{};
    };
    static std::optional<Fact> fact_of(const GameSummary& edit);
    void add(GameId edit, const Fact& fact);

    ByColor<Repertoire> sides{};
    std::int64_t latest = 0;  // Where the last change stands in their order.
};

const Repertoire& repertoire_of(const Store& store, Color side, Wait wait = Wait::Briefly);

// A change that is ready to be saved. Without PGN it changes nothing.
struct LineEdit {
    Color side = Color::White;
    bool adds = false;
    std::string pgn{};
    std::vector<EditId> replaces{};
    int new_moves = 0;
    bool can_be_undone = true;
    // So that a main move whose removal is undone is the main one again.
    std::optional<int> place{};
};

// Of the lines that the repertoire lacks. Nothing if it would grow past kMostPreparedMoves.
std::optional<LineEdit> plan_addition(const Store& store, Color side, std::vector<GameTree> lines);
LineEdit plan_removal(const Store& store, Color side, std::span<const GameTree> lines);
// In place of the comments that the move has.
LineEdit plan_comment(const Store& store, Color side, const Position& position, Move move,
                      const std::string& comment);
// Returns the change that undoes it.
LineEdit save_edit(Store& store, LineEdit edit);

// Its chapters, with their titles and comments.
std::string repertoire_pgn(const Repertoire& lines, Color side);

}  // namespace madang::chess
