#include "engine/core/job.hpp"

#include <algorithm>
#include <future>
#include <set>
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

TEST_CASE("dropping a submitted job does not wait for it") {
    Jobs jobs;
    std::promise<void> gate;
    bool delivered = false;
    Job job = jobs.submit([&delivered, opened = gate.get_future().share()](JobLink& link) {
        link.post([] {});
        opened.wait();
        link.post([&] { delivered = true; });
    });
    jobs.wait();
    job.cancel();
    CHECK(jobs.busy());
    gate.set_value();
    finish(jobs);
    CHECK_FALSE(delivered);
}

TEST_CASE("any number of jobs share a few threads, and take a resource in turn") {
    Jobs jobs;
    std::set<std::thread::id> threads;
    std::vector<int> order;
    std::vector<Job> all;
    for (int i = 0; i < 100; ++i) {
        all.push_back(jobs.submit([&](JobLink& link) {
            link.post([&, id = std::this_thread::get_id()] { threads.insert(id); });
        }));
        all.push_back(jobs.submit([&order, i](JobLink&) { order.push_back(i); }, &order));
    }
    finish(jobs);
    CHECK(threads.size() <= Jobs::kThreads);
    CHECK(order.size() == 100);
    CHECK(std::ranges::is_sorted(order));
}

TEST_CASE("an exception crosses to the loop") {
    Jobs jobs;
    const Job job = jobs.start([](JobLink&) { throw std::runtime_error("lost"); });
    CHECK_THROWS_AS(finish(jobs), std::runtime_error);
}
