// The four forms that a window takes, their measures, and the arrangements that screens share.
#pragma once

#include <cstdint>
#include <optional>

#include "engine/gfx/geometry.hpp"

namespace madang {

// What a fingertip needs, in points.
inline constexpr float kFingertip = 44;

enum class SizeClass : std::uint8_t {
    Upright,   // A phone: under 640 points wide.
    Sideways,  // A phone on its side: under 560 high.
    Narrow,    // A small window or a tablet: under 880 wide.
    Wide,
};

// A view's measures for each size class, as in a style sheet. What is left out falls back: either
// way up to `phone`, that to `narrow`, and that to `wide`.
template <class Style>
struct ByLayout {
    Style wide;
    std::optional<Style> narrow;
    std::optional<Style> phone;
    std::optional<Style> upright;
    std::optional<Style> sideways;
};

struct Layout {
    SizeClass size_class = SizeClass::Wide;
    // From the window's edge to its content, from card to card, and within a card.
    float margin = 0;
    float gap = 0;
    float padding = 0;
    // The height of a button or a field.
    float control = 0;

    static Layout of(Rect window);

    [[nodiscard]] bool upright() const { return size_class == SizeClass::Upright; }
    [[nodiscard]] bool sideways() const { return size_class == SizeClass::Sideways; }
    [[nodiscard]] bool phone() const { return upright() || sideways(); }
    [[nodiscard]] bool wide() const { return size_class == SizeClass::Wide; }

    template <class Style = float>
    [[nodiscard]] Style pick(const ByLayout<Style>& styles) const {
        if (upright() && styles.upright) return *styles.upright;
        if (sideways() && styles.sideways) return *styles.sideways;
        if (phone() && styles.phone) return *styles.phone;
        return wide() ? styles.wide : styles.narrow.value_or(styles.wide);
    }
    // A size of type, which is two points smaller on a phone.
    [[nodiscard]] float text(float size) const { return phone() ? size - 2 : size; }

    // A side of something to press, which on a phone suits a finger.
    [[nodiscard]] float target(float side) const {
        return phone() ? std::max(side, kFingertip) : side;
    }
};

// A game's two parts: the board is looked at, and the deck lies under the thumb.
struct Split {
    Rect board;
    Rect deck;
};

// Equal cells, row by row.
struct Grid {
    Rect area;
    int columns = 1;
    int rows = 1;
    float gap = 0;

    [[nodiscard]] Rect cell(int index, int span = 1) const {
        Rect first = area.row(index / columns, rows, gap).column(index % columns, columns, gap);
        first.w += (first.w + gap) * static_cast<float>(span - 1);
        return first;
    }
};

// Where something goes that lies over a screen. On an upright phone it rises from the bottom edge,
// as wide as the window; elsewhere it floats in the middle.
class Sheet {
public:
    Sheet(Rect window, float wanted_width);

    [[nodiscard]] float width() const { return room_.w; }
    [[nodiscard]] float most_height() const { return room_.h; }
    [[nodiscard]] Rect place(float height) const;

private:
    Rect room_;
    bool rises_;
};

}  // namespace madang
