#include "engine/app/event_filter.hpp"

#include <SDL_events.h>

#include <utility>

#include "engine/platform/keyboard.hpp"

namespace madang {

EventFilter::EventFilter() {
    SDL_SetEventFilter(
        [](void* self, SDL_Event* event) {
            return static_cast<EventFilter*>(self)->keeps(*event) ? 1 : 0;
        },
        this);
    if (platform::reports_keys()) SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
}

EventFilter::~EventFilter() {
    SDL_SetEventFilter(nullptr, nullptr);
}

bool EventFilter::keeps(SDL_Event& event) {
    switch (event.type) {
    case SDL_SYSWMEVENT: return platform::is_system_key(*event.syswm.msg);
    case SDL_DROPBEGIN: dropped_.emplace(); return true;
    case SDL_DROPTEXT:
        if (!dropped_) return true;
        dropped_->append(dropped_->empty() ? "" : "\n").append(event.drop.file);
        SDL_free(event.drop.file);
        return false;
    case SDL_DROPCOMPLETE:
        if (const auto text = std::exchange(dropped_, std::nullopt); text && !text->empty()) {
            event.type = SDL_DROPTEXT;
            event.drop.file = SDL_strdup(text->c_str());
        }
        return true;
    default: return true;
    }
}

}  // namespace madang
