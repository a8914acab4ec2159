#include "engine/app/speaker.hpp"

#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>

#include "engine/core/clock.hpp"
#include "engine/platform/loop.hpp"

namespace madang {

// What the thread shares, and may keep for longer than its Speaker lives.
struct Speaker::Script {
    // Without a text, it hushes.
    struct Line {
        std::string text;
        Language language = Language::English;
    };

    void read_out(platform::Voice& voice, const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            std::unique_lock lock(mutex);
            if (!changed.wait(lock, stop, [this] { return !lines.empty(); })) return;
            const Line line = std::move(lines.front());
            lines.pop_front();
            lock.unlock();
            if (line.text.empty()) {
                voice.hush();
            } else if (!voice.say(line.text, std::string(language_code(line.language)))) {
                return;
            }
        }
    }

    std::mutex mutex;
    std::condition_variable_any changed;
    std::deque<Line> lines;
    std::atomic<bool> failed = false;
    std::promise<void> ended;
};

Speaker::Speaker(VoiceFactory open)
    : script_(std::make_shared<Script>()),
      ended_(script_->ended.get_future()),
      thread_([script = script_, open = std::move(open)](const std::stop_token& stop) {
          if (const auto voice = open()) script->read_out(*voice, stop);
          script->failed = !stop.stop_requested();
          if (script->failed) platform::wake_loop();
          script->ended.set_value();
      }) {}

Speaker::~Speaker() {
    constexpr Duration kTimeToFallSilent = 100ms;
    thread_.request_stop();
    if (ended_.wait_for(kTimeToFallSilent) == std::future_status::timeout) thread_.detach();
}

void Speaker::say(std::string text, Language language) {
    const std::scoped_lock lock(script_->mutex);
    if (text.empty()) script_->lines.clear();
    script_->lines.push_back({std::move(text), language});
    script_->changed.notify_one();
}

void Speaker::hush() {
    say({}, {});
}

bool Speaker::failed() const {
    return script_->failed;
}

}  // namespace madang
