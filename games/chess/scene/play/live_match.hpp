// A session joined to its seat, whoever sits there: the name has nothing to do with live play. It
// makes each move heard, and stops the other side from answering a position that no longer stands.
#pragma once

#include "games/chess/scene/play/seat.hpp"
#include "games/chess/session/rating.hpp"

namespace madang::chess {

class LiveMatch {
public:
    // `program` is the UCI engine named on the command line, or empty.
    LiveMatch(Context& context, Session session, const std::filesystem::path& program);

    [[nodiscard]] const Match& match() const { return session_.match(); }
    [[nodiscard]] Session& session() { return session_; }
    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] Seat& seat() const { return *seat_; }
    // The player's, which includes this game once it is over.
    [[nodiscard]] const RatingHistory& rating() const { return rating_; }
    [[nodiscard]] std::optional<RatingStep> rating_step() const;

    void carry_out(Move move);
    void take_back();
    void resign();

    // Before each frame: a flag may have fallen, or the other side may have a move.
    void update();
    void pause();

private:
    void warn_of_low_time();
    void read_rating();

    Context& context_;
    Session session_;
    std::unique_ptr<Seat> seat_;
    RatingHistory rating_;
    bool rating_read_after_end_ = false;
    ByColor<bool> warned_{};
};

}  // namespace madang::chess
