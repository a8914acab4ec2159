#include "games/chess/notation/pgn_reader.hpp"

#include "engine/core/unicode.hpp"
#include "games/chess/notation/annotation.hpp"
#include "games/chess/notation/movetext.hpp"

namespace madang::chess {
namespace {

using Token = PgnToken::Kind;
using Fault = PgnFault::Kind;

struct Header {
    std::vector<Tag> tags;
    Annotation notes;
    std::size_t fen_line = 0;
    std::size_t variant_line = 0;
    std::optional<PgnError> error;

    [[nodiscard]] bool empty() const { return tags.empty() && !error; }

    [[nodiscard]] std::string_view value(std::string_view name) const {
        const auto found = std::ranges::find(tags, name, &Tag::name);
        return found == tags.end() ? std::string_view() : trim(found->value);
    }

    void fail(PgnFault fault, std::size_t line) {
        if (!error) error = PgnError{std::move(fault), 0, line, {}};
    }
};

// People write "[fen ...]" too, and to miss that tag would be to read another game.
std::string canonical_name(const std::string& name) {
    for (const std::string_view known : kDerivedTags) {
        if (name.size() == known.size() &&
            madang::ascii_lower(name) == madang::ascii_lower(known)) {
            return std::string(known);
        }
    }
    return name;
}

// A FEN on a line of its own is a game from that position, so FEN and EPD files read like PGN.
std::optional<Header> read_bare_fen(PgnLexer& lexer) {
    const PgnToken& token = lexer.token();
    if (token.kind != Token::Word || !looks_like_fen(token.text)) return std::nullopt;
    Header header{.fen_line = token.line};
    header.tags.push_back({"FEN", token.text + lexer.take_rest_of_line()});
    lexer.advance();
    return header;
}

// A second Event, or the first tag again, opens the next game: this one has no movetext at all.
bool opens_next_game(const Header& header, std::string_view name) {
    if (header.tags.empty()) return false;
    return name == header.tags.front().name || (name == "Event" && !header.value(name).empty());
}

void add_tag(Header& header, const PgnToken& token) {
    if (header.tags.size() == kMaxTags) return header.fail({Fault::TooManyTags}, token.line);
    // A comment before the first tag is about the file, not this game.
    if (header.tags.empty()) header.notes = {};
    header.tags.push_back({canonical_name(token.text), token.value});
    if (header.tags.back().name == "FEN") header.fen_line = token.line;
    if (header.tags.back().name == "Variant") header.variant_line = token.line;
}

Header read_header(PgnLexer& lexer) {
    if (auto bare = read_bare_fen(lexer)) return std::move(*bare);
    Header header;
    for (;; lexer.advance()) {
        const PgnToken& token = lexer.token();
        if (token.kind == Token::BadTag) {
            header.fail({Fault::BadTag, printable(token.text)}, token.line);
        } else if (token.kind == Token::Comment) {
            add_comment(header.notes, token.text);
        } else if (token.kind == Token::Tag && !opens_next_game(header, token.text)) {
            add_tag(header, token);
        } else {
            return header;
        }
    }
}

std::optional<Variant> variant_named(std::string_view written) {
    const std::string name = madang::ascii_lower(written);
    for (const std::string_view part : {"960", "fischer", "freestyle"}) {
        if (name.find(part) != std::string::npos) return Variant::Chess960;
    }
    for (const std::string_view standard :
         {"", "?", "standard", "chess", "normal", "classical", "from position"}) {
        if (name == standard) return Variant::Standard;
    }
    return std::nullopt;
}

// The game with its tags and start position, and no moves yet.
PgnGame begin_game(Header header) {
    if (header.error) return tl::unexpected(*header.error);
    const auto variant = variant_named(header.value("Variant"));
    if (!variant) {
        const PgnFault fault{Fault::UnsupportedVariant, printable(header.value("Variant"))};
        return tl::unexpected(PgnError{fault, 0, header.variant_line, {}});
    }
    const std::string_view fen = header.value("FEN");
    const auto start = parse_fen(fen.empty() ? kStartFen : fen, *variant);
    if (!start) return tl::unexpected(PgnError{start.error(), 0, header.fen_line, {}});

    GameTree game(*start);
    game.annotation(kRootNode) = std::move(header.notes);
    game.set_result(parse_result(header.value("Result")).value_or(Result::Unfinished));
    for (Tag& tag : header.tags) {
        if (!is_derived_tag(tag.name)) game.set_tag(tag.name, std::move(tag.value));
    }
    return game;
}

}  // namespace

PgnReader::PgnReader(TextStream stream) : lexer_(std::move(stream)) {
    lexer_.set_budget(kMaxGameBytes);
    lexer_.advance();
}

std::optional<PgnGame> PgnReader::next() {
    if (finished_) return std::nullopt;
    lexer_.set_budget(kMaxGameBytes);
    const std::size_t first_line = lexer_.token().line;
    std::optional<PgnGame> game;
    while (!game && lexer_.token().kind != Token::End) game = read_game();

    if (auto cause = early_end()) {
        finished_ = true;
        game = tl::unexpected(PgnError{std::move(*cause), 0, first_line, {}});
    } else if (!game && games_ == 0) {
        game = tl::unexpected(PgnError{PgnFault{Fault::NoGame}, 0, 1, {}});
    }
    if (!game) return std::nullopt;
    ++games_;
    if (!*game) game->error().game = games_;
    return game;
}

// Nothing for what stands between games: a title, a remark or a signature.
std::optional<PgnGame> PgnReader::read_game() {
    Header header = read_header(lexer_);
    const bool has_tags = !header.empty();
    PgnGame game = begin_game(std::move(header));
    if (!game) {
        skip_movetext(lexer_);
        return game;
    }
    const MovetextReport report = read_movetext(lexer_, *game);
    if (!has_tags && !report.has_moves) return std::nullopt;
    if (report.error) return tl::unexpected(*report.error);
    return game;
}

std::optional<PgnError::Cause> PgnReader::early_end() const {
    if (lexer_.token().kind != Token::End) return std::nullopt;
    if (lexer_.failure()) return *lexer_.failure();
    if (lexer_.over_budget()) return PgnFault{Fault::TooLong};
    return std::nullopt;
}

std::optional<double> PgnReader::progress() const {
    const auto size = lexer_.stream().size();
    if (!size || *size == 0) return std::nullopt;
    return static_cast<double>(lexer_.stream().bytes_read()) / static_cast<double>(*size);
}

PgnGame parse_pgn(std::string_view text) {
    return *PgnReader(TextStream::over(text)).next();
}

}  // namespace madang::chess
