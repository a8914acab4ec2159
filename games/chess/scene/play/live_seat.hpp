// A friend across a table. The table has the truth: the seat tells it what the player has done on
// the board, and brings the board up to it.
#pragma once

#include "games/chess/live/live_round.hpp"
#include "games/chess/scene/play/seat.hpp"
#include "games/common/live/scene/company.hpp"
#include "games/common/live/scene/host.hpp"

namespace madang::chess {

class LiveSeat final : public Seat {
public:
    LiveSeat(Context& context, Session& session);

    std::optional<Move> poll() override;
    [[nodiscard]] bool is_ready() const override;
    void hear_draw_offer() override;
    [[nodiscard]] live::Company* company() override { return company_ ? &*company_ : nullptr; }
    [[nodiscard]] std::optional<MatchSetup> take_rematch() override;

private:
    [[nodiscard]] const LiveRound& round() const;
    void follow_table();

    // None for a game that is not its table's latest.
    std::optional<live::Company> company_;
    bool has_given_way_ = false;
};

[[nodiscard]] const live::Host& live_host();

}  // namespace madang::chess
