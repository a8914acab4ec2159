#include "games/chess/notation/movetext.hpp"

#include <utility>

#include "engine/core/scan.hpp"
#include "engine/core/unicode.hpp"
#include "games/chess/notation/annotation.hpp"
#include "games/chess/notation/typography.hpp"

namespace madang::chess {
namespace {

using Token = PgnToken::Kind;
using Fault = PgnFault::Kind;
using Step = tl::expected<void, PgnError::Cause>;

Step failure(Fault kind, std::string_view text = {}) {
    return tl::unexpected(PgnFault{kind, printable(text)});
}

bool ends_game(const PgnToken& token) {
    if (token.kind == Token::Word) return looks_like_fen(token.text);
    // A broken tag still opens the next game; anything else in brackets is this game's fault.
    if (token.kind == Token::BadTag) return token.text.find('"') != std::string::npos;
    return token.kind == Token::End || token.kind == Token::Tag;
}

// "12.", "12...", "12" and "..." go; the zero of "0-0" stays.
std::string_view without_move_number(std::string_view word) {
    const std::size_t digits = std::min(word.size(), word.find_first_not_of("0123456789"));
    if (digits < word.size() && word[digits] != '.') return word;
    if (word == "00" || word == "000") return word;
    return word.substr(std::min(word.size(), word.find_first_not_of('.', digits)));
}

// Where the glyphs at the end of "Nf3+!?" or "Nf3±" begin.
std::size_t glyphs_start(std::string_view word) {
    const auto is_glyph = [](char c) { return c == '!' || c == '?' || !is_ascii(c); };
    const auto marks =
        static_cast<std::size_t>(std::ranges::find_if(word, is_glyph) - word.begin());
    for (const std::string_view verdict : {"+/-", "-/+", "+/=", "=/+", "+-", "-+", "+=", "=+"}) {
        if (word.ends_with(verdict)) return std::min(marks, word.size() - verdict.size());
    }
    // A novelty, "Nf3N", unless it is the pawn's "e8N" or "e8=N".
    const bool by_piece =
        word.size() > 3 && std::string_view("KQRBN").find(word[0]) != std::string_view::npos;
    return by_piece && word.ends_with('N') ? std::min(marks, word.size() - 1) : marks;
}

bool is_pass(std::string_view word) {
    return word == "--" || word == "Z0" || word == "0000" || word == "@@@@";
}

bool looks_like_move(std::string_view word) {
    if (std::ranges::none_of(word, is_digit)) return false;
    const auto move = parse_move(Position(), without_move_number(word));
    return move || move.error().kind != MoveError::Kind::Unreadable;
}

class MovetextReader {
public:
    explicit MovetextReader(GameTree& game) : game_(game) {}

    [[nodiscard]] bool finished() const { return finished_; }
    [[nodiscard]] bool has_moves() const { return game_.id_limit() > 1; }
    [[nodiscard]] std::ptrdiff_t depth() const { return std::ssize(resume_at_); }
    [[nodiscard]] const Position& position() const { return game_.node(current_).position; }

    Step read(const PgnToken& token) {
        if (ends_game(token)) return finish_without_result();
        switch (token.kind) {
        case Token::Word: return read_words(token.text);
        case Token::Comment: read_comment(token.text); return {};
        case Token::OpenVariation: return open_variation();
        case Token::CloseVariation: return close_variation();
        case Token::BadTag: return failure(Fault::BadTag, token.text);
        default: return failure(Fault::UnclosedComment);
        }
    }

private:
    Step read_words(std::string_view text) {
        const std::string plain = plain_notation(text);
        std::string_view rest = plain;
        for (auto word = take_word(rest); !word.empty() && !finished_; word = take_word(rest)) {
            if (Step step = read_word(word); !step) return step;
        }
        return {};
    }

    Step read_word(std::string_view word) {
        if (const auto result = parse_result(word)) return read_result(*result);
        const std::size_t mate = word.find('#');
        if (mate != std::string_view::npos && parse_result(word.substr(mate + 1))) {
            return read_word(word.substr(0, mate)).and_then([&] {
                return read_word(word.substr(mate + 1));
            });
        }
        if (word.starts_with('$')) return read_numeric_glyph(word);
        if (!is_pass(word)) word = without_move_number(word);
        if (word.empty() || word == "e.p." || word == "ep") return {};
        if (is_pass(word)) return play(Move{});
        if (!has_square_or_castling(word)) return read_glyphs(word);

        const std::size_t split = glyphs_start(word);
        const auto move = parse_move(position(), word.substr(0, split == 0 ? word.size() : split));
        if (!move) return tl::unexpected(move.error());
        return play(*move).and_then([&] { return read_glyphs(word.substr(split)); });
    }

    static bool has_square_or_castling(std::string_view word) {
        return std::ranges::any_of(word,
                                   [](char c) { return is_digit(c) || c == 'O' || c == 'o'; });
    }

    Step play(Move move) {
        if (move.is_null() && position().in_check()) return failure(Fault::PassInCheck);
        if (game_.id_limit() > kMaxGameMoves) return failure(Fault::TooManyMoves);
        current_ = game_.append(current_, move);
        if (opening_variation_)
            game_.annotation(current_).comment_before = std::exchange(preface_, {});
        opening_variation_ = false;
        return {};
    }

    void add_glyph(Nag nag) {
        // A glyph describes the move before it; with none there, it has nothing to describe.
        if (current_ == kRootNode || opening_variation_) return;
        std::vector<Nag>& nags = game_.annotation(current_).nags;
        if (std::ranges::count(nags, nag) == 0) nags.push_back(nag);
    }

    Step read_numeric_glyph(std::string_view word) {
        const auto nag = parse_number<Nag>(word.substr(1));
        if (!nag) return failure(Fault::BadGlyph, word);
        add_glyph(*nag);
        return {};
    }

    // A judgement of the move, of the position, or both: "!?", "±", "!+-".
    Step read_glyphs(std::string_view text) {
        const std::size_t marks = std::min(text.size(), text.find_first_not_of("!?"));
        if (marks > 0)
            add_glyph(*parse_nag_symbol(text.substr(0, std::min<std::size_t>(marks, 2))));
        const std::string_view rest = text.substr(marks);
        if (const auto nag = parse_nag_symbol(rest)) {
            add_glyph(*nag);
        } else if (rest.find_first_not_of("+#") != std::string_view::npos) {
            return tl::unexpected(MoveError{MoveError::Kind::Unreadable, printable(text), {}, {}});
        }
        return {};
    }

    void read_comment(std::string_view text) {
        if (opening_variation_) {
            append_words(preface_, text);
        } else {
            add_comment(game_.annotation(current_), text);
        }
    }

    Step open_variation() {
        if (current_ == kRootNode || opening_variation_)
            return failure(Fault::VariationWithoutMove);
        if (resume_at_.size() == kMaxVariationDepth) return failure(Fault::TooDeep);
        resume_at_.push_back(current_);
        current_ = game_.node(current_).parent;
        opening_variation_ = true;
        return {};
    }

    Step close_variation() {
        if (resume_at_.empty()) return failure(Fault::UnopenedVariation);
        current_ = resume_at_.back();
        resume_at_.pop_back();
        opening_variation_ = false;
        read_comment(std::exchange(preface_, {}));
        return {};
    }

    Step read_result(Result result) {
        if (!resume_at_.empty()) return {};  // Annotators quote other games, results and all.
        if (result != Result::Unfinished) game_.set_result(result);
        finished_ = true;
        return {};
    }

    Step finish_without_result() {
        if (!resume_at_.empty()) return failure(Fault::UnclosedVariation);
        const auto outcome = outcome_on_board(position());
        if (outcome && game_.result() == Result::Unfinished) game_.set_result(outcome->result);
        finished_ = true;
        return {};
    }

    GameTree& game_;
    NodeId current_ = kRootNode;
    std::vector<NodeId> resume_at_;  // For each open variation, the move that it replaces.
    bool opening_variation_ = false;
    std::string preface_;  // The comment before a variation's first move.
    bool finished_ = false;
};

// Returns whether it passed a move, which tells a game without tags from mere prose.
bool skip_to_next_game(PgnLexer& lexer, std::ptrdiff_t open_variations) {
    bool passed_move = false;
    for (bool ended = false; !ended && !ends_game(lexer.token()); lexer.advance()) {
        const PgnToken& token = lexer.token();
        if (token.kind == Token::OpenVariation) ++open_variations;
        if (token.kind == Token::CloseVariation) --open_variations;
        if (token.kind != Token::Word) continue;
        ended = open_variations <= 0 && parse_result(token.text);
        passed_move = passed_move || looks_like_move(token.text);
    }
    return passed_move;
}

}  // namespace

std::optional<Result> parse_result(std::string_view text) {
    const std::string plain = plain_notation(text);
    text = plain;
    if (text == "1-0" || text == "1:0") return Result::WhiteWins;
    if (text == "0-1" || text == "0:1") return Result::BlackWins;
    if (text == "1/2-1/2" || text == "1/2" || text == "0.5-0.5") return Result::Draw;
    if (text == "*") return Result::Unfinished;
    return std::nullopt;
}

MovetextReport read_movetext(PgnLexer& lexer, GameTree& game) {
    MovetextReader reader(game);
    std::size_t line = lexer.token().line;
    while (!reader.finished()) {
        const bool at_end = ends_game(lexer.token());
        if (!at_end) line = lexer.token().line;
        if (Step step = reader.read(lexer.token()); !step) {
            PgnError error{std::move(step.error()), 0, line, move_number_label(reader.position())};
            const bool more_moves = skip_to_next_game(lexer, reader.depth());
            return {reader.has_moves() || more_moves, std::move(error)};
        }
        if (!at_end) lexer.advance();
    }
    // "1-0 {White wins}"
    Annotation& last = game.annotation(game.line_end(kRootNode));
    for (; lexer.token().kind == Token::Comment && lexer.token().line == line; lexer.advance()) {
        add_comment(last, lexer.token().text);
    }
    return {reader.has_moves(), std::nullopt};
}

void skip_movetext(PgnLexer& lexer) {
    skip_to_next_game(lexer, 0);
}

}  // namespace madang::chess
