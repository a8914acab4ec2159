// Content taller than its place, moved by the wheel, the scroll bar, the keys or a finger.
#pragma once

#include "engine/ui/glide.hpp"
#include "engine/ui/ui.hpp"

namespace madang {

class ScrollView {
public:
    // The bar is drawn just right of `rect`, so leave 12 points there.
    void draw(Ui& ui, const std::string& id, Rect rect, const Body& body);
    // For content of a known height. `content` gets all of it as a rectangle, partly out of
    // sight, and may skip what lies outside `rect`.
    void draw(Ui& ui, const std::string& id, Rect rect, float height,
              const std::function<void(Rect)>& content, bool focusable = true);

    void scroll_to(float offset) { offset_ = offset; }
    void scroll_to_end() { offset_ = kFarEnd; }
    // On the next frame, scrolls as little as it takes to show this part of the content.
    void reveal(float top, float bottom) { wanted_ = {top, bottom}; }
    // Up, Down, Page Up, Page Down, Home and End; false at the end of the way.
    bool handle(const KeyPress& press);
    [[nodiscard]] float offset() const { return offset_; }

private:
    static constexpr float kFarEnd = 1e9F;

    struct Span {
        float top = 0;
        float bottom = 0;
    };

    bool scroll_by(float distance);
    bool follow(Swipe swipe, Instant now);
    void draw_bar(Ui& ui, const std::string& id, Rect rect);
    void follow_focus(Ui& ui, Rect rect, std::size_t first_control);

    float offset_ = 0;
    float range_ = 0;
    float page_ = 0;
    float grab_ = 0;
    std::optional<Span> wanted_;
    Glide glide_;
};

// Any number of equal rows, of which only the visible ones are drawn. It is one stop for Tab;
// the arrows move through it. Its rows are the controls ID.0, ID.1 and so on.
class ListView {
public:
    struct Rows {
        std::string id;
        int count = 0;
        float height = 48;
        Focus focus = Focus::ByKeys;
        std::function<void(Rect row, int index)> draw;
        std::function<void(int index)> on_open;
        // For a screen reader. A row is named by its text.
        std::string name;
    };

    void draw(Ui& ui, Rect rect, const Rows& rows);
    // The keys that move the selection, for a screen whose focus is in a search field.
    bool handle(const KeyPress& press);
    void select(int index);
    [[nodiscard]] int selected() const { return selected_; }

private:
    ScrollView scroll_;
    int selected_ = 0;
    int count_ = 0;
    int page_ = 1;
    float row_height_ = 0;
};

}  // namespace madang
