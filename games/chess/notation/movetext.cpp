#include "games/chess/notation/movetext.hpp"

#include <utility>

#include "engine/core/scan.hpp"
#include "engine/core/unicode.hpp"
#include "games/chess/notation/annotation.hpp"
#include "games/chess/notation/game_boundary.hpp"
#include "games/chess/notation/movetext_words.hpp"
#include "games/chess/notation/typography.hpp"

namespace madang::chess {
namespace {

using Token = PgnToken::Kind;
using Fault = PgnFault::Kind;
using Loss = PgnWarning::Loss;
using Step = tl::expected<void, PgnError::Cause>;

Step failure(Fault kind, std::string_view text = {}) {
    return tl::unexpected(PgnFault{kind, printable(text)});
}

MoveError bad_move(MoveError::Kind kind, std::string_view text) {
    return {kind, printable(text), {}, {}};
}

bool costs_only_variation(const PgnError::Cause& cause) {
    const auto* fault = std::get_if<PgnFault>(&cause);
    return fault == nullptr || fault->kind == Fault::PassInCheck || fault->kind == Fault::BadTag;
}

class MovetextReader {
public:
    MovetextReader(PgnLexer& lexer, GameTree& game, const MovetextSetting& setting,
                   PgnWarnings& warnings)
        : lexer_(lexer),
          game_(game),
          setting_(setting),
          warnings_(warnings),
          line_(lexer.token().line) {}

    MovetextReport read() {
        while (!finished_) {
            const bool at_end = ends_game(lexer_.token()) || begins_again();
            if (!at_end) line_ = lexer_.token().line;
            Step step = at_end ? finish_without_result() : read_token(lexer_.token());
            if (!step && !resume_at_.empty() && costs_only_variation(step.error())) {
                step = cut_variation(std::move(step.error()));
            }
            if (!step) {
                PgnError error = here(std::move(step.error()));
                const bool had_move =
                    skip_to_next_game(lexer_, std::ssize(resume_at_), has_moves());
                return {had_move || skipped_move_, std::move(error)};
            }
            if (!at_end) lexer_.advance();
        }
        // "1-0 {White wins}"
        Annotation& last = game_.annotation(game_.line_end(kRootNode));
        for (; lexer_.token().kind == Token::Comment && lexer_.token().line == line_;
             lexer_.advance()) {
            add_comment(last, lexer_.token().text);
        }
        return {has_moves() || skipped_move_, std::nullopt};
    }

private:
    [[nodiscard]] bool has_moves() const { return game_.id_limit() > 1; }
    [[nodiscard]] const Position& position() const { return game_.node(current_).position; }
    [[nodiscard]] PgnError here(PgnError::Cause cause) const {
        return {std::move(cause), 0, line_, move_number_label(position())};
    }
    void warn(PgnError::Cause cause, Loss loss) {
        add_warning(warnings_, {here(std::move(cause)), loss});
    }

    // "1." again is the next game, unless it is Black's "1. e5" or a slip for "11.".
    bool begins_again() {
        if (!has_moves() || !resume_at_.empty()) return false;
        const auto move = move_numbered_one(lexer_);
        if (!move) return false;
        const bool opens = parse_move(Position(), *move).has_value();
        const bool goes_on = parse_move(position(), *move).has_value();
        const bool still_first = game_.node(current_).parent == kRootNode;
        const bool dotted = lexer_.token().text != "1";
        const bool again = still_first ? opens && !goes_on : opens || (dotted && !goes_on);
        const bool in_doubt = setting_.has_tags || (goes_on && lexer_.token().line == line_);
        if (again && in_doubt) warn(PgnFault{Fault::MissingResult}, Loss::Nothing);
        return again;
    }

    Step read_token(const PgnToken& token) {
        switch (token.kind) {
        case Token::Word: return read_words(plain_notation(token.text));
        case Token::Comment:
            if (token.doubtful) warn(PgnFault{Fault::MovesInComment}, Loss::Nothing);
            read_comment(token.text);
            return {};
        case Token::OpenVariation: return open_variation();
        case Token::CloseVariation: return close_variation();
        case Token::BadTag:
            // Without its bracket, it has run on over the moves of its line.
            if (!token.text.ends_with(']') && resembles_move(token.text))
                return failure(Fault::BadTag, token.text);
            return skip_word(token.text);
        default: return failure(Fault::UnclosedComment);
        }
    }

    Step read_words(std::string_view text) {
        if (is_odd_result(text)) {
            append_words(game_.annotation(current_).comment, text);
            return read_result(Result::Unfinished);
        }
        for (auto word = take_word(text); !word.empty() && !finished_; word = take_word(text)) {
            if (Step step = read_word(word); !step) return step;
        }
        return {};
    }

    // A forfeit's "0-0" or "+/-", which would otherwise be castling or a verdict.
    bool is_odd_result(std::string_view word) {
        if (!setting_.has_tags || !resume_at_.empty()) return false;
        const bool announced = word == setting_.result_tag && !parse_result(word);
        const bool alone = word == "0-0" && !has_moves() && !parse_move(position(), word);
        return (announced || alone) && is_last_word(lexer_);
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
        if (is_pass(word)) return play(Move{});
        const std::string_view written = without_move_number(word);
        const std::size_t dot = word.find('.');
        if (dot > 0 && dot < word.size() - written.size())
            number_ = parse_number<int>(word.substr(0, dot));
        if (written.empty() || written == "e.p." || written == "ep") return {};
        if (is_pass(written)) return play(Move{});
        // The N of "2. N f3" is no novelty.
        const bool is_move = std::ranges::any_of(written, is_digit) || (number_ && written == "N");
        return is_move || !read_glyphs(written) ? read_move(written) : Step();
    }

    Step read_move(std::string_view word) {
        std::size_t split = glyphs_start(word);
        if (split == 0) split = word.size();
        const auto move = parse_move(position(), word.substr(0, split));
        if (!move) {
            const bool in_title = !setting_.has_tags && !has_moves() && !number_;
            const bool unreadable = move.error().kind == MoveError::Kind::Unreadable;
            if (unreadable && (in_title || !resembles_move(word))) return skip_word(word);
            return tl::unexpected(move.error());
        }
        if (may_be_dutch_knight(word.substr(0, split))) {
            return tl::unexpected(bad_move(MoveError::Kind::ForeignLetter, word));
        }
        const std::string_view glyphs = word.substr(split);
        return play(*move).and_then([&]() -> Step {
            if (glyphs.empty() || read_glyphs(glyphs)) return {};
            if (!resembles_move(glyphs)) return skip_word(glyphs);
            return tl::unexpected(bad_move(MoveError::Kind::Unreadable, glyphs));
        });
    }

    // "Pf3" is a pawn's move only in a game that has shown that it writes them so.
    bool may_be_dutch_knight(std::string_view word) {
        if (pawns_have_letter_ || !word.starts_with('P')) return false;
        const bool figurine = lexer_.token().text.find('P') == std::string::npos;
        pawns_have_letter_ = figurine || !parse_move(position(), 'N' + std::string(word.substr(1)));
        return !pawns_have_letter_;
    }

    // It might have been a move, so the move numbers that follow must show that it was not.
    Step skip_word(std::string_view word) {
        PgnFault* last =
            warnings_.empty() ? nullptr : std::get_if<PgnFault>(&warnings_.back().fault.cause);
        if (just_skipped_ && last != nullptr && last->kind == Fault::StrayText &&
            warnings_.back().fault.line == line_) {
            last->text = printable(last->text + ' ' + printable(word));
        } else {
            warn(PgnFault{Fault::StrayText, printable(word)}, Loss::ThatPart);
        }
        if (!suspect_) suspect_ = bad_move(MoveError::Kind::Unreadable, word);
        const bool lone_letter = !just_skipped_ && word.size() == 1 && is_letter(word[0]);
        needs_number_ = needs_number_ || number_ || !has_moves() || lone_letter;
        number_.reset();
        just_skipped_ = true;
        return {};
    }

    // Whether the next move's number, or its lack of one, leaves no room for a lost move.
    bool check_number() {
        const std::optional<int> number = std::exchange(number_, {});
        if (!number) return !needs_number_;
        const int offset = *number - position().move_number();
        const bool fits =
            !suspect_ || offset == number_offset_.value_or(0) || (!has_moves() && *number == 1);
        if (fits) forget_suspect();
        if (fits && !number_offset_) number_offset_ = offset;
        return fits;
    }

    void forget_suspect() {
        suspect_.reset();
        needs_number_ = false;
    }

    Step play(Move move) {
        if (!check_number()) return tl::unexpected(*suspect_);
        if (move.is_null() && position().in_check()) return failure(Fault::PassInCheck);
        if (game_.id_limit() > kMaxGameMoves) return failure(Fault::TooManyMoves);
        current_ = game_.append(current_, move);
        if (opening_variation_)
            game_.annotation(current_).comment_before = std::exchange(preface_, {});
        opening_variation_ = false;
        just_skipped_ = false;
        return {};
    }

    void add_glyph(Nag nag) {
        // A glyph describes the move before it; with none there, it has nothing to describe.
        if (current_ == kRootNode || opening_variation_) return;
        std::vector<Nag>& nags = game_.annotation(current_).nags;
        if (std::ranges::count(nags, nag) == 0) nags.push_back(nag);
    }

    Step read_numeric_glyph(std::string_view word) {
        if (const auto nag = parse_number<Nag>(word.substr(1))) {
            add_glyph(*nag);
        } else if (resembles_move(word)) {
            return read_move(word);
        } else {
            warn(PgnFault{Fault::BadGlyph, printable(word)}, Loss::ThatPart);
        }
        return {};
    }

    // A judgement of the move, of the position, or both: "!?", "±", "!+-". False for other text.
    bool read_glyphs(std::string_view text) {
        const std::size_t marks = std::min(text.size(), text.find_first_not_of("!?"));
        if (marks > 0)
            add_glyph(*parse_nag_symbol(text.substr(0, std::min<std::size_t>(marks, 2))));
        const std::string_view rest = text.substr(marks);
        const auto nag = parse_nag_symbol(rest);
        if (nag) add_glyph(*nag);
        return nag || rest.find_first_not_of("+#") == std::string_view::npos;
    }

    void read_comment(std::string_view text) {
        if (opening_variation_) {
            append_words(preface_, text);
        } else {
            add_comment(game_.annotation(current_), text);
        }
    }

    Step open_variation() {
        if (resume_at_.size() == kMaxVariationDepth) return failure(Fault::TooDeep);
        if (current_ == kRootNode || opening_variation_) {
            warn(PgnFault{Fault::VariationWithoutMove}, Loss::ThatPart);
            lexer_.advance();
            return skip_to_variation_end(resume_at_.size() + 1);
        }
        resume_at_.push_back(current_);
        current_ = game_.node(current_).parent;
        opening_variation_ = true;
        return {};
    }

    Step close_variation() {
        if (resume_at_.empty()) {
            const PgnFault fault{Fault::UnopenedVariation};
            warn(fault, Loss::ThatPart);
            // If its partner was lost, the moves before it were no part of the main line.
            if (!suspect_) suspect_ = fault;
            return {};
        }
        current_ = resume_at_.back();
        resume_at_.pop_back();
        opening_variation_ = false;
        read_comment(std::exchange(preface_, {}));
        forget_suspect();
        number_.reset();
        return {};
    }

    Step cut_variation(PgnError::Cause cause) {
        warn(std::move(cause), Loss::RestOfVariation);
        preface_.clear();
        return skip_to_variation_end(resume_at_.size()).and_then([&] { return close_variation(); });
    }

    // Leaves the lexer on the parenthesis that closes the variation at that depth.
    Step skip_to_variation_end(std::size_t depth) {
        for (std::size_t open = depth; !ends_game(lexer_.token()); lexer_.advance()) {
            const PgnToken& token = lexer_.token();
            if (token.kind == Token::CloseVariation && open-- == depth) return {};
            if (token.kind == Token::OpenVariation && ++open > kMaxVariationDepth)
                return failure(Fault::TooDeep);
            skipped_move_ =
                skipped_move_ || (token.kind == Token::Word && looks_like_move(token.text));
        }
        return failure(Fault::UnclosedVariation);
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

    PgnLexer& lexer_;
    GameTree& game_;
    const MovetextSetting& setting_;
    PgnWarnings& warnings_;
    std::size_t line_;
    NodeId current_ = kRootNode;
    std::vector<NodeId> resume_at_;  // For each open variation, the move that it replaces.
    bool opening_variation_ = false;
    std::string preface_;                     // The comment before a variation's first move.
    std::optional<int> number_;               // Written for the move to come.
    std::optional<int> number_offset_;        // A puzzle may count from 1 whatever its FEN says.
    std::optional<PgnError::Cause> suspect_;  // Skipped since the last number that fitted.
    bool needs_number_ = false;
    bool just_skipped_ = false;
    bool skipped_move_ = false;
    bool pawns_have_letter_ = false;
    bool finished_ = false;
};

}  // namespace

MovetextReport read_movetext(PgnLexer& lexer, GameTree& game, const MovetextSetting& setting,
                             PgnWarnings& warnings) {
    return MovetextReader(lexer, game, setting, warnings).read();
}

bool read_diagram_text(PgnLexer& lexer, GameTree& game) {
    Annotation& notes = game.annotation(kRootNode);
    bool has_move = false;
    for (std::optional<Result> result; !result && !ends_game(lexer.token()); lexer.advance()) {
        const PgnToken& token = lexer.token();
        if (token.kind == Token::Word) result = parse_result(token.text);
        if (result && *result != Result::Unfinished) game.set_result(*result);
        if (token.kind == Token::OpenVariation) add_comment(notes, "(");
        if (token.kind == Token::CloseVariation) add_comment(notes, ")");
        if (!result) add_comment(notes, token.text);
        has_move = has_move || (token.kind == Token::Word && looks_like_move(token.text));
    }
    return has_move;
}

void skip_movetext(PgnLexer& lexer) {
    skip_to_next_game(lexer, 0, false);
}

}  // namespace madang::chess
