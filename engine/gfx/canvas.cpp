#include "engine/gfx/canvas.hpp"

#include <fmt/core.h>

#include "engine/core/unicode.hpp"
#include "engine/gfx/typesetter.hpp"

namespace madang {
namespace {

// Inter's capitals, as a share of the font size. Text is centred on them.
constexpr float kCapHeight = 0.727F;
// Forgives the rounding of a width that was measured, added to and subtracted from.
constexpr float kSlack = 0.05F;

int rounded(float value) {
    return static_cast<int>(std::floor(std::clamp(value, -1e8F, 1e8F) + 0.5F));
}

float real(int value) {
    return static_cast<float>(value);
}

}  // namespace

Canvas::Canvas(DrawList& list, Typesetter& typesetter, float pixels_per_point, Color ink)
    : list_(list),
      typesetter_(typesetter),
      pixels_per_point_(pixels_per_point),
      ink_(ink),
      state_{.scale = {1, 1}, .clip = {0, 0, list.width, list.height}} {}

Rect Canvas::bounds() const {
    return {0, 0, real(list_.width) * pixel(), real(list_.height) * pixel()};
}

float Canvas::snap(float points) const {
    return real(to_pixels(points)) * pixel();
}

Rect Canvas::to_window(Rect rect) const {
    return {rect.x * state_.scale.x + state_.offset.x, rect.y * state_.scale.y + state_.offset.y,
            rect.w * state_.scale.x, rect.h * state_.scale.y};
}

Rect Canvas::visible_area() const {
    const PixelRect clip = state_.clip;
    return {real(clip.x) * pixel(), real(clip.y) * pixel(), real(clip.w) * pixel(),
            real(clip.h) * pixel()};
}

int Canvas::to_pixels(float length) const {
    return rounded(length * pixels_per_point_);
}

int Canvas::room_in_pixels(float width) const {
    return to_pixels(width + kSlack);
}

PixelRect Canvas::to_pixels(Rect rect) const {
    rect = to_window(rect);
    const int left = to_pixels(rect.x);
    const int top = to_pixels(rect.y);
    return {left, top, to_pixels(rect.right()) - left, to_pixels(rect.bottom()) - top};
}

void Canvas::note(Rect rect, std::string_view text, Passage::Kind kind) {
    if (listening() && !trim(text).empty())
        passages_.push_back({std::string(text), to_window(rect), kind});
}

void Canvas::add(DrawCommand command) {
    command.clip = state_.clip;
    command.color = command.color.faded(state_.opacity);
    if (command.color.a > 0 && !command.visible().empty()) {
        list_.commands.push_back(std::move(command));
    }
}

void Canvas::add_box(PixelRect target, Color color, float radius, float stroke) {
    const int half = std::max(0, std::min(target.w, target.h) / 2);
    const int line = stroke > 0 ? std::max(1, to_pixels(stroke)) : 0;
    const float zoom = std::max(state_.scale.x, state_.scale.y);
    add({.target = target,
         .color = color,
         .radius = std::clamp(to_pixels(radius * zoom), 0, half),
         .stroke = line < half ? line : 0});
}

void Canvas::fill(Rect rect, Color color, float radius) {
    add_box(to_pixels(rect), color, radius, 0);
}

void Canvas::outline(Rect rect, Color color, float radius, float width) {
    add_box(to_pixels(rect), color, radius, width);
}

void Canvas::circle(Vec2 center, float radius, Color color) {
    ring(center, radius, color, 0);
}

void Canvas::ring(Vec2 center, float radius, Color color, float width) {
    // Rounding the edges one by one could make it an oval.
    const Rect box = to_window(Rect::around(center, 2 * radius, 2 * radius));
    const PixelRect target{to_pixels(box.x), to_pixels(box.y), to_pixels(box.w), to_pixels(box.h)};
    add_box(target, color, radius + 1, width);
}

void Canvas::add_picture(DrawCommand command, Vec2 origin) {
    const Rect box = to_window({origin.x, origin.y, 0, 0});
    command.target = {to_pixels(box.x), to_pixels(box.y),
                      rounded(real(command.width) * state_.scale.x),
                      rounded(real(command.height) * state_.scale.y)};
    add(std::move(command));
}

void Canvas::add_shape(std::span<const Vec2> points, Color color, float stroke) {
    if (points.size() < 2) return;
    const auto [left, right] = std::ranges::minmax(points, {}, &Vec2::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &Vec2::y);
    const float margin = stroke / 2 + 2 * pixel();
    const Vec2 origin{snap(left.x - margin), snap(top.y - margin)};
    const int width = to_pixels(right.x + margin - origin.x);
    const int height = to_pixels(bottom.y + margin - origin.y);

    std::string svg = fmt::format(R"(<svg width="{}" height="{}"><path d="M)", width, height);
    for (const Vec2 point : points) {
        const Vec2 at = (point - origin) * pixels_per_point_;
        svg += fmt::format("{:.2f} {:.2f} ", at.x, at.y);
    }
    svg += stroke > 0 ? fmt::format(R"(" fill="none" stroke="#fff" stroke-width="{:.2f}" )"
                                    R"(stroke-linecap="round" stroke-linejoin="round"/></svg>)",
                                    stroke * pixels_per_point_)
                      : R"(Z" fill="#fff"/></svg>)";
    add_picture({.kind = DrawCommand::Kind::Shape,
                 .color = color,
                 .content = std::move(svg),
                 .width = width,
                 .height = height},
                origin);
}

void Canvas::polygon(std::span<const Vec2> points, Color color) {
    add_shape(points, color, 0);
}

void Canvas::polyline(std::span<const Vec2> points, Color color, float width) {
    add_shape(points, color, width);
}

void Canvas::sprite(std::string_view name, Rect rect, SpriteStyle style) {
    add_picture({.kind = DrawCommand::Kind::Sprite,
                 .color = style.tint,
                 .content = std::string(name),
                 .width = to_pixels(rect.w),
                 .height = to_pixels(rect.h),
                 .mirrored = style.mirrored,
                 .upside_down = style.upside_down},
                rect.origin());
}

Font Canvas::font_for(const TextStyle& style) const {
    return {std::max(1, to_pixels(style.size)), style.weight, style.tabular};
}

Rect Canvas::add_line(Rect rect, std::string line, Font font, const TextStyle& style) {
    const int width = typesetter_.width(line, font);
    const float spare = rect.w - real(width) * pixel();
    const float left = rect.x + spare * real(static_cast<int>(style.align)) / 2;
    const float baseline = rect.center().y + real(font.pixels) * kCapHeight / 2 * pixel();
    add_picture({.kind = DrawCommand::Kind::Text,
                 .color = style.color.value_or(ink_),
                 .content = std::move(line),
                 .font = font,
                 .width = width,
                 .height = font.height()},
                {left, baseline - real(font.ascent()) * pixel()});
    return {left, rect.y, real(width) * pixel(), rect.h};
}

Rect Canvas::text(Rect rect, std::string_view text, const TextStyle& style) {
    Font font = font_for(style);
    const int room = room_in_pixels(rect.w);
    if (style.fit == Fit::Shrink) {
        const int smallest = (font.pixels * 2 + 2) / 3;
        const std::size_t fits =
            typesetter_.fitting_prefix(text, {smallest, font.weight, font.tabular}, room);
        if (fits < text.size()) font.pixels = smallest;
        while (font.pixels > smallest && typesetter_.width(text, font) > room) --font.pixels;
    }
    std::string line = typesetter_.elide(text, font, room);
    if (line != text && style.fit != Fit::Elide) list_.overflows.emplace_back(text.substr(0, 200));
    rect = add_line(rect, std::move(line), font, style);
    note(rect, text);
    return rect;
}

float Canvas::paragraph(Rect rect, std::string_view text, const TextStyle& style) {
    const Font font = font_for(style);
    const int room = room_in_pixels(rect.w);
    const auto& lines = typesetter_.wrap(text, font, room);
    const float step = style.line_height();
    const auto most = static_cast<std::size_t>(std::clamp(rect.h / step + 0.2F, 1.F, 1e8F));
    const std::size_t shown = std::min(lines.size(), most);
    if (shown < lines.size() && style.fit != Fit::Elide) {
        list_.overflows.emplace_back(text.substr(0, 200));
    }
    note({rect.x, rect.y, rect.w, step * static_cast<float>(shown)}, text);
    for (std::size_t i = 0; i < shown; ++i) {
        const Rect row = rect.cut_top(step);
        if (to_pixels(row).overlap(state_.clip).empty()) continue;
        const bool cut = i + 1 == shown && shown < lines.size();
        add_line(row, cut ? typesetter_.elide(lines[i] + " " + lines[i + 1], font, room) : lines[i],
                 font, style);
    }
    return step * static_cast<float>(shown);
}

float Canvas::text_width(std::string_view text, const TextStyle& style) {
    return real(typesetter_.width(text, font_for(style))) * pixel();
}

float Canvas::paragraph_height(std::string_view text, float width, const TextStyle& style) {
    const auto& lines = typesetter_.wrap(text, font_for(style), room_in_pixels(width));
    return style.line_height() * static_cast<float>(lines.size());
}

std::size_t Canvas::fitting_prefix(std::string_view text, float width, const TextStyle& style) {
    return typesetter_.fitting_prefix(text, font_for(style), room_in_pixels(width));
}

Canvas::Scope Canvas::clipped(Rect rect) {
    State next = state_;
    next.clip = state_.clip.overlap(to_pixels(rect));
    return {*this, next};
}

Canvas::Scope Canvas::listened_to() {
    State next = state_;
    next.listening = true;
    return {*this, next};
}

Canvas::Scope Canvas::read_as(Rect rect, std::string_view text, Passage::Kind kind) {
    note(rect, text, kind);
    State next = state_;
    next.listening = false;
    return {*this, next};
}

Canvas::Scope Canvas::faded(float opacity) {
    State next = state_;
    next.opacity *= opacity;
    return {*this, next};
}

Canvas::Scope Canvas::moved(Vec2 offset) {
    State next = state_;
    next.offset = to_window({offset.x, offset.y, 0, 0}).origin();
    return {*this, next};
}

Canvas::Scope Canvas::scaled(Vec2 pivot, Vec2 factor) {
    State next = state_;
    next.scale = {state_.scale.x * factor.x, state_.scale.y * factor.y};
    next.offset = to_window({pivot.x * (1 - factor.x), pivot.y * (1 - factor.y), 0, 0}).origin();
    return {*this, next};
}

}  // namespace madang
