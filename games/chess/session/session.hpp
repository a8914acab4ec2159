// One match, saved as it goes. It decides what is allowed, what is help and what is rated.
#pragma once

#include "engine/core/random.hpp"
#include "games/chess/engines/builtin/score.hpp"
#include "games/chess/session/customs.hpp"
#include "games/chess/session/form.hpp"
#include "games/chess/session/help.hpp"
#include "games/common/challenge/exchange.hpp"

namespace madang::chess {

// Its clocks are paused at first.
class Session {
public:
    // The unfinished match if there is one, or else a fresh one on the terms of the last.
    static Session resume(Store& store, const Clock& clock, Random& random);
    // A match that the player has set up.
    static Session begin(Store& store, const Clock& clock, Random& random, MatchSetup setup);
    // Empty if it is unreadable.
    static std::optional<Session> reopen(Store& store, const Clock& clock, SavedGame saved);
    // A friend's challenge to beat the computer. It is one game, however often it is opened.
    static Session accept(Store& store, const Clock& clock, const Challenge& challenge,
                          const MatchSetup& setup);

    // A live game, which is the same one however often it is opened.
    static Session meet(Store& store, const Clock& clock, const MatchSetup& setup);

    enum class Post : std::uint8_t { News, Old, Own, Parted };
    // A friend's letter goes into its game. One that does not fit that is kept beside it, and only
    // the first of the two to end counts.
    static std::pair<Session, Post> receive(Store& store, const Clock& clock, const Match& letter);

    [[nodiscard]] const Match& match() const { return playthrough_.game(); }
    [[nodiscard]] Customs customs() const { return customs_of(match().setup().opponent); }
    [[nodiscard]] const SavedGame& saved() const { return playthrough_.saved(); }
    // 0 for a match that is not stored.
    [[nodiscard]] GameId id() const { return saved().id; }
    [[nodiscard]] Date day_begun() const;
    [[nodiscard]] std::optional<Challenge> rival() const { return challenge_answered_by(saved()); }
    // For a finished game against a built-in opponent.
    [[nodiscard]] Contest contest() const;

    // For either side. False if the move is illegal or too late. No move changes the rating, which
    // rating.hpp adds up from the finished games.
    bool make_move(Move move);
    [[nodiscard]] bool can_take_back() const { return customs().take_backs && match().can_undo(); }
    // It forfeits a game at stake.
    void take_back();
    void resign();
    // The other side's.
    void accept_resignation();

    // What the player can do about a draw now. An offer on their own turn goes with their move, and
    // is theirs to withdraw until then.
    enum class DrawStep : std::uint8_t { None, Offer, Withdraw, Accept };
    [[nodiscard]] DrawStep draw_step() const;
    // For an opponent who answers later.
    void offer_draw();
    void withdraw_draw();
    void agree_draw();
    // The computer's answer to an offer, by its own score. True if the game is now drawn.
    bool put_draw_to_computer(Score its_score);

    [[nodiscard]] bool can_be_coached() const { return customs().coach && match().humans_turn(); }
    void note_help();
    // Stores a game that minds help even if it is unplayed, so that games_helped_by() finds it.
    void keep_if_help_matters();
    // Gentle mode stays out of a game that minds help, until the player has agreed to that.
    [[nodiscard]] bool is_gentle() const;
    // Whether it is to look at the player's move first. That is noted as help.
    bool take_gentle_help();
    [[nodiscard]] bool shows_bar() const;
    // Showing it is help.
    void show_bar(bool on);

    // Takes up a live game as its table has it, unless this has more.
    void follow(const Match& at_table);
    // Of the side to move, in a live game.
    void set_time_left(Duration left);

    // `presence` stands still while the player is away. Call it before the clocks run.
    void use_presence_clock(const Clock& presence);
    // By the clock that the match goes by.
    [[nodiscard]] Instant now() const { return clock_->now(); }
    // Call it often while the clocks run. True if a flag has just fallen.
    bool watch_clocks();
    void run_clocks();
    void pause_clocks();
    [[nodiscard]] bool paused() const { return paused_; }
    // Takes in the help that the game has been given elsewhere. Every change does so first.
    void merge_help_from_copies();

    // The side at the bottom of the board.
    [[nodiscard]] Color bottom() const;
    void flip();

private:
    Session(Playthrough<Form> playthrough, const Clock& clock)
        : playthrough_(std::move(playthrough)), clock_(&clock) {}
    static Session start(Store& store, const Clock& clock, const MatchSetup& setup);
    void amend(const std::function<void(Match&)>& change);
    bool check_flag();
    void save_clocks();
    [[nodiscard]] const Setting& bar_setting() const;

    Playthrough<Form> playthrough_;
    const Clock* clock_;
    Instant clocks_saved_;
    bool paused_ = true;
};

// The finished game that answers a challenge to beat the computer.
[[nodiscard]] std::optional<Contest> my_versus_contest(const Store& store,
                                                       const Challenge& challenge);

}  // namespace madang::chess
