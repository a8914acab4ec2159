// The computer's side of the table. It thinks on a job, and holds a quick answer back for a moment
// so that the player's own move has landed before the reply sets off.
#pragma once

#include "engine/app/context.hpp"
#include "games/chess/match/match.hpp"
#include "games/chess/outside/engine.hpp"

namespace madang::chess {

class Computer {
public:
    Computer(Context& context, const EngineOptions& options);

    // An outside engine's own name once it has given one, and the built-in's if it has failed.
    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] bool has_reply() const { return reply_.has_value(); }

    // Call it on every frame of the computer's turn; sooner or later it returns the move.
    std::optional<Move> poll(const Match& match);
    // On the player's turn.
    void consider_draw(const Game& game, std::function<void(bool accepted)> answer);
    // Drops whatever it was working on.
    void cancel();

private:
    void start_thinking(const Match& match);
    void start(std::function<void(Engine&, JobLink&)> work);
    void hear_of(const std::string& name, const std::optional<EngineFailure>& failure);

    Context& context_;
    std::shared_ptr<Engine> engine_;  // Only jobs touch it, one at a time.
    std::string name_;
    bool failure_told_ = false;
    std::optional<Instant> reply_due_;
    std::optional<Move> reply_;
    Job job_;
};

}  // namespace madang::chess
