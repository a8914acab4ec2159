#include "games/chess/scene/play/play_screen.hpp"

#include "engine/ui/dialog.hpp"
#include "games/chess/notation/san.hpp"
#include "games/chess/scene/play/advice.hpp"
#include "games/chess/scene/play/labels.hpp"
#include "games/chess/scene/play/result_card.hpp"
#include "games/chess/session/match_pgn.hpp"
#include "games/chess/text/wording.hpp"
#include "games/common/challenge/scene/challenge_dialog.hpp"
#include "games/common/live/scene/company.hpp"
#include "games/common/scene/confetti.hpp"
#include "games/common/scene/sounds.hpp"
#include "games/common/scene/vibration.hpp"

namespace madang::chess {

AnalysisSetup analysis_of(const Session& session, Language language,
                          const std::string& engine_name) {
    const MatchSetup& setup = session.match().setup();
    return {.game = to_tree(session.match(), session.day_begun(), engine_name),
            .bottom = session.bottom(),
            .player = setup.two_players() ? std::nullopt : std::optional(setup.player),
            // A game without moves is dropped by the next one, so its analysis is saved by itself.
            .played = session.match().game().moves().empty() ? 0 : session.id(),
            .subtitle = setup_line(setup, language)};
}

PlayScreen::PlayScreen(Shell& shell, Session session)
    : ChessScreen(shell),
      live_(context(), std::move(session), shell.engine()),
      coach_(context()),
      board_(context(), {.on_move = [this](Move move) { try_move(move); },
                         .on_step = [this](int moves) { go_to(shown_ply() + moves); },
                         .on_locked =
                             [this] {
                                 if (!game().is_over()) past_.reset();
                             }}),
      result_announced_(game().is_over()) {
    box_.hold_back = [this](const std::string& entry) { return keep_for_later(entry); };
    box_.talk = [this] {
        return TableTalk{spoken_ply(game(), last_ply(), context().language()),
                         spoken_clocks(match(), live_.session().now(), context().language())};
    };
    board_.set_bottom(live_.session().bottom());
}

void PlayScreen::on_drop(const std::string& path) {
    cancel_timers();
    open_file(path);
}

void PlayScreen::return_to_game() {
    cancel_timers();
    past_.reset();
    board_.cancel();
    box_.clear();
    typed_ahead_.clear();
}

// The board holds one premove, and only one that could be played already.
bool PlayScreen::keep_for_later(const std::string& entry) {
    if (!match().awaits_reply()) return false;
    const bool waits = board_.has_premove() || !typed_ahead_.empty();
    if (!waits && parse_premove(game().position(), entry)) return false;
    typed_ahead_.push_back(entry);
    context().toast(tr(
        {"{} waits for its turn. Esc cancels it.", "차례가 오면 {}[을|를] 둬요. 취소는 Esc예요."},
        entry));
    return true;
}

void PlayScreen::play_what_waits() {
    if (board_.has_premove()) {
        if (const auto premove = board_.take_premove(game().position())) return try_move(*premove);
        if (typed_ahead_.empty()) return;
        context().toast(tr({"The premove cannot be played, so the moves after it are cancelled.",
                            "미리 둔 수를 둘 수 없어 그 뒤의 수도 취소했어요."}));
    } else if (!typed_ahead_.empty()) {
        const auto move = parse_move(game().position(), typed_ahead_.front());
        typed_ahead_.pop_front();
        if (move) return try_move(*move);
        context().toast(describe(move.error(), context().language()));
    }
    typed_ahead_.clear();
}

void PlayScreen::on_hide() {
    cancel_timers();
    live_.pause();
    coach_.cancel();
}

void PlayScreen::on_update() {
    // Browsing a file's games is time away from the board.
    if (shell().files().list_is_open()) return live_.pause();
    live_.update();
    if (const auto next = live_.seat().take_rematch()) return shell().start(*next);
    if (match().humans_turn()) {
        play_what_waits();
        live_.update();  // So that the reply to a premove starts in this frame.
    }
    if (game().is_over() && !result_announced_) announce_result();
    result_announced_ = game().is_over();
    shows_bar() ? coach_.watch(game(), shown_ply()) : coach_.keep_to(shown_position());
    const auto put_away = [this] {
        explorer_.reset();
        return true;
    };
    if (!explorer_ || !may_show({{shown_position()}, session().id()}, put_away)) return;
    Game shown = game();
    while (std::ssize(shown.moves()) > shown_ply()) shown.undo();
    explorer_->update(std::move(shown), board_.grid().bottom);
}

bool PlayScreen::is_guarded() const {
    return is_help(context().store, {{shown_position()}, session().id()});
}

bool PlayScreen::on_key(const KeyPress& press) {
    using enum madang::Key;
    switch (press.key) {
    case Left: go_to(shown_ply() - 1); return true;
    case Right: go_to(shown_ply() + 1); return true;
    case Up:
    case Home: go_to(0); return true;
    case Down:
    case End: go_to(last_ply()); return true;
    case Escape: {
        if (box_.clear()) return true;
        const bool had_typed = !std::exchange(typed_ahead_, {}).empty();
        return board_.cancel() || had_typed;
    }
    default: return false;
    }
}

void PlayScreen::go_to(int ply) {
    box_.clear();
    if (const int now = shown_ply(); ply == now + 1 && ply <= last_ply()) {
        play_move_sound(context(), shown_position(), game().moves()[now]);
    }
    past_ = std::max(ply, 0);
    if (*past_ >= last_ply()) past_.reset();
    context().announce(shown_ply() > 0 ? spoken_ply(game(), shown_ply(), context().language())
                                       : tr({"Start position", "시작 배치"}));
}

void PlayScreen::try_move(Move move) {
    if (!match().humans_turn()) return;
    if (const live::Company* company = live_.seat().company();
        session().customs().at_a_table && !(company && company->table().awaits(live::Who::Me))) {
        if (const auto trouble = company ? company->trouble() : live::kOnAnotherDevice)
            context().toast(tr(*trouble));
        return;
    }
    past_.reset();
    const Action make = [this, move] {
        live_.carry_out(move);
        vibrate(context(), Pulse::Move);
        if (live_.seat().needs_sending())
            after(context().motion(500ms), [this] { live_.seat().send(); });
    };
    const std::optional<std::string> warning =
        session().is_gentle() && !is_guarded() && live_.session().take_gentle_help()
            ? gentle_warning(game().position(), move, context().language())
            : std::nullopt;
    if (!warning) return make();
    typed_ahead_.clear();
    ask_to_confirm(context(),
                   tr({"Play {}?", "{}[을|를] 둘까요?"}, to_san(game().position(), move)), *warning,
                   tr({"Play it anyway", "그래도 두기"}), make);
}

void PlayScreen::play_from(const Position& position) {
    MatchSetup setup = match().setup();
    if (session().customs().at_a_table) setup = {.opponent = Opponent::HumanLike, .follows = true};
    setup.start = position;
    setup.player = position.turn();
    shell().start(setup);
}

AnalysisSetup PlayScreen::analysis() const {
    AnalysisSetup analysis = analysis_of(session(), context().language(), live_.seat().own_name());
    analysis.ply = shown_ply();
    return analysis;
}

void PlayScreen::announce_result() {
    return_to_game();
    after(context().motion(1500ms), [this] {
        live_.seat().send();
        if (session().rival()) show_my_replies(context(), session().contest());
    });
    const std::optional<Color> won = winner(game().result());
    const Sound decisive = is_won(match()) ? sound::kWin : sound::kLose;
    ending_ = context().tween(kConfettiTime).delayed(kSlideTime);
    context().guard_touch(context().motion(kSlideTime));
    vibrate(context(), Pulse::Result);
    context().audio.play(won ? decisive : sound::kCall, kSlideTime);
    std::string result = result_sentences(live_, context().language());
    has_room_for_result_ ? context().announce(std::move(result))
                         : context().toast(std::move(result));
}

}  // namespace madang::chess
