// The engine at work for the analysis board. It does one thing at a time, on a job: a review, the
// check of a retried move, or else live analysis of the position shown.
#pragma once

#include "engine/app/context.hpp"
#include "games/chess/session/study.hpp"

namespace madang::chess {

using EngineFactory = std::function<std::unique_ptr<Engine>(const EngineOptions&)>;

class Analyst {
public:
    static constexpr int kLines = 3;

    // Without a `program`, the one last chosen here is used.
    Analyst(Context& context, Study& study, EngineFactory factory,
            const std::filesystem::path& program);

    // Call before each frame.
    void update();
    // Frees the processor; update() takes the work up again.
    void pause();

    // Empty for the built-in engine.
    [[nodiscard]] const std::filesystem::path& program() const { return program_; }
    [[nodiscard]] const std::string& name() const { return name_; }
    void choose(const std::filesystem::path& program);

    [[nodiscard]] bool live() const { return live_; }
    void set_live(bool on);
    // Of the current position; null until there is something to show.
    [[nodiscard]] const ai::SearchResult* lines() const;
    [[nodiscard]] bool thinking() const { return job_.running(); }
    void go_deeper();

    void review();
    // From 0 to 1 while a review is under way.
    [[nodiscard]] std::optional<double> review_progress() const { return progress_; }

    // Evaluates the position after `move`.
    void check(NodeId from, Move move, std::function<void(Evaluation)> on_done);

private:
    using Work = std::function<void(Engine&, JobLink&)>;

    void use(const std::filesystem::path& program);
    void start(Work work);
    void start_review();
    void analyse(Effort effort);
    static void report_engine(Analyst* self, const Engine& engine, JobLink& link);
    void hear_of(const std::string& name, const std::optional<EngineFailure>& failure);

    Context& context_;
    Study& study_;
    EngineFactory factory_;
    std::filesystem::path program_;
    std::string name_;
    bool live_;
    std::optional<NodeId> analysed_;
    ai::SearchResult lines_;
    std::optional<double> progress_;
    std::size_t positions_under_review_ = 0;
    std::shared_ptr<Engine> engine_;  // Only jobs touch it, one at a time.
    Job job_;
};

}  // namespace madang::chess
