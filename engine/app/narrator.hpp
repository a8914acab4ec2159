// Passes outlines and announcements to a player who cannot see the screen. In a browser they go to
// the player's screen reader. On the desktop, with Speak on, this is a small screen reader itself.
#pragma once

#include "engine/app/context.hpp"
#include "engine/app/input.hpp"
#include "engine/platform/outline.hpp"
#include "engine/platform/voice.hpp"

namespace madang {

class Speaker;

class Narrator {
public:
    explicit Narrator(Context& context);
    Narrator(const Narrator&) = delete;
    Narrator& operator=(const Narrator&) = delete;
    ~Narrator();

    [[nodiscard]] bool wants_outline() const;
    // Before each frame: follows the Speak setting, and turns it off if there is no voice.
    void update();
    void tell(platform::Outline outline);
    void pass_on_announcements();

    // F2, and with Speak on Ctrl with Up, Down and Enter. True if it used the key.
    bool handle(const KeyPress& press);
    [[nodiscard]] std::vector<platform::OutlineRequest> take_requests();

    // For tests.
    std::function<std::unique_ptr<platform::Voice>()> open_voice = platform::open_voice;

private:
    void say(std::string text);
    void speak_of(const platform::Outline& next);
    void move_cursor(int step);

    Context& context_;
    std::unique_ptr<Speaker> speaker_;
    platform::Outline outline_;
    // The id of the item last read.
    std::string cursor_;
    std::vector<platform::OutlineRequest> requests_;
};

// "Sound, switch, on".
std::string describe(const platform::OutlineItem& item, Language language);

}  // namespace madang
