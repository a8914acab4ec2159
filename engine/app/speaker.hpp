// The system's voice on a thread of its own, since it may take seconds to open, or never answer.
#pragma once

#include <functional>
#include <future>
#include <memory>
#include <thread>

#include "engine/core/language.hpp"
#include "engine/platform/voice.hpp"

namespace madang {

using VoiceFactory = std::function<std::unique_ptr<platform::Voice>()>;

class Speaker {
public:
    explicit Speaker(VoiceFactory open);
    // Gives the voice a moment to fall silent, and leaves one that is stuck behind.
    ~Speaker();

    void say(std::string text, Language language);
    // Drops what has not been said yet.
    void hush();
    // There is no voice, or it has gone. The loop is woken when this comes true.
    [[nodiscard]] bool failed() const;

private:
    struct Script;

    std::shared_ptr<Script> script_;
    std::future<void> ended_;
    std::jthread thread_;
};

}  // namespace madang
