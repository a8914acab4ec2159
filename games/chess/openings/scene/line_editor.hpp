// Changes the repertoires between frames, in the order asked, and says what it has done. A change
// of thousands of moves is planned in one frame, and saved and read back in the next.
#pragma once

#include <deque>

#include "engine/app/context.hpp"
#include "games/chess/openings/session/edits.hpp"

namespace madang::chess {

class LineEditor {
public:
    explicit LineEditor(Context& context) : context_(context) {}
    LineEditor(const LineEditor&) = delete;
    LineEditor& operator=(const LineEditor&) = delete;
    ~LineEditor();

    void add(Color side, std::vector<GameTree> lines);
    // These two ask first, but for a lone move.
    void remove(Color side, const Position& position, Move move);
    void remove_all(Color side);
    void comment(Color side, const Position& position, Move move, const std::string& text);
    void undo();

    [[nodiscard]] bool can_undo() const { return !undoing_.pgn.empty(); }
    // This frame has had a large change to deal with, so other long work should wait for the next.
    [[nodiscard]] bool is_busy() const { return is_large_; }

private:
    void start(std::function<LineEdit()> plan);
    void work();
    bool take_a_step();
    LineEdit announced(std::optional<LineEdit> addition);

    Context& context_;
    std::deque<std::function<LineEdit()>> plans_;
    LineEdit planned_;
    LineEdit undoing_;
    bool is_large_ = false;
    Job job_;
};

}  // namespace madang::chess
