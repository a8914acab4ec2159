// The drawing interface. Coordinates are points; edges land on whole pixels, and curves, text and
// sprites are rasterised at their real size. Calls only append to a DrawList.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "engine/gfx/draw_list.hpp"

namespace madang {

class Typesetter;

enum class Align : std::uint8_t { Left, Center, Right };

// What becomes of text that is too large for its box. All three end in "…" at worst.
enum class Fit : std::uint8_t {
    Exact,   // It must fit; if not, the layout tests fail.
    Shrink,  // It may be drawn down to two thirds of its size; then as Exact.
    Elide,   // Cutting it short is fine: it is the player's or a file's text.
};

struct TextStyle {
    float size = 15;
    Weight weight = Weight::Regular;
    std::optional<Color> color;  // The canvas's ink if empty.
    Align align = Align::Left;
    Fit fit = Fit::Exact;
    bool tabular = false;

    [[nodiscard]] constexpr float line_height() const { return size * 1.45F; }
};

struct SpriteStyle {
    Color tint = kWhite;
    bool mirrored = false;
    bool upside_down = false;
};

// Something that the canvas has drawn, in words.
struct Passage {
    enum class Kind : std::uint8_t { Text, Heading, Title };

    std::string text;
    // In the window.
    Rect rect;
    Kind kind = Kind::Text;
};

class Canvas {
    struct State {
        Vec2 scale;
        Vec2 offset;
        PixelRect clip;
        float opacity = 1;
        bool listening = false;
    };

public:
    // Undoes one clip, fade, move or scale when it goes out of scope.
    class [[nodiscard]] Scope {
    public:
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope() { canvas_.state_ = saved_; }

    private:
        friend class Canvas;
        Scope(Canvas& canvas, State next) : canvas_(canvas), saved_(canvas.state_) {
            canvas.state_ = next;
        }

        Canvas& canvas_;
        State saved_;
    };

    Canvas(DrawList& list, Typesetter& typesetter, float pixels_per_point, Color ink);

    [[nodiscard]] Rect bounds() const;
    // One pixel, in points.
    [[nodiscard]] float pixel() const { return 1 / pixels_per_point_; }
    // The nearest length that is a whole number of pixels, for cells that must all be equal.
    [[nodiscard]] float snap(float points) const;

    void fill(Rect rect, Color color, float radius = 0);
    // The line lies inside `rect`.
    void outline(Rect rect, Color color, float radius, float width = 1);
    void circle(Vec2 center, float radius, Color color);
    void ring(Vec2 center, float radius, Color color, float width);
    void polygon(std::span<const Vec2> points, Color color);
    // With round ends and joins.
    void polyline(std::span<const Vec2> points, Color color, float width);
    // assets/sprites/NAME.svg, fitted into `rect` with its proportions kept. Each new size is
    // rasterised afresh, so animate with scaled() instead.
    void sprite(std::string_view name, Rect rect, SpriteStyle style = {});

    // One line, centred vertically. Returns the part of `rect` that it takes.
    Rect text(Rect rect, std::string_view text, const TextStyle& style = {});
    // Wrapped lines from the top of `rect`. Returns their height.
    float paragraph(Rect rect, std::string_view text, const TextStyle& style = {});
    float text_width(std::string_view text, const TextStyle& style = {});
    float paragraph_height(std::string_view text, float width, const TextStyle& style = {});
    // How many bytes from the start of `text` fit in `width`.
    std::size_t fitting_prefix(std::string_view text, float width, const TextStyle& style);

    Scope clipped(Rect rect);
    Scope faded(float opacity);
    Scope moved(Vec2 offset);
    // Stretches what is drawn, for the moment that a pop or a flip lasts.
    Scope scaled(Vec2 pivot, Vec2 factor);

    // Within it, all text is noted in passages(), whole and whether it is in sight or not.
    Scope listened_to();
    // Notes `text`, if there is any, in place of what is drawn within it.
    Scope read_as(Rect rect, std::string_view text, Passage::Kind kind = Passage::Kind::Text);
    [[nodiscard]] bool listening() const { return state_.listening; }
    [[nodiscard]] std::span<const Passage> passages() const { return passages_; }

    // Where `rect` lands in the window, and the part of the window that can be drawn on.
    [[nodiscard]] Rect to_window(Rect rect) const;
    [[nodiscard]] Rect visible_area() const;

private:
    [[nodiscard]] PixelRect to_pixels(Rect rect) const;
    [[nodiscard]] int to_pixels(float length) const;
    [[nodiscard]] int room_in_pixels(float width) const;
    [[nodiscard]] Font font_for(const TextStyle& style) const;
    void note(Rect rect, std::string_view text, Passage::Kind kind = Passage::Kind::Text);
    void add(DrawCommand command);
    void add_box(PixelRect target, Color color, float radius, float stroke);
    void add_picture(DrawCommand command, Vec2 origin);
    void add_shape(std::span<const Vec2> points, Color color, float stroke);
    Rect add_line(Rect rect, std::string line, Font font, const TextStyle& style);

    DrawList& list_;
    Typesetter& typesetter_;
    float pixels_per_point_;
    Color ink_;
    State state_;
    std::vector<Passage> passages_;
};

}  // namespace madang
