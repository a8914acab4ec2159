#include "games/chess/cli/console_table.hpp"

namespace madang::chess {
namespace {

// So that a script can place pieces for ever in bounded memory.
constexpr std::size_t kMaxStages = 1000;

}  // namespace

Setup ConsoleTable::setup() const {
    const Stage& stage = stages_.back();
    return stage.game ? stage.game->position().setup() : stage.placed;
}

void ConsoleTable::place(Setup setup) {
    setup.castling_rooks = possible_castling_rooks(setup);
    setup.en_passant = Square::None;
    setup.halfmove_clock = 0;
    stages_.push_back(
        {setup, Position::from(setup).map([](const Position& p) { return Game(p); })});
    if (stages_.size() > kMaxStages) stages_.pop_front();
}

bool ConsoleTable::undo() {
    if (game() && game()->undo()) return true;
    if (stages_.size() == 1) return false;
    stages_.pop_back();
    return true;
}

}  // namespace madang::chess
