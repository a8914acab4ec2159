// The system's voice on a thread of its own, since opening it may take seconds.
#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

#include "engine/core/language.hpp"
#include "engine/platform/voice.hpp"

namespace madang {

using VoiceFactory = std::function<std::unique_ptr<platform::Voice>()>;

class Speaker {
public:
    explicit Speaker(VoiceFactory open);

    void say(std::string text, Language language);
    // Drops what has not been said yet.
    void hush();
    // There is no voice, or it has gone. The loop is woken when this comes true.
    [[nodiscard]] bool failed() const { return failed_; }

private:
    // Without a text, it hushes.
    struct Line {
        std::string text;
        Language language = Language::English;
    };

    void run(platform::Voice& voice, const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<Line> lines_;
    std::atomic<bool> failed_ = false;
    std::jthread thread_;
};

}  // namespace madang
