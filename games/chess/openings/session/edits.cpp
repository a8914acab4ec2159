#include "games/chess/openings/session/edits.hpp"

#include <fmt/format.h>

#include "engine/core/scan.hpp"
#include "games/chess/notation/pgn_reader.hpp"
#include "games/chess/notation/pgn_writer.hpp"
#include "games/chess/openings/repertoire/titles.hpp"

namespace madang::chess {
namespace {

constexpr std::int64_t kLastPlaceInTime = std::int64_t{1} << 53;

std::string pgn_of_lines(std::span<const GameTree> lines) {
    std::string pgn;
    for (const GameTree& tree : lines) pgn += to_pgn(tree);
    return pgn;
}

}  // namespace

std::optional<Repertoires::Fact> Repertoires::fact_of(const GameSummary& edit) {
    const bool adds = edit.mode == "add" || edit.mode == "reword";
    if (!adds && edit.mode != "remove") return std::nullopt;
    // Whatever the clock said, a change comes after those that its device had seen.
    const auto follows =
        parse_number(field(edit.setup, "follows"), std::int64_t{0}, kLastPlaceInTime);
    Fact fact{.order = {std::max(edit.started, follows.value_or(0) + 1), 0},
              .side = field(edit.setup, "side") == "black" ? Color::Black : Color::White,
              .adds = adds,
              .pgn = edit.attachment,
              .place = parse_number(field(edit.setup, "place"), 0, kMostPreparedMoves)};
    const std::string replaces = field(edit.setup, "replaces");
    for (std::string_view rest = replaces; !rest.empty();)
        fact.replaces.push_back(parse_number<EditId>(take_until(rest, ' ')).value_or(0));
    return fact;
}

void Repertoires::add(GameId edit, const Fact& fact) {
    latest = std::max(latest, fact.order.first);
    PgnReader reader(TextStream::over(fact.pgn));
    while (const std::optional<PgnGame> lines = reader.next()) {
        if (!*lines) continue;
        if (fact.adds) sides[fact.side].add(**lines, edit, fact.place);
        if (!fact.replaces.empty()) sides[fact.side].withdraw(**lines, fact.replaces);
    }
}

std::optional<LineEdit> plan_addition(const Store& store, Color side, std::vector<GameTree> lines) {
    const Repertoire& now = repertoire_of(store, side, Wait::ToTheEnd);
    std::erase_if(lines, [&now](const GameTree& tree) { return now.holds(tree); });
    std::unordered_set<Key> fresh;
    for (const GameTree& tree : lines) {
        for (const NodeId id : moves_of(tree)) {
            const Move move = tree.node(id).move;
            if (now.find(tree.position_before(id), move) == nullptr)
                fresh.insert(tree.position_before(id).key() + move.bits());
        }
    }
    if (now.size + std::ssize(fresh) > kMostPreparedMoves) return std::nullopt;
    return LineEdit{side, true, pgn_of_lines(lines), {}, static_cast<int>(fresh.size())};
}

LineEdit plan_removal(const Store& store, Color side, std::span<const GameTree> lines) {
    const Repertoire& now = repertoire_of(store, side, Wait::ToTheEnd);
    const std::vector<EditId> seen = now.backers_of(lines);
    if (seen.empty()) return {side};
    const GameTree& first = lines.front();
    const std::span<const PreparedMove> moves = now.at(first.start());
    const Move move = first.node(first.node(kRootNode).children.front()).move;
    const auto place = std::ranges::find(moves, move, &PreparedMove::move) - moves.begin();
    return {.side = side,
            .pgn = pgn_of_lines(lines),
            .replaces = seen,
            .place = static_cast<int>(place)};
}

LineEdit plan_comment(const Store& store, Color side, const Position& position, Move move,
                      const std::string& comment) {
    const Repertoire& now = repertoire_of(store, side, Wait::ToTheEnd);
    std::array lines{GameTree(position)};
    Annotation& annotation = lines[0].annotation(lines[0].append(kRootNode, move));
    if (const PreparedMove* known = now.find(position, move)) annotation = known->annotation();
    annotation.comment = comment;
    return {side, true, pgn_of_lines(lines), now.backers_of(lines), 0, false};
}

LineEdit save_edit(Store& store, LineEdit edit) {
    if (edit.pgn.empty()) return {};
    const std::int64_t latest = figures<Repertoires>(store, Wait::ToTheEnd).latest;
    SavedGame saved{.kind = kRepertoireKind,
                    .mode = edit.adds ? "add" : "remove",
                    .setup = {{"side", edit.side == Color::White ? "white" : "black"},
                              {"follows", std::to_string(latest)}},
                    .outcome = madang::Outcome::Finished,
                    .attachments = {{"lines", edit.pgn}}};
    if (!edit.replaces.empty()) {
        saved.setup["replaces"] = fmt::format("{}", fmt::join(edit.replaces, " "));
        if (edit.adds) saved.mode = "reword";
    }
    if (edit.adds && edit.place) saved.setup["place"] = std::to_string(*edit.place);
    const EditId id = store.begin(std::move(saved)).id;
    if (!edit.can_be_undone) return {};
    return {edit.side,
            !edit.adds,
            std::move(edit.pgn),
            edit.adds ? std::vector{id} : std::vector<EditId>(),
            0,
            false,
            edit.place};
}

std::string repertoire_pgn(const Repertoire& lines, Color side) {
    return pgn_of_lines(
        titled_chapters(lines, side == Color::White ? "White repertoire" : "Black repertoire"));
}

const Repertoire& repertoire_of(const Store& store, Color side, Wait wait) {
    return figures<Repertoires>(store, wait).sides[side];
}

}  // namespace madang::chess
