#include "engine/app/keyboard.hpp"

#include <SDL_events.h>

#include <utility>

#include "engine/app/key_meaning.hpp"

namespace madang {

bool Keyboard::handles(const SDL_Event& event) {
    return event.type == SDL_SYSWMEVENT || event.type == SDL_KEYDOWN ||
           event.type == SDL_TEXTINPUT || event.type == SDL_TEXTEDITING;
}

std::vector<Event> Keyboard::translate(const SDL_Event& event) {
    switch (event.type) {
    case SDL_SYSWMEVENT: {
        const auto key = platform::system_key(*event.syswm.msg);
        return key ? on_system_key(*key) : std::vector<Event>();
    }
    case SDL_KEYDOWN: return on_key(event);
    case SDL_TEXTINPUT: return on_text({event.text.text});
    case SDL_TEXTEDITING: return on_text({event.edit.text, true});
    default: return {};
    }
}

std::vector<Event> Keyboard::on_system_key(const platform::SystemKey& key) {
    // Without a window manager, keys come with no word about the focus.
    if (key.pressed) set_window_focus(true);
    const bool used = field_ && method_ && key.code != 0 && method_->offer(key);
    if (key.pressed) {
        key_ = key;
        key_used_ = used;
        key_types_ = field_ && !used;
        // SDL takes two quick presses of one key for a key held down.
        key_repeats_ = std::exchange(held_code_, key.code) == key.code;
    } else if (held_code_ == key.code) {
        held_code_ = 0;
    }
    return take_text();
}

std::vector<Event> Keyboard::on_key(const SDL_Event& event) {
    const auto key = std::exchange(key_, std::nullopt);
    finished_.clear();
    if (key && key_used_) return {};
    auto press = meaning_of(event.key, key);
    if (!press) return {};
    if (!key) return {*press};
    press->repeat = key_repeats_;
    std::vector<Event> events = finish_text();
    events.emplace_back(*press);
    return events;
}

std::vector<Event> Keyboard::on_text(TextInput input) {
    const bool of_key = std::exchange(key_, std::nullopt).has_value();
    if (!key_types_) return {};
    if (!input.text.empty() && std::exchange(finished_, {}) == input.text && !input.composing) {
        return {};
    }
    std::vector<Event> events = of_key ? finish_text() : std::vector<Event>();
    composition_ = input.composing ? input.text : "";
    events.emplace_back(std::move(input));
    return events;
}

std::vector<Event> Keyboard::take_text() {
    std::vector<Event> events;
    if (!method_) return events;
    for (auto& [text, composing] : method_->take_text()) {
        composition_ = composing ? text : "";
        events.emplace_back(TextInput{std::move(text), composing});
    }
    return events;
}

std::vector<Event> Keyboard::finish_text() {
    std::vector<Event> events = take_text();
    if (composition_.empty()) return events;
    // Told to reset, ibus commits the text and fcitx drops it. So it is committed here.
    events.emplace_back(TextInput{composition_});
    if (method_) {
        method_->reset();
    } else {
        finished_ = composition_;
        SDL_StopTextInput();
        if (field_) SDL_StartTextInput();
    }
    composition_.clear();
    return events;
}

void Keyboard::set_field(std::optional<Rect> field, float points_per_unit) {
    if (field) {
        field = Rect{field->x / points_per_unit, field->y / points_per_unit,
                     field->w / points_per_unit, field->h / points_per_unit};
    }
    if (std::exchange(field_, field) == field) return;
    if (!std::exchange(method_sought_, true)) method_ = platform::open_input_method();
    // A field that vanished takes its unfinished text with it.
    if (!field_ && !std::exchange(composition_, {}).empty() && method_) method_->reset();
    update_focus();
}

void Keyboard::set_window_focus(bool focused) {
    if (std::exchange(window_focused_, focused) == focused) return;
    held_code_ = 0;
    update_focus();
}

void Keyboard::update_focus() {
    if (!method_) return;
    if (!field_ || !window_focused_) return method_->focus(std::nullopt);
    SDL_Point corner{};
    if (SDL_Window* window = SDL_GetKeyboardFocus()) {
        SDL_GetWindowPosition(window, &corner.x, &corner.y);
    }
    method_->focus({{corner.x + static_cast<int>(field_->x), corner.y + static_cast<int>(field_->y),
                     static_cast<int>(field_->w), static_cast<int>(field_->h)}});
}

}  // namespace madang
