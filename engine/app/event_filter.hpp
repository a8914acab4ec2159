// Thins SDL's events before they are queued. SDL sends dropped text a line at a time, and its queue
// holds only 65,535 events, so the lines are joined here into one SDL_DROPTEXT. Of the window
// system's own events only keys are kept.
#pragma once

#include <optional>
#include <string>

union SDL_Event;  // NOLINT(readability-identifier-naming): SDL's name.

namespace madang {

class EventFilter {
public:
    EventFilter();
    EventFilter(const EventFilter&) = delete;
    EventFilter& operator=(const EventFilter&) = delete;
    ~EventFilter();

private:
    bool keeps(SDL_Event& event);

    // From the start of a drop to its end.
    std::optional<std::string> dropped_;
};

}  // namespace madang
