// The part of ControlSet that makes a pointer of a finger: near misses, swipes and long presses.
#include <algorithm>

#include "engine/ui/control_set.hpp"
#include "engine/ui/layout.hpp"

namespace madang {
namespace {

constexpr Duration kLongPress = 500ms;
// A finger that has moved less than this is still.
constexpr float kTremor = 8;
// Enough to close the gaps between keys.
constexpr float kLeastReach = 4;

float distance_to(Rect rect, Vec2 point) {
    const Vec2 nearest{std::clamp(point.x, rect.x, rect.right()),
                       std::clamp(point.y, rect.y, rect.bottom())};
    return (point - nearest).length();
}

}  // namespace

bool PlacedControl::reached_by(const Pointer& pointer) const {
    const auto reach = [](float side) { return -std::max(kLeastReach, (kFingertip - side) / 2); };
    if (!pointer.touch || intangible) return contains(pointer.position);
    return rect.inset(reach(rect.w), reach(rect.h)).overlap(clip).contains(pointer.position);
}

const PlacedControl* ControlSet::under(const Pointer& pointer) const {
    const PlacedControl* hit = under(pointer.position);
    if (!pointer.touch || (hit != nullptr && (hit->on_press || hit->on_pointer))) return hit;
    const PlacedControl* nearest = nullptr;
    for (const PlacedControl& control : controls_) {
        if (!control.on_press || !control.reached_by(pointer) || (hit && &control < hit)) continue;
        if (nearest == nullptr || distance_to(control.rect, pointer.position) <=
                                      distance_to(nearest->rect, pointer.position)) {
            nearest = &control;
        }
    }
    return nearest != nullptr && nearest->enabled ? nearest : hit;
}

std::string ControlSet::id_at(Vec2 point) const {
    const PlacedControl* control = under(Pointer{.position = point, .touch = true});
    return control != nullptr ? control->id : "";
}

void ControlSet::handle(OtherFinger finger) {
    const PlacedControl* control = find(id_at(finger.position));
    if (control != nullptr && control->presses_at_once) control->on_press();
}

bool ControlSet::swipe(Swipe swipe) {
    const PlacedControl* view = find(finger_->view);
    return view != nullptr && view->on_swipe && view->on_swipe(swipe);
}

bool ControlSet::follow_finger(const Pointer& pointer, Instant now) {
    if (pointer.touch && pointer.action == Pointer::Action::Down) {
        finger_ = Finger{pointer.position, now + kLongPress};
        for (const PlacedControl& control : controls_) {
            if (control.on_swipe && control.contains(pointer.position)) finger_->view = control.id;
        }
        return finger_->swiping = swipe({Swipe::Phase::Touch});
    }
    if (!finger_) return false;
    if (pointer.action == Pointer::Action::Move)
        return pointer.touch && move_finger(pointer.position);
    const bool swiping = finger_->swiping;
    if (swiping) swipe({Swipe::Phase::Lift});
    finger_.reset();
    return swiping;
}

bool ControlSet::move_finger(Vec2 to) {
    const Vec2 way = to - finger_->start;
    if (way.length() > kTremor) finger_->long_press.reset();
    const bool upright = std::abs(way.y) > std::max(kTremor, std::abs(way.x));
    if (upright && !finger_->swiping && !finger_->view.empty()) {
        release({.action = Pointer::Action::Cancel, .position = to});
        finger_->swiping = true;
    }
    if (finger_->swiping) swipe({Swipe::Phase::Move, to.y - pointer_.y});
    return finger_->swiping;
}

void ControlSet::update(Instant now) {
    if (!finger_ || !finger_->long_press || now < *finger_->long_press) return;
    finger_->long_press.reset();
    const PlacedControl* control = find(held_);
    if (control == nullptr || !(control->on_secondary || control->drags_with_right)) return;
    release({.action = Pointer::Action::Cancel, .position = pointer_});
    if (control->on_secondary) return control->on_secondary();
    press_down({.action = Pointer::Action::Down,
                .position = pointer_,
                .button = MouseButton::Right,
                .touch = true});
}

}  // namespace madang
