// A game that saves itself. It enters the store with its first guess or hint, so that looking
// at a puzzle leaves no trace.
#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "engine/store/store.hpp"
#include "games/wordle/rules/game.hpp"

namespace madang::wordle {

using SharedBook = std::shared_ptr<const WordBook>;

class Round {
public:
    // Nothing if `saved` is not a game that could have been played.
    static std::optional<Round> restore(Store& store, SharedBook book, SavedGame saved);

    tl::expected<Row, Refusal> play(std::string_view text);
    // Makes a game under way the one that the next launch opens.
    void take_up();
    void switch_hard();
    void mark_hinted();

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const SharedBook& book() const { return book_; }
    // Nothing for practice.
    [[nodiscard]] std::optional<int> day() const { return saved_.day; }
    [[nodiscard]] bool counts_for_streak() const;
    [[nodiscard]] bool from_archive() const;
    [[nodiscard]] bool custom() const;
    [[nodiscard]] bool hinted() const;

private:
    Round(Store& store, SharedBook book, SavedGame saved, Game game);

    Store* store_;
    SharedBook book_;
    SavedGame saved_;
    Game game_;
};

}  // namespace madang::wordle
