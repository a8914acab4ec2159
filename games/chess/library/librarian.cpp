#include "games/chess/library/librarian.hpp"

#include "games/chess/notation/pgn_writer.hpp"
#include "games/chess/session/library.hpp"
#include "games/chess/session/rated.hpp"

namespace madang::chess {
namespace {

// The game as it was played, with the player's notes.
std::string pgn_of_saved(const SavedGame& saved) {
    const std::optional<ShelvedGame> played = unshelve(saved);
    if (!played) return field(saved.attachments, "analysis");
    std::optional<GameTree> notes =
        saved.mode == kAnalysisMode ? std::nullopt : saved_analysis(saved);
    if (!notes || notes->start() != played->game.start()) return to_pgn(played->game);
    catch_up(*notes, played->game, true);
    return to_pgn(*notes);
}

bool counts_for_the_rating(const SavedGame& game) {
    return rated_result({.mode = game.mode,
                         .setup = game.setup,
                         .move_count = static_cast<int>(game.moves.size()),
                         .outcome = game.outcome})
        .has_value();
}

}  // namespace

// A game that is waiting to be restored is nowhere else.
Librarian::~Librarian() {
    to_write_.clear();
    while (take_a_step()) continue;
}

void Librarian::remove(std::vector<GameId> games) {
    if (is_busy() || games.empty()) return;
    report_ = {};
    to_remove_ = std::move(games);
    start();
}

void Librarian::undo() {
    if (!can_undo()) return;
    to_remove_.clear();
    std::ranges::move(removals_.back(), std::back_inserter(to_restore_));
    removals_.pop_back();
    report_ = {.removed = can_undo() ? removals_.back().size() : 0};
    start();
}

void Librarian::write_pgn(std::vector<GameId> games, const std::filesystem::path& path,
                          OnWritten on_done) {
    if (is_busy()) return;
    to_write_ = std::move(games);
    std::ranges::reverse(to_write_);
    file_ = std::make_shared<FileDraft>(path);
    on_written_ = std::move(on_done);
    start();
}

void Librarian::start() {
    job_ = jobs_.in_steps([this] { return take_a_step(); });
}

bool Librarian::take_a_step() {
    if (!to_restore_.empty()) {
        store_.save(to_restore_.back());
        to_restore_.pop_back();
    } else if (!to_remove_.empty()) {
        if (auto game = store_.load(to_remove_.back())) remove_one(*std::move(game));
        to_remove_.pop_back();
    } else if (!to_write_.empty()) {
        const auto game = store_.load(to_write_.back());
        to_write_.pop_back();
        if (game && !file_->write(pgn_of_saved(*game))) to_write_.clear();
        if (to_write_.empty()) close_file();
    }
    return left() > 0;
}

void Librarian::remove_one(SavedGame game) {
    if (counts_for_the_rating(game)) {
        ++report_.rated;
        return;
    }
    if (report_.removed++ == 0) removals_.emplace_back();
    store_.remove(game.id);
    removals_.back().push_back(std::move(game));
}

// The disk may take its time.
void Librarian::close_file() {
    closing_ = jobs_.in_background([file = std::move(file_), on_done = on_written_](JobLink& link) {
        link.post([on_done, written = file->commit()] { on_done(written); });
        return false;
    });
}

}  // namespace madang::chess
