#include "engine/ui/dialog.hpp"
#include "games/chess/notation/fen.hpp"
#include "games/chess/notation/pgn_writer.hpp"
#include "games/chess/rules/movegen.hpp"
#include "games/chess/scene/editor/editor_scene.hpp"
#include "games/chess/scene/play/labels.hpp"
#include "games/chess/scene/play/live_seat.hpp"
#include "games/chess/scene/play/overview.hpp"
#include "games/chess/scene/play/play_screen.hpp"
#include "games/chess/session/challenge/contests.hpp"
#include "games/chess/text/wording.hpp"
#include "games/common/challenge/scene/challenge_dialog.hpp"
#include "games/common/live/scene/invitation.hpp"

namespace madang::chess {
namespace {

constexpr Phrase kLook{"Board and pieces", "판과 기물 모양"};

Phrase draw_label(Session::DrawStep step) {
    if (step == Session::DrawStep::Accept) return {"Accept the draw", "무승부 수락"};
    if (step == Session::DrawStep::Withdraw) return {"Withdraw the draw offer", "무승부 제안 취소"};
    return {"Offer a draw", "무승부 제안"};
}

}  // namespace

void PlayScreen::declare_commands(Ui& ui) {
    ChessScreen::declare_commands(ui);
    new_game_command(ui).in_header("plus");
    ui.command("review", kReview, [this] { shell().show(ChessTab::Review); });
    declare_match_commands(ui);
    live::Company* company = live_.seat().company();
    if (company != nullptr) company->declare_commands(ui, Listed::InMore, [this] { close(); });
    if (company == nullptr) live::invite_command<live_host>(ui).in_more();
    ui.command("flip", {"Flip the board", "판 뒤집기"},
               [this] {
                   board_.flip();
                   live_.session().flip();
               })
        .on_key("Ctrl+F")
        .in_more();
    ui.command("look", kLook, [this] {
          show_dialog(context(),
                      {.title = tr(kLook),
                       .body = draw_look_picker,
                       .buttons = {{.id = "ok", .label = tr({"Done", "확인"}), .primary = true}}});
      }).in_more();
    declare_position_commands(ui);

    const bool bar = session().shows_bar();
    ui.command("bar", kShowBarLabel,
               [this, bar] {
                   bar ? live_.session().show_bar(false)
                       : with_help([this] { live_.session().show_bar(true); });
               })
        .in_more()
        .after_divider()
        .ticked(bar)
        .only_if(session().customs().coach);
    const bool gentle = session().is_gentle();
    ui.command("gentle", kGentleLabel,
               [this, gentle] {
                   const Action toggle = [this, gentle] {
                       context().store.set_flag(kGentleSetting, !gentle);
                   };
                   gentle ? toggle() : with_help(toggle);
               })
        .in_more()
        .ticked(gentle)
        .only_if(session().customs().coach);
}

void PlayScreen::declare_match_commands(Ui& ui) {
    ui.command("undo", {"Undo", "무르기"}, [this] { take_back(); })
        .on_key("Ctrl+Z")
        .again_while_held()
        .only_if(session().can_take_back());
    ui.command("rematch", kRematch, [this] { rematch(); });
    ui.command("letter", {"Send", "보내기"}, [this] {
          cancel_timers();
          live_.seat().send();
      }).only_if(!match().humans_turn());
    ui.command("challenge", kReply, [this] {
        cancel_timers();
        show_my_replies(context(), session().contest());
    });
    ui.command("hint", {"Hint", "힌트"}, [this] { ask_coach(&Coach::ask_hint); })
        .on_key("Ctrl+H")
        .only_if(session().can_be_coached());
    ui.command("threat", {"What is the threat?", "상대가 뭘 노리나요?"},
               [this] { ask_coach(&Coach::ask_threat); })
        .in_more()
        .only_if(session().can_be_coached());
    ui.command("explorer", {"Opening explorer", "오프닝 탐색기"},
               [this, upright = ui.layout.upright()] { toggle_explorer(upright); })
        .on_key("Ctrl+E")
        .in_more()
        .ticked(explorer_.has_value())
        .only_if(session().customs().coach || game().is_over());
    ui.command("draw", draw_label(session().draw_step()), [this] {
          see_to_draw();
      }).only_if(session().draw_step() != Session::DrawStep::None);
    ui.command("resign", {"Resign", "기권"}, [this] {
          ask_to_resign();
      }).only_if(last_ply() > 0 && !game().is_over());
}

void PlayScreen::declare_position_commands(Ui& ui) {
    if (game().is_over() && shown_ply() == last_ply() && last_ply() > 0 &&
        match().setup().is_built_in()) {
        ui.command("send", kChallengeAFriend,
                   [this] { show_challenge(context(), session().contest()); })
            .in_more()
            .after_divider();
    } else {
        ui.command("send", {"Send this position to a friend", "친구에게 문제로 내기"},
                   [this] { send_position(); })
            .in_more()
            .after_divider()
            .only_if(!outcome_on_board(shown_position()));
    }
    ui.command("editor", {"Edit the position", "국면 편집"}, [this] { edit_position(); }).in_more();
    open_command(ui).in_more();
    ui.command("save", {"Save PGN…", "PGN 저장…"},
               [this] { shell().files().save(analysis().game); })
        .on_key("Ctrl+S")
        .in_more();
    ui.command("paste", {"Paste PGN or FEN", "PGN·FEN 붙여넣기"}, [this] { paste(); })
        .on_key("Ctrl+V")
        .in_more();
    ui.command("copy", {"Copy PGN", "PGN 복사"},
               [this] { copy(to_pgn(analysis().game), {"PGN copied", "PGN을 복사했어요"}); })
        .on_key("Ctrl+C")
        .in_more();
    ui.command("copy-fen", {"Copy FEN", "FEN 복사"}, [this] {
          copy(to_fen(shown_position()), {"FEN copied", "FEN을 복사했어요"});
      }).in_more();
}

void PlayScreen::with_help(Action action) {
    if (game().is_over()) return action();
    live_.session().keep_if_help_matters();
    shell().ask_about_help({{game().position()}, session().id()}, std::move(action));
}

void PlayScreen::ask_coach(void (Coach::*question)(const Game&)) {
    if (!session().can_be_coached()) return;
    with_help([this, question] {
        // A flag may have fallen while the player was asked.
        if (!session().can_be_coached()) return;
        past_.reset();
        live_.session().note_help();
        (coach_.*question)(game());
    });
}

// An upright phone makes room for it.
void PlayScreen::toggle_explorer(bool upright) {
    if (explorer_ || (!session().customs().coach && !game().is_over())) return explorer_.reset();
    with_help([this, upright] {
        live_.session().note_help();
        explorer_.emplace(context(), [this](Move move) {
            if (shown_ply() == last_ply() && is_legal(game().position(), move)) try_move(move);
        });
        if (!has_room_for_explorer_ && !upright) reveal_side_panel();
    });
}

void PlayScreen::take_back() {
    if (!session().can_take_back()) return;
    const Action undo = [this] {
        return_to_game();
        live_.take_back();
    };
    live_.session().merge_help_from_copies();
    if (!is_at_stake(match())) return undo();
    ask_to_confirm(context(), tr({"Undo in a rated game?", "레이팅 대국인데 무를까요?"}),
                   tr({"You can play on, but it counts as a loss for your rating, however it ends.",
                       "계속 둘 수는 있지만, 결과와 상관없이 레이팅에는 진 것으로 기록돼요."}),
                   tr({"Undo", "무르기"}), undo);
}

void PlayScreen::rematch() {
    if (session().customs().at_a_table) return live::invite(context(), live_host());
    MatchSetup setup = match().setup();
    // The point of a set-up position is to play that side of it.
    if (!setup.is_set_up()) setup.player = opposite(setup.player);
    shell().start(setup);
}

void PlayScreen::ask_to_resign() {
    const std::string text =
        match().setup().two_players()
            ? tr({"If {} resigns, the game ends here.", "{}[이|가] 기권하면 대국이 여기서 끝나요."},
                 color_name(match().resigning_side(), context().language()))
            : tr({"If you resign, the game ends here.", "기권하면 대국이 여기서 끝나요."});
    ask_to_confirm(context(), tr({"Resign?", "기권할까요?"}), text, tr({"Resign", "기권"}),
                   [this] { live_.resign(); });
}

void PlayScreen::see_to_draw() {
    switch (session().draw_step()) {
    case Session::DrawStep::Offer:
        if (!match().setup().is_computer()) return live_.seat().hear_draw_offer();
        // It answers at once, and a slip of the thumb must not give away a won game.
        return ask_to_confirm(context(), tr({"Offer a draw?", "무승부를 제안할까요?"}),
                              tr({"If it is accepted, the game ends here.",
                                  "상대가 받아들이면 대국이 여기서 끝나요."}),
                              tr({"Offer", "제안하기"}), [this] {
                                  if (session().draw_step() == Session::DrawStep::Offer)
                                      live_.seat().hear_draw_offer();
                              });
    case Session::DrawStep::Withdraw: return live_.session().withdraw_draw();
    case Session::DrawStep::Accept: return live_.session().agree_draw();
    case Session::DrawStep::None: return;
    }
}

void PlayScreen::send_position() {
    const MatchSetup& setup = match().setup();
    const int rating = setup.opponent == Opponent::HumanLike ? setup.rating : kUsualRating;
    show_puzzle(context(), kVersusChallenge, versus_terms(versus_from(shown_position(), rating)));
}

// The editor leads to a game from this position, where the coach would help for nothing.
void PlayScreen::edit_position() {
    const AnalysisSetup shown = analysis();
    shell().ask_about_help(EngineLook::at(shown.game, shown.played), [this] {
        context().scenes.open<EditorScene>(
            context(), shown_position(), board_.grid().bottom,
            [this](const Position& from) { shell().ask_for_new_game(from); });
    });
}

}  // namespace madang::chess
