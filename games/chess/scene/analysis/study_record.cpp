#include "games/chess/scene/analysis/study_record.hpp"

#include "engine/core/fingerprint.hpp"
#include "games/chess/match/saved_match.hpp"
#include "games/chess/notation/pgn_reader.hpp"
#include "games/chess/notation/pgn_writer.hpp"
#include "games/chess/notation/uci.hpp"
#include "games/chess/review/stored_review.hpp"

namespace madang::chess {
namespace {

std::string fingerprint(std::string_view text) {
    return fmt::format("{:016x}", fingerprint_of(text));
}

std::vector<std::string> main_moves(const GameTree& game) {
    std::vector<std::string> moves;
    for (const NodeId id : game.main_line()) {
        moves.push_back(to_uci(game.node(id).move, game.start().variant()));
    }
    return moves;
}

SavedGame find_or_make(const Store& store, const GameTree& game) {
    const std::string source = fingerprint(to_pgn(game));
    for (const GameSummary& summary : store.history({.kind = kSavedKind, .mode = kAnalysisMode})) {
        if (field(summary.setup, "source") != source) continue;
        if (auto saved = store.load(summary.id)) return std::move(*saved);
    }
    return {.kind = kSavedKind,
            .mode = kAnalysisMode,
            .setup = {{"source", source},
                      {"white", std::string(game.tag("White"))},
                      {"black", std::string(game.tag("Black"))}},
            .outcome = madang::Outcome::Finished};
}

// The game may have gone on, or back, since it was studied; its moves then become the main line.
void catch_up(GameTree& studied, const GameTree& played, bool moves_changed) {
    NodeId last = kRootNode;
    for (const NodeId id : played.main_line()) {
        last = studied.play(last, played.node(id).move);
        studied.annotation(last).clock = played.node(id).annotation.clock;
    }
    studied.set_result(played.result());
    if (!moves_changed) return;
    // What follows was never played, so it becomes a variation that repeats the last move.
    if (last != kRootNode && !studied.node(last).children.empty()) {
        const NodeId twin = studied.append(studied.node(last).parent, studied.node(last).move);
        std::swap(studied.annotation(twin), studied.annotation(last));
        last = twin;
    }
    studied.make_main_line(last);
}

}  // namespace

StudyRecord::StudyRecord(Store& store, const GameTree& game, SavedGame* played)
    : store_(store), played_(played) {
    if (played == nullptr) {
        own_ = find_or_make(store, game);
        return;
    }
    std::string moves;
    for (const std::string& move : main_moves(game)) moves += move;
    played_moves_ = fingerprint(moves);
}

Study StudyRecord::load(const GameTree& game) const {
    const SavedGame& saved = played_ != nullptr ? *played_ : own_;
    std::optional<GameTree> tree = saved_analysis(saved);
    if (!tree || tree->start() != game.start()) return Study(game);
    Review review = load_review(*tree, field(saved.attachments, "review")).value_or(Review{});
    if (played_ == nullptr) return Study(std::move(*tree), std::move(review));

    const std::vector<NodeId> reviewed = reviewed_nodes(*tree);
    catch_up(*tree, game, field(saved.attachments, "analysis-of") != played_moves_);
    if (reviewed_nodes(*tree) != reviewed) review = {};
    return Study(std::move(*tree), std::move(review));
}

void StudyRecord::save(const Study& study) {
    const std::string pgn = to_pgn(study.game());
    const std::string review =
        study.review_finished() ? store_review(study.game(), study.review()) : "";
    if (played_ != nullptr) {
        store_.attach(*played_, "review", "");  // Never a review beside another line's moves.
        store_.attach(*played_, "analysis", pgn);
        store_.attach(*played_, "analysis-of", played_moves_);
        store_.attach(*played_, "review", review);
        return;
    }
    own_.moves = main_moves(study.game());
    own_.attachments = {{"analysis", pgn}, {"review", review}};
    store_.save(own_);
}

std::optional<GameTree> saved_analysis(const SavedGame& saved) {
    PgnGame game = parse_pgn(field(saved.attachments, "analysis"));
    return game ? std::optional(std::move(*game)) : std::nullopt;
}

}  // namespace madang::chess
