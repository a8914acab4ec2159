#include "engine/core/job.hpp"

#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>

namespace madang {

struct JobState : std::enable_shared_from_this<JobState> {
    std::shared_ptr<JobQueue> queue;
    std::stop_source stop;
    std::thread thread;
    bool finished = false;  // Touched only by the loop's thread.
};

class JobQueue {
public:
    struct Post {
        std::weak_ptr<JobState> job;
        std::function<void()> action;
    };

    explicit JobQueue(std::function<void()> wake) : wake_(std::move(wake)) {}

    void begin_work() {
        const std::scoped_lock lock(mutex_);
        ++working_;
    }

    void push(Post post, bool ends_work) {
        bool was_empty = false;
        {
            const std::scoped_lock lock(mutex_);
            was_empty = posts_.empty();
            posts_.push_back(std::move(post));
            if (ends_work) --working_;
        }
        changed_.notify_all();
        if (was_empty && wake_) wake_();
    }

    std::deque<Post> take() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(posts_, {});
    }

    bool busy() {
        const std::scoped_lock lock(mutex_);
        return working_ > 0 || !posts_.empty();
    }

    void wait() {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return working_ == 0 || !posts_.empty(); });
    }

private:
    std::function<void()> wake_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Post> posts_;
    int working_ = 0;
};

std::stop_token JobLink::stop_token() const {
    return state_.stop.get_token();
}

bool JobLink::stopped() const {
    return state_.stop.stop_requested();
}

void JobLink::post(std::function<void()> action) {
    state_.queue->push({state_.weak_from_this(), std::move(action)}, false);
}

Job& Job::operator=(Job&& other) noexcept {
    if (this != &other) {
        cancel();
        state_ = std::move(other.state_);
    }
    return *this;
}

Job::~Job() {
    cancel();
}

void Job::cancel() {
    if (!state_) return;
    state_->stop.request_stop();
    state_->thread.join();
    state_.reset();
}

bool Job::running() const {
    return state_ && !state_->finished;
}

Jobs::Jobs(std::function<void()> wake) : queue_(std::make_shared<JobQueue>(std::move(wake))) {}

Job Jobs::start(std::function<void(JobLink&)> work) {
    auto state = std::make_shared<JobState>();
    state->queue = queue_;
    queue_->begin_work();
    state->thread = std::thread([job = state.get(), work = std::move(work)] {
        std::exception_ptr failure;
        try {
            JobLink link(*job);
            work(link);
        } catch (...) {
            failure = std::current_exception();
        }
        const auto finish = [job, failure] {
            job->finished = true;
            if (failure) std::rethrow_exception(failure);
        };
        job->queue->push({job->weak_from_this(), finish}, true);
    });
    return Job(std::move(state));
}

bool Jobs::deliver() {
    const auto posts = queue_->take();
    for (const auto& post : posts) {
        // Cancelling frees the state, so an expired pointer marks a post that nobody wants.
        if (!post.job.expired()) post.action();
    }
    return !posts.empty();
}

bool Jobs::busy() const {
    return queue_->busy();
}

void Jobs::wait() const {
    queue_->wait();
}

}  // namespace madang
