// The half of a Playthrough that is the same for every game: its line in the store.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "engine/core/language.hpp"
#include "engine/store/store.hpp"

namespace madang {

inline constexpr Phrase kUnreadableGame{
    "That saved game cannot be read. Your other games are unharmed.",
    "저장된 게임을 읽을 수 없어요. 다른 게임은 그대로 있어요."};

// The game that was played or taken up last. Of a daily puzzle, the one that gave its result, or
// else the furthest.
[[nodiscard]] std::optional<SavedGame> game_to_resume(const Store& store, const GameFilter& filter);

class Ledger {
public:
    // As it was last stored; blank, with an id of 0, until then.
    [[nodiscard]] const SavedGame& saved() const { return saved_; }
    [[nodiscard]] GameId id() const { return saved_.id; }
    [[nodiscard]] Store& store() const { return *store_; }
    [[nodiscard]] std::string attachment(std::string_view name) const {
        return field(saved_.attachments, name);
    }

    // What is stored stays as it is, and the next change begins a game of its own.
    void go_on_in_a_copy();
    // Makes a game under way the one that this device's next launch opens.
    void take_up();

protected:
    Ledger(Store& store, SavedGame saved);

    void begin(SavedGame written, GameFilter replaces,
               const std::function<bool(const SavedGame&)>& gives_way);
    void save(SavedGame written);

    Store* store_;
    SavedGame saved_;
    bool keeps_unplayed_;  // Whether even an unplayed game is committed.
    bool came_finished_;

private:
    bool is_copy_ = false;
};

}  // namespace madang
