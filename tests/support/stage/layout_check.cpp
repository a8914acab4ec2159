#include "tests/support/stage/layout_check.hpp"

#include <fmt/format.h>
#include <set>

#include "engine/core/scan.hpp"
#include "engine/core/unicode.hpp"
#include "engine/ui/screen.hpp"

namespace madang::testing {
namespace {

using Kind = DrawCommand::Kind;

// The height of the capitals: the part of a line that no other text may touch.
PixelRect ink_of(const DrawCommand& text) {
    const int capitals = text.font.pixels * 7 / 10;
    const PixelRect ink{text.target.x + 1, text.target.y + text.font.ascent() - capitals,
                        text.target.w - 2, capitals};
    return ink.overlap(text.clip);
}

bool hides(const DrawCommand& command, PixelRect area) {
    return command.kind == Kind::Box && command.stroke == 0 && command.color.a > 200 &&
           command.visible().overlap(area) == area;
}

void check_text(App& app, std::size_t index, std::vector<std::string>& faults) {
    const DrawList& picture = app.picture();
    const DrawCommand& text = picture.commands[index];
    const PixelRect window{0, 0, picture.width, picture.height};
    if (!app.typesetter().covers(text.content)) faults.push_back("no glyph: " + text.content);
    if (text.clip == window && text.target.overlap(window) != text.target) {
        faults.push_back("outside the window: " + text.content);
    }
    // Only a text field moves its text sideways, and it is one line high.
    const bool in_view = text.clip != window && text.clip.h > 3 * text.target.h;
    if (in_view && (text.target.x < text.clip.x ||
                    text.target.x + text.target.w > text.clip.x + text.clip.w)) {
        faults.push_back("cut off at the side: " + text.content);
    }
    for (std::size_t later = index + 1; later < picture.commands.size(); ++later) {
        const DrawCommand& other = picture.commands[later];
        const PixelRect shared = ink_of(text).overlap(ink_of(other));
        if (other.kind != Kind::Text || shared.empty()) continue;
        const auto between = std::span(picture.commands).subspan(index, later - index);
        if (std::ranges::none_of(between, [&](const auto& c) { return hides(c, shared); })) {
            faults.push_back("overlap: " + text.content + " / " + other.content);
        }
    }
}

// Keys, days and moves stand in rows as long as the screen is wide, so they may be narrow, and
// lines of moves are as low as their text.
bool is_too_small(const PlacedControl& control) {
    if (!control.on_press || control.spoken.role == Role::Silent) return false;
    const auto is = [&](std::string_view start) { return control.id.starts_with(start); };
    const bool line = is("node.") || is("line.") || is("best");
    const bool square = is("day.") || is("promote.");
    return control.rect.w < 26 || control.rect.h < (line ? 22 : square ? 36 : kFingertip - 0.5F);
}

void check_outline(App& app, std::vector<std::string>& faults) {
    const platform::Outline outline = app.outline();
    for (const platform::OutlineItem& item : outline.items) {
        if (trim(item.name).empty()) faults.push_back("no name: " + item.id);
        if (item.role == Role::Field || item.name.size() > 1 || std::isalnum(item.name[0]) != 0)
            continue;
        if (item.role < Role::Area) faults.push_back("named by a mark alone: " + item.id);
    }
}

void check_controls(App& app, std::vector<std::string>& faults) {
    const auto* screen = dynamic_cast<const Screen*>(app.context().scenes.top());
    if (screen == nullptr) return;
    const float scale = app.window().pixels_per_point();
    const Rect window{0, 0, static_cast<float>(app.picture().width) / scale,
                      static_cast<float>(app.picture().height) / scale};
    std::set<std::string> ids;
    for (const PlacedControl& control : screen->controls().all()) {
        if (!ids.insert(control.id).second) faults.push_back("two controls are " + control.id);
        if (control.intangible) continue;
        if (Layout::of(window).phone() && is_too_small(control)) {
            faults.push_back(fmt::format("too small for a finger: {} ({:.0f}x{:.0f})", control.id,
                                         control.rect.w, control.rect.h));
        }
        // A view scrolls up and down only, so nothing excuses a control at its side.
        const Rect room = control.clip.overlap(window);
        const Rect rect = control.rect;
        const bool scrolls = control.clip.h < window.h - 1;
        if (!room.empty() && (rect.x < room.x - 1 || rect.right() > room.right() + 1)) {
            faults.push_back("control cut off at the side: " + control.id);
        } else if (!scrolls && rect.overlap(window).h < rect.h - 1) {
            faults.push_back("control outside the window: " + control.id);
        }
    }
}

}  // namespace

std::vector<std::string> find_layout_faults(App& app) {
    std::vector<std::string> faults;
    for (const std::string& text : app.picture().overflows) faults.push_back("overflow: " + text);
    for (std::size_t i = app.top_scene_start(); i < app.picture().commands.size(); ++i) {
        if (app.picture().commands[i].kind == Kind::Text) check_text(app, i, faults);
    }
    check_controls(app, faults);
    check_outline(app, faults);
    return faults;
}

}  // namespace madang::testing
