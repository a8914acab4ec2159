#include "games/chess/scene/analysis/move_layout.hpp"

#include <ranges>
#include <unordered_map>

#include "engine/core/unicode.hpp"
#include "games/chess/notation/annotation.hpp"
#include "games/chess/notation/pgn_writer.hpp"
#include "games/chess/notation/san.hpp"

namespace madang::chess {
namespace {

using enum MoveListItem::Kind;

constexpr float kNumberWidth = 40;
constexpr float kMovePadding = 4;
// In bytes. A longer comment is laid out a line at a time, so that a frame draws only what shows.
constexpr std::size_t kLongestParagraph = 4'000;
constexpr std::size_t kMostGlyphs = 3;

class Typist {
public:
    Typist(Canvas& canvas, const GameTree& game, float width, float move_row)
        : canvas_(canvas), game_(game), width_(width), move_row_(move_row) {}

    MoveLayout run() {
        const auto line = game_.main_line();
        if (!line.empty()) widen_numbers(game_.position_before(line.back()).move_number());
        comment(game_.node(kRootNode).annotation.comment, 0);
        for (const NodeId id : line) {
            comment(game_.node(id).annotation.comment_before, 0);
            main_move(id);
            comment(game_.node(id).annotation.comment, 0);
            variations(id, 1);
        }
        end_row();
        if (game_.result() != Result::Unfinished) {
            add({FinalScore,
                 {0, y_, width_, move_row_},
                 std::string(result_token(game_.result()))});
            end_row();
        }
        return {std::move(items_), y_};
    }

private:
    static float indent(int depth) {
        return MoveLayout::kIndent *
               static_cast<float>(std::min(depth, MoveLayout::kDeepestIndent));
    }

    [[nodiscard]] std::string move_text(NodeId id) const {
        std::string text = to_san(game_.position_before(id), game_.node(id).move);
        for (const Nag nag : game_.node(id).annotation.nags | std::views::take(kMostGlyphs)) {
            text += nag_symbol(nag);
        }
        return text;
    }

    void widen_numbers(int largest) {
        const std::string zeros(std::to_string(largest).size(), '0');
        number_width_ = std::max(
            kNumberWidth, std::ceil(canvas_.text_width(zeros, kNumberText)) + 3 * kMovePadding);
    }

    void add(MoveListItem item) {
        x_ = item.rect.right();
        row_height_ = item.rect.h;
        items_.push_back(std::move(item));
    }

    void end_row() {
        y_ += std::exchange(row_height_, 0);
        x_ = 0;
    }

    void main_move(NodeId id) {
        const Position& before = game_.position_before(id);
        const float cell = (width_ - number_width_) / 2;
        if (before.turn() == Color::White) end_row();
        if (x_ == 0) {
            add({Number, {0, y_, number_width_, move_row_}, std::to_string(before.move_number())});
            if (before.turn() == Color::Black) add({Gap, {x_, y_, cell, move_row_}, "…"});
        }
        add({MainMove, {x_, y_, cell, move_row_}, move_text(id), id});
    }

    void comment(const std::string& text, int depth) {
        if (text.empty()) return;
        end_row();
        std::string shown = printable(text, text.size());
        const float left = indent(depth) + kMovePadding;
        if (shown.size() > kLongestParagraph) return comment_lines(shown, left, depth);
        const float height = canvas_.paragraph_height(shown, width_ - left, kCommentText);
        add({Comment,
             {left, y_, width_ - left, std::ceil(height) + 6},
             std::move(shown),
             kRootNode,
             depth});
        end_row();
    }

    void comment_lines(std::string_view text, float left, int depth) {
        while (!text.empty()) {
            const std::size_t end = line_end(text, width_ - left);
            add({CommentLine,
                 {left, y_, width_ - left, kCommentText.line_height()},
                 std::string(trim(text.substr(0, end))),
                 kRootNode,
                 depth});
            end_row();
            text.remove_prefix(end);
        }
        y_ = std::ceil(y_) + kMovePadding;
    }

    // Adds up the characters' widths: measuring a megabyte word by word would take seconds.
    std::size_t line_end(std::string_view text, float room) {
        std::size_t after_space = 0;
        std::size_t end = 0;
        while (end < text.size()) {
            const std::size_t next = next_character(text, end);
            room -= width_of(text.substr(end, next - end));
            if (text[end] == ' ') after_space = next;
            if (room < 0 && end > 0) return after_space > 0 ? after_space : end;
            end = next;
        }
        return end;
    }

    float width_of(std::string_view character) {
        const auto [entry, is_new] = character_widths_.try_emplace(std::string(character));
        if (is_new) entry->second = canvas_.text_width(character, kCommentText);
        return entry->second;
    }

    // The alternatives to `id`, which continues its line.
    void variations(NodeId id, int depth) {
        for (const NodeId first :
             game_.node(game_.node(id).parent).children | std::views::drop(1)) {
            end_row();
            side_move(first, depth);
            for (NodeId last = first; !game_.node(last).children.empty();) {
                last = game_.node(last).children.front();
                side_move(last, depth);
                variations(last, depth + 1);
            }
            end_row();
        }
    }

    void side_move(NodeId id, int depth) {
        comment(game_.node(id).annotation.comment_before, depth);
        const Position& before = game_.position_before(id);
        const bool numbered = x_ == 0 || before.turn() == Color::White;
        std::string text = (numbered ? move_number_label(before) + ' ' : "") + move_text(id);
        const float width =
            std::ceil(canvas_.text_width(text, kVariationText)) + (2 * kMovePadding);
        if (x_ + width > width_) end_row();
        add({SideMove,
             {std::max(x_, indent(depth)), y_, width, move_row_ - 6},
             std::move(text),
             id,
             depth});
        comment(game_.node(id).annotation.comment, depth);
    }

    Canvas& canvas_;
    const GameTree& game_;
    float width_;
    float move_row_;
    float number_width_ = kNumberWidth;
    std::unordered_map<std::string, float> character_widths_;
    std::vector<MoveListItem> items_;
    float x_ = 0;
    float y_ = kMovePadding;
    float row_height_ = 0;
};

}  // namespace

MoveLayout lay_out_moves(Canvas& canvas, const GameTree& game, float width, float move_row) {
    return Typist(canvas, game, width, move_row).run();
}

}  // namespace madang::chess
