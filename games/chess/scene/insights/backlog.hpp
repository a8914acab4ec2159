// "Review all": the saved games that have no review get one in the background, the newest first.
// Each is saved as it is done, and the work goes on whenever chess is next opened.
#pragma once

#include <deque>
#include <set>

#include "engine/app/context.hpp"
#include "games/chess/session/library.hpp"

namespace madang::chess {

class Backlog {
public:
    explicit Backlog(Context& context);
    Backlog(const Backlog&) = delete;
    Backlog& operator=(const Backlog&) = delete;

    // Stores those of these games that are new, in this order, and then starts.
    void add(std::vector<std::string> pgn);
    void start();
    void stop();
    // On every core, from the next game on. Otherwise it keeps to one.
    void set_eager(bool eager) { eager_ = eager; }

    enum class Step : std::uint8_t { Idle, Adding, Reviewing };
    [[nodiscard]] Step step() const { return step_; }
    // Games of the present step.
    [[nodiscard]] std::size_t done() const { return done_; }
    [[nodiscard]] std::size_t total() const { return total_; }

private:
    void empty_inbox();
    void add_some();
    void review_next();

    Context& context_;
    Step step_ = Step::Idle;
    std::size_t done_ = 0;
    std::size_t total_ = 0;
    bool eager_ = false;
    std::deque<std::string> to_add_;
    std::set<std::string> sources_;
    std::vector<GameId> to_review_;
    Job job_;
};

}  // namespace madang::chess
