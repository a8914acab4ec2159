#include "engine/app/speaker.hpp"

#include "engine/platform/loop.hpp"

namespace madang {

Speaker::Speaker(VoiceFactory open)
    : thread_([this, open = std::move(open)](const std::stop_token& stop) {
          if (const auto voice = open()) run(*voice, stop);
          failed_ = !stop.stop_requested();
          if (failed_) platform::wake_loop();
      }) {}

void Speaker::say(std::string text, Language language) {
    const std::scoped_lock lock(mutex_);
    if (text.empty()) lines_.clear();
    lines_.push_back({std::move(text), language});
    changed_.notify_one();
}

void Speaker::hush() {
    say({}, {});
}

void Speaker::run(platform::Voice& voice, const std::stop_token& stop) {
    while (true) {
        std::unique_lock lock(mutex_);
        if (!changed_.wait(lock, stop, [this] { return !lines_.empty(); })) return;
        const Line line = std::move(lines_.front());
        lines_.pop_front();
        lock.unlock();
        if (line.text.empty()) {
            voice.hush();
        } else if (!voice.say(line.text, std::string(language_code(line.language)))) {
            return;
        }
    }
}

}  // namespace madang
