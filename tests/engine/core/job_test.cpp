#include "engine/core/job.hpp"

#include <stdexcept>
#include <thread>
#include <vector>

#include "tests/support/catch.hpp"

using namespace madang;

namespace {

void finish(Jobs& jobs) {
    while (jobs.busy()) {
        jobs.wait();
        jobs.deliver();
    }
}

}  // namespace

TEST_CASE("a job's posts arrive in order on the caller's thread") {
    Jobs jobs;
    std::vector<int> seen;
    const Job job = jobs.start([&](JobLink& link) {
        for (int i = 0; i < 3; ++i) link.post([&seen, i] { seen.push_back(i); });
    });
    CHECK(job.running());
    finish(jobs);
    CHECK(seen == std::vector{0, 1, 2});
    CHECK_FALSE(job.running());
}

TEST_CASE("a cancelled job stops and delivers nothing") {
    Jobs jobs;
    bool delivered = false;
    Job job = jobs.start([&](JobLink& link) {
        link.post([&] { delivered = true; });
        while (!link.stopped()) std::this_thread::yield();
    });
    jobs.wait();
    job.cancel();
    finish(jobs);
    CHECK_FALSE(delivered);
}

TEST_CASE("a post may replace its own job") {
    Jobs jobs;
    Job job;
    int result = 0;
    job = jobs.start([&](JobLink& first) {
        first.post([&] { job = jobs.start([&](JobLink& next) { next.post([&] { ++result; }); }); });
        first.post([&] { result += 10; });
    });
    finish(jobs);
    CHECK(result == 1);
}

TEST_CASE("an exception crosses to the loop") {
    Jobs jobs;
    const Job job = jobs.start([](JobLink&) { throw std::runtime_error("lost"); });
    CHECK_THROWS_AS(finish(jobs), std::runtime_error);
}
