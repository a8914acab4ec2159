#include "games/common/session/ledger.hpp"

#include "games/common/figures/daily.hpp"

#include <utility>

namespace madang {

std::optional<SavedGame> game_to_resume(const Store& store, const GameFilter& filter) {
    std::optional<SavedGame> last = store.latest(filter);
    if (!last || !is_daily_mode(last->mode) || !last->day) return last;
    const GameFilter puzzle{.kind = last->kind, .mode = last->mode, .day = last->day};
    if (auto first = store.first_finished(puzzle)) return first;
    for (const GameSummary& other : store.history(puzzle)) {
        if (std::cmp_greater(other.move_count, last->moves.size()))
            last = store.load(other.id).value_or(*last);
    }
    return last;
}

Ledger::Ledger(Store& store, SavedGame saved)
    : store_(&store),
      saved_(std::move(saved)),
      keeps_unplayed_(saved_.id != 0),
      came_finished_(saved_.finished()) {}

void Ledger::begin(SavedGame written, GameFilter replaces,
                   const std::function<bool(const SavedGame&)>& gives_way) {
    // Asked of the store, since another window may have begun to play it.
    replaces.completion = Completion::Unfinished;
    if (const auto old = store_->latest(replaces); old && gives_way(*old)) store_->remove(old->id);
    *this = Ledger(*store_, {});
    save(std::move(written));
}

void Ledger::save(SavedGame written) {
    if (saved_.id != 0 || is_copy_) written.origin = saved_.origin;
    written.id = saved_.id;
    written.started = saved_.started;
    written.updated = saved_.updated;
    written.lineage = saved_.lineage;
    // Only the form's own attachments are stored: the others may have changed since they were read.
    const bool parted = store_->save(written);
    written.attachments.merge(saved_.attachments);
    saved_ = std::move(written);
    // A game that has gone its own way keeps what the other has since overwritten.
    if (parted) {
        store_->revise(saved_, [this](SavedGame& stored) {
            stored.attachments.merge(Fields(saved_.attachments));
        });
    }
    keeps_unplayed_ = true;
}

void Ledger::take_up() {
    if (id() != 0 && !saved_.finished()) store_->take_up(id());
}

void Ledger::go_on_in_a_copy() {
    saved_ = {};
    came_finished_ = false;
    is_copy_ = true;
}

}  // namespace madang
