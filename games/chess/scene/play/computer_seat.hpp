// The computer's side of the table. It thinks on a job, and holds a quick answer back for a moment
// so that the player's own move has landed before the reply sets off.
#pragma once

#include "games/chess/scene/play/seat.hpp"
#include "games/chess/scene/shell/engine_runner.hpp"

namespace madang::chess {

class ComputerSeat final : public Seat {
public:
    // `program` is an outside engine, or empty.
    ComputerSeat(Context& context, Session& session, const std::filesystem::path& program)
        : Seat(context, session),
          seed_(context.random.next()),
          engine_(context, {.program = program, .level = match().setup().level, .seed = seed_}) {}

    std::optional<Move> poll() override;
    void interrupt() override;
    void hear_draw_offer() override;
    [[nodiscard]] bool is_ready() const override { return !engine_.loading(); }
    void watch(Ui& ui) override;
    [[nodiscard]] std::string own_name() const override {
        return engine_.name() == kBuiltInEngineName ? "" : engine_.name();
    }

private:
    void start_thinking();
    void think_as_a_person(Person person, const std::optional<TimeLeft>& time);

    std::uint64_t seed_;
    EngineRunner engine_;
    std::optional<Instant> reply_due_;
    std::optional<Move> reply_;
    bool resigns_ = false;
};

}  // namespace madang::chess
