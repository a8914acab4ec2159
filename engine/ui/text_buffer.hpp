// The text of a field, with its caret, selection and undo. Positions are byte offsets.
#pragma once

#include <deque>
#include <string>
#include <string_view>

namespace madang {

struct TextRange {
    std::size_t begin = 0;
    std::size_t end = 0;

    [[nodiscard]] bool empty() const { return begin == end; }
    [[nodiscard]] std::size_t size() const { return end - begin; }
};

class TextBuffer {
public:
    explicit TextBuffer(std::size_t limit_bytes) : limit_(limit_bytes) {}

    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] std::size_t caret() const { return caret_; }
    [[nodiscard]] TextRange selection() const;
    [[nodiscard]] std::string selected_text() const;
    // Goes up with every change to the text.
    [[nodiscard]] unsigned revision() const { return revision_; }

    // Replaces the selection. False, with nothing changed, if the text would pass the limit.
    bool insert(std::string_view text);
    // Replaces everything, likewise.
    bool assign(std::string_view text);
    // Removes the selection, or else the text from the caret to `position`.
    void erase_to(std::size_t position);
    void undo();

    // With `selecting`, the selection's other end stays where it is.
    void move_to(std::size_t position, bool selecting = false);
    void select(TextRange range);
    // One character, or one word, from the caret.
    [[nodiscard]] std::size_t before_caret(bool by_word = false) const;
    [[nodiscard]] std::size_t after_caret(bool by_word = false) const;
    [[nodiscard]] TextRange word_at(std::size_t position) const;

private:
    struct Edit {
        TextRange inserted;
        std::string removed;
    };

    bool replace(TextRange range, std::string_view text);

    std::string text_;
    std::size_t limit_;
    std::size_t caret_ = 0;
    std::size_t anchor_ = 0;
    unsigned revision_ = 0;
    std::deque<Edit> edits_;
    std::size_t undo_bytes_ = 0;
};

}  // namespace madang
