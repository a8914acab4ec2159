// Chess across a table. The terms are a clock, "5+3", or "untimed".
//
//     moves  "e2e4", and in a timed game the milliseconds that the mover has left after it
//     acts   resign | draw, an offer | accept | flag, one's own | claim PLY, the other's flag
#pragma once

#include "games/chess/session/session.hpp"
#include "games/common/live/round.hpp"

namespace madang::chess {

inline constexpr const char* kUntimed = "untimed";
inline constexpr const char* kResign = "resign";

class LiveRound final : public live::Round {
public:
    LiveRound(const live::Deal& given, std::optional<TimeControl> time);
    static std::unique_ptr<live::Round> dealt(const live::Deal& given);

    bool take(live::Who who, const live::Play& play) override;
    [[nodiscard]] std::optional<live::Play> owed(live::Timing timing) const override;
    [[nodiscard]] std::optional<Duration> deadline() const override;
    [[nodiscard]] bool awaits(live::Who who) const override;
    void keep(Store& store, const Clock& clock) const override;
    [[nodiscard]] tl::expected<live::Play, std::string> read(std::string_view line,
                                                             live::Timing timing,
                                                             Language language) const override;
    [[nodiscard]] std::vector<std::string> transcript(Language language) const override;

    // With its clocks as the last move left them.
    [[nodiscard]] const Match& match() const { return match_; }
    // Of the side to move, that long after the last move.
    [[nodiscard]] Duration time_left(Duration waited) const;
    // What the player has done on their own board that is not yet played here.
    [[nodiscard]] std::optional<live::Play> untold(const Match& own) const;

private:
    [[nodiscard]] madang::Outcome result() const override { return players_outcome(match_); }
    [[nodiscard]] bool have_both_played() const override { return plies() >= 2; }
    madang::Outcome forfeit(live::Who leaver) override;
    [[nodiscard]] bool is_stray(const SavedGame& copy) const;
    [[nodiscard]] Duration increment() const;
    bool move(Color side, std::string_view text);
    bool act(Color side, std::string_view text);
    [[nodiscard]] live::Play play_of(Move move, Duration left) const;
    [[nodiscard]] Color color_of(live::Who who) const;
    [[nodiscard]] std::size_t plies() const { return match_.game().moves().size(); }

    Match match_;
    // The ply at which each of the friend's offers was made.
    std::vector<std::size_t> offers_heard_;
};

inline constexpr live::Rules kLiveRules{kKind, LiveRound::dealt};

}  // namespace madang::chess
