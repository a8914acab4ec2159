#include "games/chess/scene/analysis/analysis_screen.hpp"

#include "engine/platform/clipboard.hpp"
#include "engine/ui/dialog.hpp"
#include "games/chess/notation/fen.hpp"
#include "games/chess/notation/pgn_writer.hpp"
#include "games/chess/review/annotate.hpp"
#include "games/chess/scene/analysis/dialogs.hpp"

namespace madang::chess {

AnalysisScreen::AnalysisScreen(Context& context, AnalysisSetup setup, StudyRecord record)
    : GameScreen(context),
      setup_(std::move(setup)),
      record_(std::move(record)),
      study_(record_.load(setup_.game)),
      board_(context, {.on_move = [this](Move move) { play(move); },
                       .on_step = [this](int moves) { step(moves); }}),
      tree_(study_, {.on_pick = [this](NodeId id) { go_to(id); },
                     .on_menu =
                         [this, &context](NodeId id, Rect anchor) {
                             show_menu(context, anchor, move_menu_items(context, study_, id));
                         }}),
      analyst_(context, study_, setup_.engine_factory, setup_.engine),
      files_(context,
             {.on_position = [this](const Position& position) { open(GameTree(position)); },
              .on_game = [this](GameTree game) { open(std::move(game)); }}) {
    board_.set_bottom(setup_.bottom);
    study_.on_change([this] { record_.save(study_); });
    study_.step(setup_.ply.value_or(setup_.saved != nullptr ? kWholeGame : 0));
    if (study_.line().size() > 1 && !study_.review_finished()) analyst_.review();
}

bool AnalysisScreen::on_key(const KeyPress& press) {
    using enum madang::Key;
    if (press.key == Escape) return move_box_.clear() || board_.cancel();
    if (press.is_ctrl('f')) {
        board_.flip();
        return true;
    }
    if (retry_) return false;
    switch (press.key) {
    case Left: step(-1); break;
    case Right: step(1); break;
    case Home: step(-kWholeGame); break;
    case End: step(kWholeGame); break;
    case Up: study_.switch_variation(-1); break;
    case Down: study_.switch_variation(1); break;
    case Delete:
        if (!press.repeat) delete_from(context(), study_, study_.current());
        break;
    default: return false;
    }
    return true;
}

bool AnalysisScreen::on_shortcut(Shortcut shortcut) {
    switch (shortcut) {
    case Shortcut::Copy: copy(to_pgn(game_to_share()), {"PGN copied", "PGN을 복사했습니다"}); break;
    case Shortcut::Open: files_.open_dialog(); break;
    case Shortcut::Save: files_.save(game_to_share()); break;
    case Shortcut::New: leave_for(setup_.new_game); break;
    case Shortcut::Undo: step(-1); break;
    case Shortcut::Hint: retry_ ? reveal_answer() : analyst_.set_live(true); break;
    default: return GameScreen::on_shortcut(shortcut);
    }
    return true;
}

void AnalysisScreen::on_back() {
    if (!retry_) return close();
    retry_.reset();
}

void AnalysisScreen::play(Move move) {
    play_move_sound(context(), study_.node().position, move);
    retry_ ? try_move(move) : study_.play(study_.current(), {move});
}

void AnalysisScreen::go_to(NodeId id) {
    retry_.reset();
    study_.go_to(id);
}

void AnalysisScreen::step(int moves) {
    if (retry_) return;
    const NodeId from = study_.current();
    study_.step(moves);
    if (moves == 1 && study_.current() != from && !study_.node().move.is_null()) {
        play_move_sound(context(), study_.game().node(from).position, study_.node().move);
    }
}

void AnalysisScreen::show_more(Rect anchor) {
    const Position position = study_.node().position;
    std::vector<MenuItem> items = move_menu_items(context(), study_, study_.current());
    items.insert(
        items.end(),
        {{.id = "flip",
          .label = tr({"Flip the board", "판 뒤집기"}),
          .shortcut = "Ctrl+F",
          .divider_above = true,
          .on_press = [this] { board_.flip(); }},
         {.id = "review-again",
          .label = tr({"Review again", "다시 복기하기"}),
          .enabled = study_.line().size() > 1,
          .on_press = [this] { analyst_.review(); }},
         {.id = "play-from-here",
          .label = tr({"Play from here", "여기서부터 두기"}),
          .enabled = setup_.play_from && !outcome_on_board(position),
          .on_press = [this, position] { leave_for([&] { setup_.play_from(position); }); }},
         {.id = "copy-pgn",
          .label = tr({"Copy PGN", "PGN 복사"}),
          .shortcut = "Ctrl+C",
          .divider_above = true,
          .on_press = [this] { on_shortcut(Shortcut::Copy); }},
         {.id = "copy-fen",
          .label = tr({"Copy FEN", "FEN 복사"}),
          .on_press = [this,
                       position] { copy(to_fen(position), {"FEN copied", "FEN을 복사했습니다"}); }},
         {.id = "paste",
          .label = tr({"Paste PGN or FEN", "PGN·FEN 붙여넣기"}),
          .shortcut = "Ctrl+V",
          .on_press = [this] { on_paste(clipboard_text()); }},
         {.id = "save",
          .label = tr({"Save PGN…", "PGN 저장…"}),
          .shortcut = "Ctrl+S",
          .on_press = [this] { on_shortcut(Shortcut::Save); }},
         {.id = "open", .label = tr({"Open…", "열기…"}), .shortcut = "Ctrl+O", .on_press = [this] {
              on_shortcut(Shortcut::Open);
          }}});
    show_menu(context(), anchor, std::move(items));
}

void AnalysisScreen::open(GameTree game) {
    AnalysisSetup next = setup_;
    next.game = std::move(game);
    next.player.reset();
    next.ply.reset();
    next.subtitle.clear();
    next.saved = nullptr;
    context().scenes.replace(*this, make_analysis_scene(context(), std::move(next)));
}

void AnalysisScreen::leave_for(const Action& other_game) {
    analyst_.pause();  // A review that ended now would be saved with the other game.
    close();
    if (other_game) other_game();
}

GameTree AnalysisScreen::game_to_share() const {
    if (!study_.review_finished()) return study_.game();
    return annotated(study_.game(), study_.review(), context().language());
}

Color AnalysisScreen::my_side() const {
    if (setup_.player) return *setup_.player;
    const Color bottom = board_.grid().bottom;
    const bool only_top_erred =
        study_.mistakes(bottom).empty() && !study_.mistakes(opposite(bottom)).empty();
    return only_top_erred ? opposite(bottom) : bottom;
}

void AnalysisScreen::start_retry() {
    board_.set_bottom(my_side());
    retry_.emplace(study_, my_side());
    study_.go_to(retry_->puzzle());
    set_focus({});
}

void AnalysisScreen::try_move(Move move) {
    retry_->try_move(move);
    if (retry_->step() != Retry::Step::Checking) return react_to_attempt();
    analyst_.check(retry_->puzzle(), move, [this](const Evaluation& after) {
        if (!retry_) return;
        retry_->judge(after);
        react_to_attempt();
    });
}

void AnalysisScreen::react_to_attempt() {
    if (retry_->answered()) set_focus("retry.next");
}

void AnalysisScreen::reveal_answer() {
    if (retry_->answered()) return;
    retry_->reveal();
    react_to_attempt();
}

void AnalysisScreen::next_puzzle() {
    set_focus({});
    if (retry_->next()) return study_.go_to(retry_->puzzle());
    show_message(context(), tr({"That was the last one", "모두 풀어 보았습니다"}),
                 tr({"You found a better move in {0} of {1} [position|positions].",
                     "{1}문제 가운데 {0}문제에서 더 좋은 수를 찾았습니다."},
                    retry_->solved().size(), retry_->count()));
    retry_.reset();
}

}  // namespace madang::chess
