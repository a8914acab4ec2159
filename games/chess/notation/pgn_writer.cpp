#include "games/chess/notation/pgn_writer.hpp"

#include <algorithm>
#include <array>

#include "games/chess/notation/annotation.hpp"
#include "games/chess/notation/fen.hpp"
#include "games/chess/notation/san.hpp"
#include "games/chess/notation/typography.hpp"

namespace madang::chess {
namespace {

constexpr std::size_t kLineWidth = 79;

// The Seven Tag Roster but for Result, which closes it.
constexpr std::array<std::string_view, 6> kRoster{"Event", "Site",  "Date",
                                                  "Round", "White", "Black"};

void write_tag(std::string& out, std::string_view name, std::string_view value) {
    out += '[';
    out += name;
    out += " \"";
    for (const char c : value) {
        if (c == '"' || c == '\\') out += '\\';
        out += is_blank(c) ? ' ' : c;
    }
    out += "\"]\n";
}

std::vector<Tag> further_tags(const GameTree& game) {
    std::vector<Tag> tags;
    const Setup start = setup_at(game, kRootNode);
    const bool is_chess960 = start.variant == Variant::Chess960;
    if (is_chess960) tags.push_back({"Variant", "Chess960"});
    if (std::string fen = to_fen(start); is_chess960 || fen != kStartFen) {
        tags.push_back({"SetUp", "1"});
        tags.push_back({"FEN", std::move(fen)});
    }
    for (const Tag& tag : game.tags()) {
        if (std::ranges::count(kRoster, tag.name) == 0 && !is_derived_tag(tag.name))
            tags.push_back(tag);
    }
    std::ranges::sort(tags, {}, &Tag::name);
    return tags;
}

void write_tags(std::string& out, const GameTree& game) {
    for (const std::string_view name : kRoster) {
        const std::string_view unknown = name == "Date" ? "????.??.??" : "?";
        write_tag(out, name, game.tag(name).empty() ? unknown : game.tag(name));
    }
    write_tag(out, "Result", result_token(game.result()));
    for (const Tag& tag : further_tags(game)) write_tag(out, tag.name, tag.value);
    out += '\n';
}

// The length of the start of a comment that must stay on one line. Readers skip a line that opens
// with "%" and may take one that opens with "[" for a tag, and some miss a command that is split.
std::size_t unbreakable_length(std::string_view comment) {
    bool in_command = false;
    for (std::size_t i = 0; i + 1 < comment.size(); ++i) {
        const char next = comment[i + 1];
        if (comment[i] == '[' || comment[i] == ']') in_command = comment[i] == '[' && next == '%';
        const bool opens_badly =
            next == '%' || (next == '[' && !comment.substr(i + 1).starts_with("[%"));
        if (comment[i] == ' ' && !opens_badly && (!in_command || i > kLineWidth / 2)) return i;
    }
    return comment.size();
}

class MovetextWriter {
public:
    MovetextWriter(const GameTree& game, std::string& out)
        : game_(game), out_(out), line_start_(out.size()) {}

    void write() {
        comment(full_comment(game_.node(kRootNode).annotation));
        continuation(kRootNode);
        token(result_token(game_.result()));
        out_ += "\n\n";
    }

private:
    void token(std::string_view text) {
        if (out_.size() - line_start_ + 1 + text.size() > kLineWidth && out_.size() > line_start_) {
            out_ += '\n';
            line_start_ = out_.size();
        }
        if (out_.size() > line_start_) out_ += ' ';
        out_ += text;
    }

    void comment(std::string_view text) {
        std::string words;
        append_words(words, text);
        if (words.empty()) return;
        // PGN has no way to escape a closing brace.
        std::ranges::replace(words, '}', ')');
        words = "{ " + words + " }";
        for (std::string_view rest = words; !rest.empty();) {
            const std::size_t length = unbreakable_length(rest);
            token(rest.substr(0, length));
            rest.remove_prefix(std::min(rest.size(), length + 1));
        }
        interrupted_ = true;
    }

    void move(NodeId id) {
        const Node& node = game_.node(id);
        const Position& before = game_.position_before(id);
        comment(node.annotation.comment_before);
        if (interrupted_ || before.turn() == Color::White) token(move_number_label(before));
        interrupted_ = false;
        token(to_san(before, node.move));
        for (const Nag nag : node.annotation.nags) token('$' + std::to_string(nag));
        comment(full_comment(node.annotation));
    }

    void variation(NodeId first) {
        token("(");
        interrupted_ = true;
        move(first);
        continuation(first);
        token(")");
        interrupted_ = true;
    }

    void continuation(NodeId id) {
        while (!game_.node(id).children.empty()) {
            const std::vector<NodeId>& children = game_.node(id).children;
            id = children.front();
            move(id);
            for (std::size_t i = 1; i < children.size(); ++i) variation(children[i]);
        }
    }

    const GameTree& game_;
    std::string& out_;
    std::size_t line_start_;
    bool interrupted_ = true;  // Then even a black move needs its number.
};

}  // namespace

std::string_view result_token(Result result) {
    switch (result) {
    case Result::WhiteWins: return "1-0";
    case Result::BlackWins: return "0-1";
    case Result::Draw: return "1/2-1/2";
    case Result::Unfinished: break;
    }
    return "*";
}

std::string to_pgn(const GameTree& game) {
    std::string out;
    write_tags(out, game);
    MovetextWriter(game, out).write();
    return out;
}

}  // namespace madang::chess
