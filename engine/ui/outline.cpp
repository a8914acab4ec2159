#include "engine/ui/outline.hpp"

#include <algorithm>

namespace madang {
namespace {

using platform::OutlineItem;

// In bytes. A comment or a field may hold megabytes.
constexpr std::size_t kLongestReading = 20'000;

std::string readable(const std::string& text) {
    std::size_t end = std::min(text.size(), kLongestReading);
    while (end < text.size() && (text[end] & 0xC0) == 0x80) ++end;
    return text.substr(0, end);
}

Role role_of(Passage::Kind kind) {
    if (kind == Passage::Kind::Title) return Role::Title;
    return kind == Passage::Kind::Heading ? Role::Heading : Role::Text;
}

bool holds(const PlacedControl& control, const Passage& passage) {
    const Role role = control.spoken.role;
    return role != Role::Area && role != Role::Silent &&
           control.rect.contains(passage.rect.center());
}

}  // namespace

void fill_outline(platform::Outline& outline, const ControlSet& controls, const Canvas& canvas) {
    const auto add = [&](OutlineItem item, Rect rect) {
        const auto pixels = [&](float points) { return static_cast<int>(points / canvas.pixel()); };
        item.x = pixels(rect.x);
        item.y = pixels(rect.y);
        item.width = pixels(rect.w);
        item.height = pixels(rect.h);
        outline.items.push_back(std::move(item));
    };
    const std::span<const Passage> passages = canvas.passages();
    const std::span<const PlacedControl> all = controls.all();
    std::size_t next = 0;
    // A passage's id follows the control before it, so that a reader keeps its place.
    const auto add_passages = [&](std::size_t end, const PlacedControl* after) {
        const std::size_t first = next;
        const std::size_t owner = outline.items.size() - 1;
        for (; next < end; ++next) {
            const Passage& passage = passages[next];
            if (after == nullptr || !holds(*after, passage)) {
                add({.id = (after ? after->id : "") + "/" + std::to_string(next - first),
                     .role = role_of(passage.kind),
                     .name = readable(passage.text)},
                    passage.rect);
            } else if (after->spoken.name.empty()) {
                std::string& name = outline.items[owner].name;
                name += (name.empty() ? "" : ", ") + readable(passage.text);
            }
        }
    };
    const PlacedControl* previous = nullptr;
    for (const PlacedControl& control : all) {
        add_passages(control.passages_before, previous);
        previous = &control;
        const Spoken& spoken = control.spoken;
        if (spoken.role == Role::Silent) continue;
        add({control.id, spoken.role, spoken.name, readable(spoken.value), spoken.on,
             control.enabled},
            control.rect);
    }
    add_passages(passages.size(), previous);
    std::ranges::stable_partition(outline.items,
                                  [](const OutlineItem& item) { return item.role == Role::Title; });
    if (const PlacedControl* focused = controls.focused()) {
        outline.focus =
            controls.find(focused->spoken.cursor) ? focused->spoken.cursor : focused->id;
    }
}

}  // namespace madang
