#include "engine/app/touch_guard.hpp"

#include <utility>

namespace madang {
namespace {

// How far apart the halves of a double tap may land.
constexpr float kScatter = 32;

}  // namespace

bool TouchGuard::refuses(const Event& event, Instant now, const Target& target_at) {
    if (std::holds_alternative<OtherFinger>(event)) return now < held_until_;
    const auto* pointer = std::get_if<Pointer>(&event);
    if (pointer == nullptr) return false;
    if (!pointer->touch) {
        if (pointer->action != Pointer::Action::Down)
            return pointer->action == Pointer::Action::Up && std::exchange(refusing_, false);
        refusing_ = pointer->clicks > 1 && now < last_.time + kDoubleTap &&
                    (now < held_until_ || target_at(last_.position) != last_.target);
        if (!refusing_) last_ = {pointer->position, now, target_at(pointer->position)};
        return refusing_;
    }
    const bool near = (pointer->position - last_.position).length() < kScatter;
    if (pointer->action == Pointer::Action::Down) {
        const bool doubles = near && now < last_.time + kDoubleTap;
        refusing_ = now < held_until_ || (doubles && target_at(last_.position) != last_.target);
        if (!refusing_) last_ = {pointer->position, now, target_at(pointer->position)};
    } else if (!refusing_ && !near) {
        last_ = {};  // A drag is no tap.
    }
    return refusing_;
}

}  // namespace madang
