// Slow work runs on its own thread and talks to the loop only by posting functions to it.
//
//     search_ = jobs.start([this, position](JobLink& link) {
//         const Move move = search(position, link.stop_token());
//         link.post([this, move] { play(move); });   // runs on the loop's thread
//     });
//
// Dropping or replacing the Job stops it, waits for it and discards whatever it had posted, so a
// stale result never arrives. Declare it after the members that the work uses.
#pragma once

#include <functional>
#include <memory>
#include <stop_token>

namespace madang {

class JobQueue;
struct JobState;

// The worker's end of a job.
class JobLink {
public:
    explicit JobLink(JobState& state) : state_(state) {}

    [[nodiscard]] std::stop_token stop_token() const;
    [[nodiscard]] bool stopped() const;
    void post(std::function<void()> action);

private:
    JobState& state_;
};

// The owner's end of a job.
class Job {
public:
    Job() = default;
    Job(Job&&) noexcept = default;
    Job& operator=(Job&& other) noexcept;
    ~Job();

    void cancel();
    // True until the work has returned and the loop has run all that it posted.
    [[nodiscard]] bool running() const;

private:
    friend class Jobs;
    explicit Job(std::shared_ptr<JobState> state) : state_(std::move(state)) {}

    std::shared_ptr<JobState> state_;
};

class Jobs {
public:
    // `wake` is called from a worker's thread when there is something to deliver.
    explicit Jobs(std::function<void()> wake = {});

    [[nodiscard]] Job start(std::function<void(JobLink&)> work);
    // Runs what was posted, in order. An exception that ended a job is thrown again here.
    // Returns whether anything happened.
    bool deliver();
    // Whether any job is still working or has undelivered posts.
    [[nodiscard]] bool busy() const;
    // Blocks until there is something to deliver or nothing is working.
    void wait() const;

private:
    std::shared_ptr<JobQueue> queue_;
};

}  // namespace madang
