#include "games/baseball/scene/play_screen.hpp"

#include <algorithm>
#include <utility>

#include "games/baseball/scene/code_dialog.hpp"
#include "games/baseball/scene/commentary.hpp"
#include "games/baseball/scene/duel_screen.hpp"
#include "games/baseball/scene/help.hpp"
#include "games/baseball/scene/new_game_dialog.hpp"
#include "games/baseball/scene/pads.hpp"
#include "games/baseball/scene/result_view.hpp"
#include "games/baseball/text/challenge.hpp"
#include "games/baseball/text/wording.hpp"
#include "games/common/challenge/scene/challenge_dialog.hpp"
#include "games/common/live/scene/invitation.hpp"
#include "games/common/scene/sharing.hpp"

namespace madang::baseball {
namespace {

constexpr float kWidestLayout = 1360;
constexpr std::array kTabs{Mode::Classic, Mode::Daily, Mode::ComputerTurn, Mode::Duel,
                           Mode::Friends};
// Time to take in one call before the next thing happens.
constexpr Duration kBeat = 1300ms;

}  // namespace

PlayScreen::PlayScreen(Context& context, Session session)
    : GameScreen(context),
      play_(context, std::move(session)),
      seen_step_(play_.step() == Step::Result ? Step::Result : Step::Guess) {}

void PlayScreen::declare_commands(Ui& ui) {
    const Session& session = play_.session();
    const bool daily = session.mode() == Mode::Daily;
    const bool can_challenge = play_.step() == Step::Result &&
                               outcome_of(play_.game()) != Outcome::Finished &&
                               !play_.game().was_awarded();
    ui.command("new", {"New game", "새 게임"}, [this] {
          ask_for_rules(context(), play_.session().next_rules(),
                        std::bind_front(&PlayScreen::start_new, this));
      }).in_header("plus");
    ui.command("coach", kCoach, [this] { play_.show_coach(!play_.coach_shown()); })
        .in_options()
        .ticked(play_.coach_shown());
    ui.command("show_code", kShowMyCode, [this] { ask_for_own(); })
        .in_options()
        .only_if(session.can_show_code());
    ui.command("challenge", kChallengeAFriend, [this] { challenge(); })
        .on_buttons(tr(kChallenge))
        .in_options()
        .after_divider()
        .only_if(can_challenge);
    ui.command("set_code", kSetACode, [this] { set_a_code(context()); }).in_options();
    live::invite_command<live_host>(ui).in_options();

    ui.command("hint", {"Hint", "힌트"}, [this] { play_.ask_for_hint(); })
        .on_key("Ctrl+H")
        .only_if(play_.step() == Step::Guess);
    ui.command("undo", {"Undo call", "판정 무르기"}, [this] { play_.take_back(); })
        .on_key("Ctrl+Z")
        .again_while_held()
        .only_if(session.can_take_back());
    ui.command("own", {"Call for me", "자동 판정"}, [this] { ask_for_own(); });
    ui.command("share", daily ? Phrase{"Share", "공유"} : Phrase{"Copy", "복사"}, [this] {
          share();
      }).on_key("Ctrl+C");
    ui.command("again",
               daily || session.mode() == Mode::Challenge ? Phrase{"Classic game", "연습하기"}
                                                          : Phrase{"Play again", "한 판 더"},
               [this] { start_new(play_.session().next_rules()); })
        .on_key("Ctrl+N");
    ui.command("result", {"Result", "결과 보기"}, [this] {
        cancel_timers();
        show_daily_result(context(), play_, false);
    });
    // It lies under the sheet, which closes.
    ui.command("review", {"Review", "복기"}, [] {});
    ui.command("reply", kReply, [this] { reply(); }).only_if(can_challenge);
    ui.command("leave", {"Leave", "나가기"}, [this] { close(); });
}

Header PlayScreen::header() {
    const Setup& setup = play_.game().setup();
    const Phrase computer{"Computer", "컴퓨터"};  // The full name crowds a narrow window.
    Tabs modes{.id = "mode",
               .selected = setup.mode >= Mode::Challenge ? 0 : static_cast<int>(setup.mode),
               .on_select = [this](int index) { choose_tab(kTabs.at(index)); }};
    for (const Mode mode : kTabs)
        modes.labels.emplace_back(mode == Mode::ComputerTurn ? computer : mode_name(mode));

    std::string subtitle = setup.mode == Mode::Daily
                               ? fmt::format("#{}", setup.day.value_or(0))
                               : describe(setup.variant, context().language());
    if (play_.rival()) subtitle = rival_line(*play_.rival(), kCodeChallenge, context().language());
    return {.title = tr(kTitle), .subtitle = std::move(subtitle), .tabs = std::move(modes)};
}

void PlayScreen::draw_main(Ui& ui, Rect area) {
    if (play_.session().mode() == Mode::Daily) ui.redraw_at_midnight();
    if (ui.layout.phone()) {
        const float report = play_.session().keeps_secret() ? 236 : area.h * 0.6F;
        const auto [board, deck] =
            split(ui, area, shows_result(ui) ? report : std::clamp(area.h * 0.38F, 200.F, 256.F));
        board_.draw(ui, board, play_);
        return shows_result(ui) ? draw_result(ui, deck, play_, report_)
                                : draw_phone_pad(ui, deck, play_);
    }
    // The keypad is needed at every step, so a narrow window shrinks the cards and has no drawer.
    area = area.centered(std::min(area.w, kWidestLayout), area.h);
    const Rect column = ui.layout.wide()
                            ? area.cut_right(std::min(384.F, std::round(area.w * 0.36F)), 24)
                            : area.cut_right(228, 12);
    board_.draw(ui, area, play_);
    shows_result(ui) ? draw_result(ui, column, play_, report_) : draw_cards(ui, column);
}

bool PlayScreen::shows_result(Ui& ui) const {
    return play_.step() == Step::Result && ui.progress(play_.motion().finale) >= 1;
}

void PlayScreen::draw_cards(Ui& ui, Rect column) {
    const float padding = ui.layout.pick(kCardPadding);
    const float shown =
        ui.layout.pick({.wide = std::clamp(column.h - 420, 180.F, 236.F), .narrow = 132});
    const float coach = play_.coach_shown() ? shown : kControlHeight + (2 * padding);
    draw_coach(ui, card(ui, column.cut_top(coach, ui.layout.gap), padding), play_);
    const Rect pad = card(ui, column, padding);
    const auto draw_pad = play_.step() == Step::Call ? draw_call_pad : draw_keypad;
    draw_pad(ui, pad.centered(pad.w, std::min(pad.h, 460.F)), play_);
}

void PlayScreen::draw_help(Ui& ui, Rect& flow) {
    draw_rules(ui, flow, play_.session().mode());
}

bool PlayScreen::on_key(const KeyPress& press) {
    const bool is_digit = press.character >= '0' && press.character <= '9';
    if (press.key == Key::Backspace || press.key == Key::Delete) {
        play_.erase();
    } else if (press.key != Key::Enter && press.key != Key::Character) {
        return board_.scroll(press);
    } else if (press.repeat) {
        return true;
    } else if (press.key == Key::Enter) {
        play_.submit();
    } else if (press.typed() != 0) {
        play_.type(press.letter() != 0 ? press.letter() : press.typed());
    } else if (is_digit) {
        play_.cycle_note(press.character - '0');
    }
    return true;
}

void PlayScreen::on_paste(const std::string& text) {
    play_.paste(text);
}

void PlayScreen::on_update() {
    // A hint fills the row, and the next Enter should pitch it rather than ask again.
    if (std::exchange(seen_hint_, play_.hint()) != play_.hint() && play_.hint()) set_focus({});

    play_.follow_the_day();
    if (std::exchange(seen_step_, play_.step()) != play_.step()) {
        cancel_timers();
        if (play_.step() == Step::Watch) after(kBeat, [this] { play_.call_for_player(); });
        if (play_.motion().finale.start && play_.rival()) {
            after(kBeat + context().motion(kBeat), [this] { reply(); });
        } else if (play_.motion().finale.start && play_.session().mode() == Mode::Daily) {
            after(kBeat / 2 + context().motion(kBeat / 2),
                  [this] { show_daily_result(context(), play_, true); });
        }
    }
    const bool pitch_is_coming = play_.step() == Step::Call && !play_.computer_guess();
    if (!pitch_is_coming) keep_posted(spoken_news(play_, context().language()));
}

void PlayScreen::choose_tab(Mode mode) {
    set_focus({});
    if (mode == play_.session().mode() && mode != Mode::Daily) return;
    if (!play_.switch_to(mode)) start_new({.mode = mode});
}

void PlayScreen::start_new(const Setup& rules) {
    set_focus({});
    if (rules.mode != Mode::Friends) return play_.start(rules);
    ask_for_both_codes(context(), rules, [this](const Setup& setup) { play_.start(setup); });
}

void PlayScreen::ask_for_own() {
    context().scenes.open<CodeDialog>(
        context(),
        CodeDialog::Request{
            .title = tr({"Your code", "내 숫자"}),
            .advice = tr(
                {"The umpire corrects any wrong call, and makes the rest for you. The computer "
                 "does not peek.",
                 "심판이 틀린 판정을 바로잡고, 남은 공도 대신 판정해요. 컴퓨터는 엿보지 않아요."}),
            .variant = play_.game().variant(),
            .on_code = [this](Code own) { play_.show_code(own); }});
}

void PlayScreen::challenge() {
    cancel_timers();
    if (const auto mine = play_.session().contest()) show_challenge(context(), *mine);
}

void PlayScreen::reply() {
    cancel_timers();
    if (const auto mine = play_.session().contest()) show_my_replies(context(), *mine);
}

void PlayScreen::copy_transcript() {
    const std::string text = transcript(play_.game(), context().language());
    if (text.empty()) {
        context().toast(tr({"There are no pitches to copy yet", "아직 복사할 기록이 없어요"}));
    } else {
        const std::string note = help_note(play_.session().help(), context().language());
        copy(note.empty() ? text : tr(kTitle) + note + "\n" + text);
    }
}

void PlayScreen::share() {
    if (play_.session().mode() != Mode::Daily) return copy_transcript();
    if (play_.step() != Step::Result) return context().toast(tr(kFinishToShare));
    const Language language = context().language();
    send_text(context(), signed_by_madang(
                             share_text(play_.game(), play_.session().help(), language), language));
}

}  // namespace madang::baseball
