#include "games/chess/scene/analysis/analysis_screen.hpp"

#include "engine/ui/dialog.hpp"
#include "games/chess/coach/review/annotate.hpp"
#include "games/chess/notation/fen.hpp"
#include "games/chess/notation/pgn_error.hpp"
#include "games/chess/notation/pgn_writer.hpp"
#include "games/chess/scene/analysis/dialogs.hpp"
#include "games/chess/session/library.hpp"
#include "games/chess/text/wording.hpp"

namespace madang::chess {
namespace {

constexpr int kPausesOnTheProof = 3;
// A file's game without a result is taken for a whole one from this length on.
constexpr int kPliesOfAWholeGame = 20;

// A game that is over, unless some move in the middle of it was asked for.
bool opens_on_the_walk(const AnalysisSetup& setup, const Study& study) {
    const int plies = static_cast<int>(study.line().size()) - 1;
    const bool over = study.game().result() != Result::Unfinished ||
                      (setup.played == 0 && plies >= kPliesOfAWholeGame);
    const int ply = setup.ply.value_or(0);
    return over && plies > 0 && std::cmp_less_equal(plies, kMaxReviewPlies) &&
           !setup.only_to_look_at && (ply == 0 || ply >= plies);
}

}  // namespace

AnalysisScreen::AnalysisScreen(Shell& shell, AnalysisSetup setup, StudyRecord record)
    : ChessScreen(shell),
      setup_(std::move(setup)),
      record_(std::move(record)),
      study_(record_.load(setup_.game)),
      tree_(study_, {.on_pick = [this](NodeId id) { study_.go_to(id); },
                     .on_menu =
                         [this](NodeId id, Rect anchor) {
                             show_menu(context(), anchor, move_menu_items(context(), study_, id));
                         }}),
      analyst_(context(), study_, setup_.engine_factory, shell.engine()),
      board_(context(), {.on_move = [this](Move move) { play(move); },
                         .on_step = [this](int moves) { step(moves); }}) {
    move_box_.talk = [this] { return TableTalk{.last_move = spoken_node()}; };
    if (setup_.played == 0 && !setup_.player) {
        setup_.player = chess::my_side(context().store, study_.game());
        setup_.bottom = setup_.player.value_or(setup_.bottom);
    }
    board_.set_bottom(record_.bottom().value_or(setup_.bottom));
    analyst_.on_pass = [this] { guide_.update(my_side(), setup_.player.has_value()); };
    study_.on_change([this] { save(); });
    study_.step(setup_.ply.value_or(setup_.played != 0 ? kWholeGame : 0));
    if (study_.line().size() > 1 && !study_.review_finished()) analyst_.review();
    guided_ = opens_on_the_walk(setup_, study_);
    shows_lines_ = !guided_;
    if (guided_) guide_.open();
    move_box_.on_empty = [this] {
        if (guide_.is_open()) guide_.go_on();
    };
}

std::string AnalysisScreen::spoken_node() const {
    if (study_.current() == kRootNode) return {};
    return spoken_move(study_.game().position_before(study_.current()), study_.node().move,
                       context().language());
}

bool AnalysisScreen::may_speak() {
    // A move's verdict tells what was best before it.
    EngineLook look = EngineLook::at(study_.game(), setup_.played);
    look.positions.push_back(study_.node().position);
    look.positions.push_back(study_.game().position_before(study_.current()));
    const auto step_back = [this] {
        const auto last = std::exchange(last_allowed_, {});
        if (!last || last->node == study_.current()) return false;
        while (study_.current() >= last->id_limit) study_.remove(study_.current());
        study_.go_to(last->node);
        return true;
    };
    if (!may_show(look, step_back)) return false;
    last_allowed_ = {study_.current(), study_.game().id_limit()};
    return true;
}

void AnalysisScreen::on_update() {
    if (!may_speak()) return analyst_.pause();
    const bool idle = guide_.is_open() && !shows_lines_ && !analyst_.review_progress();
    idle ? analyst_.pause() : analyst_.update();
    guide_.update(my_side(), setup_.player.has_value());
    const Remark said = remark();
    if (std::exchange(title_shown_, said.title) != said.title) cards_.scroll_to(0);
    if (is_exploring())
        explorer_.update(game_to(study_.game(), study_.current()), board_.grid().bottom);
    const bool reviewing = analyst_.review_progress().has_value();
    if (std::exchange(was_reviewing_, reviewing) && !reviewing) {
        context().announce(spoken_faults(study_, context().language()));
    }
    if (guide_.is_open())
        return keep_posted(
            fmt::format("{}. {} {} {}", said.title, said.text, said.note, said.advice));
    std::string news = spoken_node();
    if (const Verdict* verdict = study_.verdict_at(study_.current()); verdict && !reviewing) {
        news += ". " + spoken_verdict(*verdict, context().language());
    }
    keep_posted(news.empty() ? said.title : news);
}

bool AnalysisScreen::on_key(const KeyPress& press) {
    using enum madang::Key;
    if (press.key == Escape)
        return std::exchange(proof_, {}) || move_box_.clear() || board_.cancel();
    switch (press.key) {
    case Left: step(-1); break;
    case Right: step(1); break;
    case Home: step(-kWholeGame); break;
    case End: step(kWholeGame); break;
    case Up: study_.switch_variation(-1); break;
    case Down: study_.switch_variation(1); break;
    case PageUp: guide_.go_back(); break;
    case PageDown: guide_.go_on(); break;
    case Delete:
        if (!press.repeat) delete_from(context(), study_, study_.current());
        break;
    default: return false;
    }
    return true;
}

void AnalysisScreen::declare_commands(Ui& ui) {
    ChessScreen::declare_commands(ui);
    const Position position = study_.node().position;
    // As on the Play tab, so that the tabs stay where they are.
    new_game_command(ui).in_header("plus");
    ui.command("previous", {"Previous move", "이전 수"}, [this] { step(-1); })
        .on_key("Ctrl+Z")
        .again_while_held()
        .only_if(study_.current() != kRootNode);
    ui.command("first", {"Start position", "시작 국면"}, [this] {
          step(-kWholeGame);
      }).only_if(study_.current() != kRootNode);
    ui.command("next", {"Next move", "다음 수"}, [this] {
          step(1);
      }).only_if(!study_.node().children.empty());
    ui.command("last", {"Last move", "마지막 수"}, [this] {
          step(kWholeGame);
      }).only_if(!study_.node().children.empty());
    ui.command("hint", {"Hint", "힌트"}, [this] {
          analyst_.set_live(shows_lines_ = true);
      }).on_key("Ctrl+H");
    declare_walk(ui);

    for (MenuItem& item : move_menu_items(context(), study_, study_.current()))
        ui.commands().push_back({std::move(item), Listed::InMore});
    ui.command("flip", {"Flip the board", "판 뒤집기"}, [this] { flip(); })
        .on_key("Ctrl+F")
        .in_more()
        .after_divider();
    const auto explore = [this, phone = ui.layout.phone()] {
        context().store.set_flag(kExplorerSetting, !is_exploring());
        if (!is_exploring()) return;
        guide_.leave();
        phone ? cards_.scroll_to(0) : reveal_side_panel();
    };
    ui.command("explorer", {"Opening explorer", "오프닝 탐색기"}, explore)
        .on_key("Ctrl+E")
        .in_more()
        .ticked(is_exploring());
    const bool lines = shows_lines_ && !is_exploring();
    const auto toggle_lines = [this, lines] { lines ? void(shows_lines_ = false) : show_lines(); };
    ui.command("lines", {"Engine lines", "엔진 수순"}, toggle_lines).in_more().ticked(lines);
    ui.command("review-again", {"Review again", "다시 복기하기"}, [this] { analyst_.review(); })
        .in_more()
        .only_if(study_.line().size() > 1);
    ui.command("play-from-here", {"Play from here", "여기부터 두기"},
               [this, position] { shell().ask_for_new_game(position); })
        .in_more()
        .only_if(!outcome_on_board(position));
    find_games_command(ui, position).in_more();
    ui.command("copy-pgn", {"Copy PGN", "PGN 복사"},
               [this] { copy(to_pgn(game_to_share()), {"PGN copied", "PGN을 복사했어요"}); })
        .on_key("Ctrl+C")
        .in_more()
        .after_divider();
    ui.command("copy-fen", {"Copy FEN", "FEN 복사"}, [this, position] {
          copy(to_fen(position), {"FEN copied", "FEN을 복사했어요"});
      }).in_more();
    ui.command("paste", {"Paste PGN or FEN", "PGN·FEN 붙여넣기"}, [this] { paste(); })
        .on_key("Ctrl+V")
        .in_more();
    ui.command("save", {"Save PGN…", "PGN 저장…"},
               [this] { shell().files().save(game_to_share()); })
        .on_key("Ctrl+S")
        .in_more();
    open_command(ui).in_more();
}

void AnalysisScreen::declare_walk(Ui& ui) {
    const Guide::Page page = guide_.page();
    const auto retry = [this](const std::vector<NodeId>& moves) {
        shell().practise(retry_course(study_, moves, context().language()));
    };
    const auto show = [this] {
        const std::optional<Point> point = proof();
        if (!point) return;
        film_.play(context(), {.position = point->from}, point->proof, kPausesOnTheProof);
        proof_ = {*point, study_.current()};
    };
    const Phrase onward = page == Guide::Page::Summary  ? Phrase{"Start", "장면 보기"}
                          : page == Guide::Page::Moment ? Phrase{"Next", "다음"}
                          : page == Guide::Page::Ending ? Phrase{"Summary", "요약"}
                                                        : Phrase{"Key moment", "주요 장면"};
    ui.command("onward", onward, [this] {
          guide_.go_on();
      }).only_if(!guide_.story().moments.empty());
    ui.command("moment-back", {"Previous moment", "이전 장면"}, [this] { guide_.go_back(); });
    ui.command("show", {"Show me", "보여 줘요"}, show).only_if(proof().has_value());
    ui.command("try", {"Try again", "다시 풀기"}, [this, retry] { retry({spoken_of()}); });
    ui.command("review", {"Review this game", "이 대국 복기하기"}, [this] {
          analyst_.review();
      }).only_if(study_.line().size() > 1);
    const std::vector<NodeId> mistakes = study_.mistakes(my_side());
    ui.command(
          "retry",
          tr(setup_.player ? Phrase{"Retry my mistakes ({1})", "내 실수 다시 풀기 ({1})"}
                           : Phrase{"Retry {0}'s mistakes ({1})", "{0}의 실수 다시 풀기 ({1})"},
             color_name(my_side(), ui.language()), mistakes.size()),
          [retry, mistakes] { retry(mistakes); })
        .only_if(!mistakes.empty() && !analyst_.review_progress());
}

NodeId AnalysisScreen::spoken_of() const {
    const Moment* moment = guide_.moment();
    return moment != nullptr ? study_.line()[moment->place] : study_.current();
}

std::optional<Point> AnalysisScreen::proof() const {
    if (const Moment* moment = guide_.moment())
        return Point{.from = moment->from, .proof = moment->line};
    const Verdict* verdict = study_.verdict_at(study_.current());
    if (verdict == nullptr || !verdict->reason || verdict->reason->point.proof.empty())
        return std::nullopt;
    return verdict->reason->point;
}

void AnalysisScreen::show_lines() {
    shows_lines_ = true;
    if (is_exploring()) context().store.set_flag(kExplorerSetting, false);
    reveal_side_panel();
}

void AnalysisScreen::flip() {
    board_.flip();
    if (is_worth_saving()) record_.set_bottom(study_, board_.grid().bottom);
}

void AnalysisScreen::save() {
    if (!is_worth_saving() || record_.save(study_)) return;
    show_message(
        context(), tr({"That change is not saved", "바꾼 내용을 저장하지 못했어요"}),
        tr({"A saved game holds up to {} half-moves, {} variations within one another and {} MiB. "
            "Delete something, and it is saved again.",
            "한 대국에는 {}수, 변화수 {}겹, {} MiB까지만 저장할 수 있어요. 일부를 지우면 다시 "
            "저장돼요."},
           with_commas(kMaxGameMoves), kMaxVariationDepth, kMaxGameBytes / kMebibyte));
}

void AnalysisScreen::play(Move move) {
    play_move_sound(context(), study_.node().position, move);
    study_.play(study_.current(), {move});
}

void AnalysisScreen::step(int moves) {
    const NodeId from = study_.current();
    study_.step(moves);
    if (moves == 1 && study_.current() != from && !study_.node().move.is_null()) {
        play_move_sound(context(), study_.game().node(from).position, study_.node().move);
    }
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

}  // namespace madang::chess
