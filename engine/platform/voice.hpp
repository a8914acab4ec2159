// The system's speech. It may block, so it belongs on a thread, and on one only.
#pragma once

#include <memory>
#include <string>

namespace madang::platform {

class Voice {
public:
    Voice() = default;
    Voice(const Voice&) = delete;
    Voice& operator=(const Voice&) = delete;
    virtual ~Voice() = default;

    // After whatever it has yet to say; `language` is "ko" or "en". False if it can speak no
    // longer.
    virtual bool say(const std::string& text, const std::string& language) = 0;
    virtual void hush() = 0;
};

// Null if the system has none.
std::unique_ptr<Voice> open_voice();
// What to install to get one.
const char* voice_package();

}  // namespace madang::platform
