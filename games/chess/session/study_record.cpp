#include "games/chess/session/study_record.hpp"

#include "engine/core/fingerprint.hpp"
#include "games/chess/coach/review/stored_review.hpp"
#include "games/chess/notation/identity.hpp"
#include "games/chess/notation/pgn_reader.hpp"
#include "games/chess/notation/pgn_writer.hpp"
#include "games/chess/notation/uci.hpp"
#include "games/chess/session/catalogue.hpp"
#include "games/chess/text/game_facts.hpp"

namespace madang::chess {
namespace {

std::string fingerprint(std::string_view text) {
    return fmt::format("{:016x}", fingerprint_of(text));
}

GameId find_import(const Store& store, const SavedGame& wanted) {
    const std::vector<GameId> found =
        figures<Catalogue>(store, Wait::ToTheEnd).find(field(wanted.setup, "source"));
    return found.empty() ? 0 : found.front();
}

void end_main_line_at(GameTree& studied, NodeId last) {
    // What follows was never played, so it becomes a variation that repeats the last move.
    if (last != kRootNode && !studied.node(last).children.empty()) {
        const std::size_t nodes = studied.id_limit();
        NodeId twin = studied.twin_of(last);
        if (!studied.node(twin).children.empty())
            twin = studied.append(studied.node(last).parent, studied.node(last).move);
        if (twin >= nodes) std::swap(studied.annotation(twin), studied.annotation(last));
        last = twin;
    }
    studied.make_main_line(last);
}

// An import with a result is the record of a game. Without one it is an analysis, and may change.
bool follows_its_study(const SavedGame& saved, const GameTree& game) {
    return saved.mode == kAnalysisMode &&
           (game.result() == Result::Unfinished || saved.moves.empty());
}

}  // namespace

StudyRecord::StudyRecord(Store& store, const GameTree& game, GameId played)
    : store_(&store), id_(played), own_(import_entry(game)) {
    if (played == 0) {
        id_ = find_import(store, own_);
    } else {
        played_moves_ = moves_fingerprint(game);
    }
}

Study StudyRecord::load(const GameTree& game) {
    const SavedGame saved = store_->load(id_).value_or(SavedGame());
    home_ = {.origin = saved.origin, .lineage = saved.lineage};
    Study study = read(saved, game);
    take_in_contested(study, saved);
    return study;
}

// Two devices that each changed the study before hearing of the other lose nothing of either.
void StudyRecord::take_in_contested(Study& study, const SavedGame& saved) {
    const GameTree nothing(study.game().start());
    for (const auto& [name, pgn] : saved.contested) {
        if (name != "analysis" || !taken_in_.insert(pgn).second) continue;
        const PgnGame theirs = parse_pgn(pgn);
        if (theirs && theirs->start() == nothing.start()) study.absorb(nothing, *theirs);
    }
}

Study StudyRecord::read(const SavedGame& saved, const GameTree& game) {
    own_.attachments = {{kFlippedKey, played_moves_ ? "" : field(saved.attachments, kFlippedKey)}};
    std::optional<GameTree> tree = saved_analysis(saved);
    const bool fits = tree && tree->start() == game.start();
    base_ = fits ? field(saved.attachments, "analysis") : to_pgn(game);
    if (!fits) return Study(game);

    Review review = load_review(*tree, field(saved.attachments, "review")).value_or(Review{});
    if (!played_moves_) return Study(std::move(*tree), std::move(review));

    const std::vector<NodeId> reviewed = reviewed_nodes(*tree);
    catch_up(*tree, game, field(saved.attachments, "analysis-of") != *played_moves_);
    if (reviewed_nodes(*tree) != reviewed) review = {};
    return Study(std::move(*tree), std::move(review));
}

bool StudyRecord::save(Study& study) {
    std::optional<std::string> written;
    const auto change = [&](SavedGame& saved) {
        if (write(study, saved)) written = field(saved.attachments, "analysis");
    };
    if (id_ == 0) id_ = find_import(*store_, own_);
    if (home_.origin == 0) home_ = store_->load(id_).value_or(SavedGame());
    if (!store_->revise(home_, change)) {
        played_moves_.reset();
        SavedGame first = own_;
        change(first);
        if (written) home_ = store_->begin(std::move(first));
        id_ = home_.id;
    }
    if (written) base_ = *written;
    return written.has_value();
}

bool StudyRecord::write(Study& study, SavedGame& saved) {
    if (const std::string stored = field(saved.attachments, "analysis");
        !stored.empty() && stored != base_) {
        const PgnGame base = parse_pgn(base_);
        const PgnGame theirs = parse_pgn(stored);
        if (base && theirs && theirs->start() == study.game().start()) {
            // One that was written without sight of ours has deleted nothing from it.
            const bool saw_ours = !saved.contested.contains("analysis");
            study.absorb(saw_ours ? *base : GameTree(theirs->start()), *theirs);
        } else {
            saved.attachments["analysis-unreadable"] = stored;
        }
    }
    take_in_contested(study, saved);
    std::string pgn = to_pgn(study.game());
    if (!parse_pgn(pgn)) return false;

    saved.contested.erase("analysis");
    saved.attachments["analysis"] = std::move(pgn);
    saved.attachments["review"] =
        study.review_finished() ? store_review(study.game(), study.review()) : "";
    const bool whole =
        study.review_finished() && study.review().positions.size() == study.line().size();
    const bool follows = follows_its_study(saved, study.game());
    if (follows) saved.moves = main_moves(study.game());
    const bool is_as_played = played_moves_ ? played_moves_ == moves_fingerprint(study.game())
                                            : saved.moves == main_moves(study.game());
    // A game's digest is of the moves played, whatever the study has made of them.
    if (follows || (whole && is_as_played)) {
        saved.attachments[kDigestKey] =
            whole ? store_digest(digest_of(study.game(), study.review(), study.verdicts())) : "";
    }
    if (played_moves_) {
        saved.attachments["analysis-of"] = *played_moves_;
    } else {
        saved.attachments[kFlippedKey] = field(own_.attachments, kFlippedKey);
    }
    return true;
}

std::optional<Color> StudyRecord::bottom() const {
    const std::string flipped = field(own_.attachments, kFlippedKey);
    if (flipped.empty()) return std::nullopt;
    return flipped == "0" ? Color::White : Color::Black;
}

void StudyRecord::set_bottom(Study& study, Color side) {
    if (played_moves_) return;
    own_.attachments[kFlippedKey] = side == Color::White ? "0" : "1";
    std::ignore = save(study);
}

SavedGame import_entry(const GameTree& game) {
    const std::string source = fingerprint(to_pgn(game));
    return {.kind = kKind,
            .mode = kAnalysisMode,
            .setup = {{"source", source},
                      {"identity", game_identity(game)},
                      {"white", std::string(game.tag("White"))},
                      {"black", std::string(game.tag("Black"))},
                      {"played", shown_name(time_played(game))},
                      {"result", std::string(result_token(game.result()))}},
            .moves = main_moves(game),
            .outcome = madang::Outcome::Finished,
            .origin = origin_named("chess source " + source)};
}

std::vector<std::string> main_moves(const GameTree& game) {
    std::vector<std::string> moves;
    for (const NodeId id : game.main_line()) {
        moves.push_back(to_uci(game.node(id).move, game.start().variant()));
    }
    return moves;
}

std::string moves_fingerprint(const GameTree& game) {
    std::string moves;
    for (const std::string& move : main_moves(game)) moves += move;
    return fingerprint(moves);
}

void catch_up(GameTree& studied, const GameTree& played, bool moves_changed) {
    NodeId last = kRootNode;
    for (const NodeId id : played.main_line()) {
        last = studied.play(last, played.node(id).move);
        studied.annotation(last).clock = played.node(id).annotation.clock;
    }
    studied.set_result(played.result());
    // Earlier versions called every character "Madang".
    for (const char* side : {"White", "Black"}) {
        if (studied.tag(side) == "Madang") studied.set_tag(side, std::string(played.tag(side)));
    }
    if (moves_changed) end_main_line_at(studied, last);
}

GameTree as_played(GameTree studied, std::span<const std::string> moves) {
    NodeId last = kRootNode;
    for (const std::string& text : moves) {
        const std::optional<Move> move = parse_uci(studied.node(last).position, text);
        if (!move) return studied;
        last = studied.play(last, *move);
    }
    end_main_line_at(studied, last);
    return studied;
}

std::optional<GameTree> saved_analysis(const SavedGame& saved) {
    PgnGame game = parse_pgn(field(saved.attachments, "analysis"));
    return game ? std::optional(std::move(*game)) : std::nullopt;
}

}  // namespace madang::chess
