// Layout is done in points, which the canvas turns into pixels, by cutting pieces off rectangles.
#pragma once

#include <algorithm>
#include <cmath>

namespace madang {

struct Vec2 {
    float x = 0;
    float y = 0;

    constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    constexpr Vec2 operator*(float factor) const { return {x * factor, y * factor}; }
    constexpr bool operator==(const Vec2&) const = default;
    [[nodiscard]] float length() const { return std::hypot(x, y); }
};

constexpr float mix(float from, float to, float t) {
    return from + (to - from) * t;
}

constexpr Vec2 mix(Vec2 from, Vec2 to, float t) {
    return from + (to - from) * t;
}

struct Rect {
    float x = 0;
    float y = 0;
    float w = 0;
    float h = 0;

    static constexpr Rect around(Vec2 center, float width, float height) {
        return {center.x - width / 2, center.y - height / 2, width, height};
    }

    [[nodiscard]] constexpr float right() const { return x + w; }
    [[nodiscard]] constexpr float bottom() const { return y + h; }
    [[nodiscard]] constexpr Vec2 origin() const { return {x, y}; }
    [[nodiscard]] constexpr Vec2 center() const { return {x + w / 2, y + h / 2}; }
    [[nodiscard]] constexpr bool empty() const { return w <= 0 || h <= 0; }
    [[nodiscard]] constexpr bool contains(Vec2 point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
    constexpr bool operator==(const Rect&) const = default;

    [[nodiscard]] constexpr Rect inset(float dx, float dy) const {
        return {x + dx, y + dy, w - 2 * dx, h - 2 * dy};
    }
    [[nodiscard]] constexpr Rect inset(float margin) const { return inset(margin, margin); }
    [[nodiscard]] constexpr Rect moved(Vec2 by) const { return {x + by.x, y + by.y, w, h}; }
    // A rectangle of this size with the same centre.
    [[nodiscard]] constexpr Rect centered(float width, float height) const {
        return around(center(), width, height);
    }
    [[nodiscard]] constexpr Rect overlap(Rect other) const {
        const float left = std::max(x, other.x);
        const float top = std::max(y, other.y);
        return {left, top, std::max(0.F, std::min(right(), other.right()) - left),
                std::max(0.F, std::min(bottom(), other.bottom()) - top)};
    }

    // One of `count` equal parts, `gap` apart.
    [[nodiscard]] constexpr Rect column(int index, int count, float gap = 0) const {
        const float step = (w + gap) / static_cast<float>(count);
        return {x + step * static_cast<float>(index), y, step - gap, h};
    }
    [[nodiscard]] constexpr Rect row(int index, int count, float gap = 0) const {
        const float step = (h + gap) / static_cast<float>(count);
        return {x, y + step * static_cast<float>(index), w, step - gap};
    }

    // Each removes a strip, and a `gap` after it, from this rectangle and returns the strip.
    constexpr Rect cut_top(float height, float gap = 0) {
        const Rect strip{x, y, w, height};
        y += height + gap;
        h -= height + gap;
        return strip;
    }
    constexpr Rect cut_bottom(float height, float gap = 0) {
        h -= height + gap;
        return {x, bottom() + gap, w, height};
    }
    constexpr Rect cut_left(float width, float gap = 0) {
        const Rect strip{x, y, width, h};
        x += width + gap;
        w -= width + gap;
        return strip;
    }
    constexpr Rect cut_right(float width, float gap = 0) {
        w -= width + gap;
        return {right() + gap, y, width, h};
    }
};

struct PixelRect {
    int x = 0;
    int y = 0;
    int w = 0;
    int h = 0;

    [[nodiscard]] constexpr int right() const { return x + w; }
    [[nodiscard]] constexpr int bottom() const { return y + h; }
    [[nodiscard]] constexpr bool empty() const { return w <= 0 || h <= 0; }
    [[nodiscard]] constexpr PixelRect overlap(PixelRect other) const {
        const int left = std::max(x, other.x);
        const int top = std::max(y, other.y);
        return {left, top, std::min(right(), other.right()) - left,
                std::min(bottom(), other.bottom()) - top};
    }
    constexpr bool operator==(const PixelRect&) const = default;
};

}  // namespace madang
