// The match on the table. Every change goes through here, so each one is saved, is heard, and
// stops the computer from answering a position that no longer stands.
#pragma once

#include <filesystem>

#include "engine/store/saved_game.hpp"
#include "games/chess/scene/play/computer.hpp"

namespace madang::chess {

class LiveMatch {
public:
    // `program` is the UCI engine named on the command line, or empty.
    LiveMatch(Context& context, std::filesystem::path program);

    [[nodiscard]] const Match& match() const { return match_; }
    // For the review to attach itself to. Null for a game that was over before its first move.
    [[nodiscard]] SavedGame* saved() { return saved_.id != 0 ? &saved_ : nullptr; }
    [[nodiscard]] const std::filesystem::path& given_program() const { return program_; }
    // The given program, else the one in the settings, else Stockfish, else empty.
    [[nodiscard]] std::filesystem::path outside_program() const;
    [[nodiscard]] const std::string& engine_name() const { return computer_->name(); }
    [[nodiscard]] bool reply_is_coming() const { return computer_->has_reply(); }
    [[nodiscard]] GameTree to_tree() const;

    // The game that was on the table stays in the history, if a person had moved in it.
    void start(const MatchSetup& setup);
    // False, and nothing changes, if the rules refuse it.
    bool load(const SavedGame& saved);

    void play(Move move);
    void undo();
    void resign();
    // People have agreed already; the computer thinks it over.
    void offer_draw();

    // Before each frame: a flag may have fallen, or the computer may have a move.
    void update();
    void pause();
    void resume();

private:
    void warn_of_low_time();
    void seat_computer();
    void commit();
    void save();
    [[nodiscard]] Instant now() const { return context_.clock.now(); }

    Context& context_;
    std::filesystem::path program_;
    Match match_;
    SavedGame saved_;
    Instant saved_at_;
    bool from_history_ = false;  // A result from the history stands: undo goes on in a copy.
    bool paused_ = true;
    ByColor<bool> warned_{};
    std::optional<Computer> computer_;
};

}  // namespace madang::chess
