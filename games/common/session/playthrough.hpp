// A game joined to its saved form. Every game saves through this, and supplies only a Form:
//
//     struct Form {
//         using Game = ...;                                   // a value, with play() and undo()
//         static std::optional<Game> read(const SavedGame&);  // nothing if the rules refuse it
//         static SavedGame write(const Game&);                // set-up, moves, outcome, score
//         static bool played(const SavedGame&);               // optional; else "has a move"
//     };
//
// Each change is one commit, so no crash can part a move from its result. The rules are the same
// for all:
//  - An unplayed game is stored only if the player set it up, and gives way to the next.
//  - An unreadable game is left as it is. The player is told, and gets a new one.
//  - Two windows or devices never overwrite each other. A game that they take different ways
//    becomes two, an attachment is written alone, and a daily puzzle keeps its first result.
#pragma once

#include <optional>
#include <string>
#include <utility>

#include "games/common/session/ledger.hpp"

namespace madang {

template <class Form>
class Playthrough : public Ledger {
public:
    using Game = typename Form::Game;

    // A game that is dealt to the player leaves no trace until it is played.
    Playthrough(Store& store, Game game) : Playthrough(store, {}, std::move(game)) {}

    // Nothing if it is unreadable.
    [[nodiscard]] static std::optional<Playthrough> reopen(Store& store, SavedGame saved) {
        std::optional<Game> game = Form::read(saved);
        if (!game) return std::nullopt;
        return Playthrough(store, std::move(saved), *std::move(game));
    }

    // The same for the game where the player left off, which game_to_resume() finds.
    [[nodiscard]] static std::optional<Playthrough> resume(Store& store,
                                                           std::optional<SavedGame> saved) {
        if (!saved) return std::nullopt;
        const GameId id = saved->id;
        std::optional<Playthrough> resumed = reopen(store, *std::move(saved));
        if (!resumed) store.note_unreadable(id);
        return resumed;
    }

    // A game that the player set up. The latest of `replaces` goes, if it was never played.
    void start(Game game, const GameFilter& replaces) {
        game_ = std::move(game);
        begin(Form::write(game_), replaces,
              [](const SavedGame& old) { return !played(old) && Form::read(old); });
    }

    // Returns the game's own result, which is false for a move that it refuses.
    template <class... Move>
    auto play(Move&&... move) {
        auto result = game_.play(std::forward<Move>(move)...);
        if (result) commit();
        return result;
    }

    // A result from the history stands, so play then goes on in a copy.
    template <class... Arguments>
    void take_back(Arguments&&... arguments) {
        game_.undo(std::forward<Arguments>(arguments)...);
        if (came_finished_) go_on_in_a_copy();
        commit();
    }

    // For a change that is no move, such as resigning.
    template <class Change>
    void amend(const Change& change) {
        change(game_);
        commit();
    }

    // Stores it even if it is unplayed.
    void keep() { save(Form::write(game_)); }

    // What is kept with the game but is no part of it, such as notes.
    void attach(const std::string& name, std::string value) {
        if (id() == 0) keep();
        store_->attach(saved_, name, std::move(value));
    }

    [[nodiscard]] const Game& game() const { return game_; }
    // For what the saved form does not hold, such as whether the clocks run.
    [[nodiscard]] Game& transient() { return game_; }

private:
    Playthrough(Store& store, SavedGame saved, Game game)
        : Ledger(store, std::move(saved)), game_(std::move(game)) {}

    static bool played(const SavedGame& saved) {
        if constexpr (requires { Form::played(saved); }) {
            return saved.finished() || Form::played(saved);
        } else {
            return saved.finished() || !saved.moves.empty();
        }
    }

    void commit() {
        SavedGame written = Form::write(game_);
        if (keeps_unplayed_ || played(written)) save(std::move(written));
    }

    Game game_;
};

}  // namespace madang
