#include "engine/ui/text_buffer.hpp"

#include <algorithm>
#include <cctype>

#include "engine/core/unicode.hpp"

namespace madang {
namespace {

constexpr std::size_t kMostEdits = 200;

bool is_word_byte(char byte) {
    const auto value = static_cast<unsigned char>(byte);
    return value >= 0x80 || std::isalnum(value) != 0;
}

}  // namespace

TextRange TextBuffer::selection() const {
    return {std::min(caret_, anchor_), std::max(caret_, anchor_)};
}

std::string TextBuffer::selected_text() const {
    return text_.substr(selection().begin, selection().size());
}

bool TextBuffer::replace(TextRange range, std::string_view text) {
    if (text_.size() - range.size() + text.size() > limit_) return false;
    if (range.empty() && text.empty()) return true;
    edits_.push_back(
        {{range.begin, range.begin + text.size()}, text_.substr(range.begin, range.size())});
    undo_bytes_ += range.size();
    while (edits_.size() > kMostEdits || undo_bytes_ > limit_) {
        undo_bytes_ -= edits_.front().removed.size();
        edits_.pop_front();
    }
    text_.replace(range.begin, range.size(), text);
    move_to(range.begin + text.size());
    ++revision_;
    return true;
}

bool TextBuffer::insert(std::string_view text) {
    return replace(selection(), text);
}

bool TextBuffer::assign(std::string_view text) {
    const bool untouched = revision_ == 0;
    const bool fits = replace({0, text_.size()}, text);
    if (untouched) edits_.clear();  // The text that a field starts with is no edit to undo.
    return fits;
}

void TextBuffer::erase_to(std::size_t position) {
    if (selection().empty()) move_to(position, true);
    insert({});
}

void TextBuffer::undo() {
    if (edits_.empty()) return;
    const Edit& last = edits_.back();
    text_.replace(last.inserted.begin, last.inserted.size(), last.removed);
    move_to(last.inserted.begin + last.removed.size());
    undo_bytes_ -= last.removed.size();
    edits_.pop_back();
    ++revision_;
}

void TextBuffer::move_to(std::size_t position, bool selecting) {
    caret_ = std::min(position, text_.size());
    if (!selecting) anchor_ = caret_;
}

void TextBuffer::select(TextRange range) {
    move_to(range.begin);
    move_to(range.end, true);
}

std::size_t TextBuffer::before_caret(bool by_word) const {
    if (!by_word) return previous_character(text_, caret_);
    std::size_t at = caret_;
    while (at > 0 && !is_word_byte(text_[at - 1])) --at;
    return word_at(at).begin;
}

std::size_t TextBuffer::after_caret(bool by_word) const {
    if (!by_word) return next_character(text_, caret_);
    std::size_t at = caret_;
    while (at < text_.size() && !is_word_byte(text_[at])) ++at;
    return word_at(at).end;
}

TextRange TextBuffer::word_at(std::size_t position) const {
    position = std::min(position, text_.size());
    TextRange word{position, position};
    while (word.begin > 0 && is_word_byte(text_[word.begin - 1])) --word.begin;
    while (word.end < text_.size() && is_word_byte(text_[word.end])) ++word.end;
    return word;
}

}  // namespace madang
