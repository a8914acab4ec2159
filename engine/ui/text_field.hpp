// One line of editable text. Only the visible part is measured, so its length costs nothing.
#pragma once

#include <vector>

#include "engine/ui/text_buffer.hpp"
#include "engine/ui/ui.hpp"

namespace madang {

class TextField {
public:
    enum class Mode : std::uint8_t {
        // Any text, through the system's input method.
        FreeText,
        // ASCII from key presses, which an input method cannot swallow. Paste, undo and, while it
        // is empty, the caret keys are left to the screen. A finger has no keys, so for a finger
        // it is FreeText.
        Keys,
    };

    struct Spec {
        std::string id;
        std::string placeholder;
        float text_size = 14;
        bool enabled = true;
        Focus focus = Focus::ByClick;
        // Underlined in the colour of danger.
        std::optional<TextRange> fault;
        // After the player changed the text.
        Action on_change;
        // Enter.
        Action on_submit;
        // Typing or a paste was refused for the limit. By default a toast says so, for free text.
        Action on_full;
        // For a screen reader; by default the placeholder.
        std::string name;
        // It takes no room until something is typed, and then lies over what is there.
        bool shy = false;
    };

    explicit TextField(Mode mode = Mode::FreeText, std::size_t limit_bytes = 4096)
        : own_mode_(mode), mode_(mode), buffer_(limit_bytes) {}

    void draw(Ui& ui, Rect rect, const Spec& spec);

    [[nodiscard]] const std::string& text() const { return buffer_.text(); }
    [[nodiscard]] TextBuffer& buffer() { return buffer_; }
    void set_text(std::string_view text) { buffer_.assign(text); }
    // An input method holds unfinished text, such as half a Hangul syllable.
    [[nodiscard]] bool composing() const { return !composition_.empty(); }

private:
    // A place where the caret can stand.
    struct Stop {
        std::size_t offset = 0;
        float x = 0;
    };

    bool edit(const KeyPress& press, const Spec& spec);
    bool move_caret(const KeyPress& press);
    bool use_shortcut(const KeyPress& press, const Spec& spec);
    void insert(std::string_view text, const Spec& spec);
    void point(const Pointer& pointer, float left);
    Control describe(Rect rect, float text_left, const Spec& spec);

    void scroll_to_caret(Ui& ui, float width, const TextStyle& style);
    std::string lay_out(Ui& ui, float width, const TextStyle& style);
    [[nodiscard]] Rect span_of(TextRange range, Rect line) const;
    void draw_composition(Ui& ui, Rect line, const TextStyle& style);
    void draw_caret(Ui& ui, Rect line, const TextStyle& style);

    Context* context_ = nullptr;  // Keys come only once it has been drawn.
    Mode own_mode_;
    Mode mode_;
    TextBuffer buffer_;
    std::string composition_;
    std::size_t first_shown_ = 0;
    std::vector<Stop> stops_;
    std::size_t drawn_caret_ = 0;
    std::optional<Instant> caret_moved_;
};

}  // namespace madang
