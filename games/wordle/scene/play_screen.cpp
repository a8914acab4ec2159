#include "games/wordle/scene/play_screen.hpp"

#include "engine/core/unicode.hpp"
#include "engine/ui/dialog.hpp"

#include "games/common/challenge/scene/challenge_dialog.hpp"
#include "games/common/live/scene/invitation.hpp"
#include "games/common/scene/sharing.hpp"
#include "games/common/scene/sounds.hpp"
#include "games/wordle/rules/day.hpp"
#include "games/wordle/scene/book_dialog.hpp"
#include "games/wordle/scene/calendar.hpp"
#include "games/wordle/scene/help.hpp"
#include "games/wordle/scene/keyboard_view.hpp"
#include "games/wordle/scene/labels.hpp"
#include "games/wordle/scene/notebook_screen.hpp"
#include "games/wordle/scene/overview.hpp"
#include "games/wordle/scene/race_screen.hpp"
#include "games/wordle/scene/set_word_dialog.hpp"
#include "games/wordle/scene/tile.hpp"
#include "games/wordle/session/preferences.hpp"
#include "games/wordle/text/wording.hpp"

namespace madang::wordle {
namespace {

enum Tab : std::uint8_t { Daily, Practice, Archive };

constexpr Phrase kCoach{"Coach", "코치"};
constexpr Phrase kGiveUp{"Give up", "포기하기"};
constexpr Phrase kStatistics{"Statistics", "통계"};
// A moment to take in the last row before the result covers it.
constexpr Duration kPauseBeforeResult = 400ms;

// The keys grow once the tiles have a fair size.
float keyboard_height(const Ui& ui, float room) {
    if (ui.layout.phone()) return std::clamp((room - 400) / 2 + 60, 150.F, 186.F);
    return std::clamp(room * 0.256F, 132.F, 168.F);
}

Tab tab_of(const Session& session, int today) {
    if (!session.day()) return Practice;
    const bool kept_past_midnight = session.counts_for_streak() && !session.game().over();
    return kept_past_midnight || (session.day() == today && !session.from_archive()) ? Daily
                                                                                     : Archive;
}

}  // namespace

PlayScreen::Play::Play(Jobs& jobs, Session dealt)
    : session(std::move(dealt)), adviser(jobs, session) {}

PlayScreen::PlayScreen(Context& context, Dealer dealer, Session first)
    : GameScreen(context), dealer_(std::move(dealer)), today_(day_number(context.clock.today())) {
    start(std::move(first));
}

void PlayScreen::declare_commands(Ui& ui) {
    const bool over = game().over();
    ui.command("hard", kHardMode, [this] { switch_hard_mode(); })
        .in_options()
        .ticked(over ? dealer_.hard() : game().hard());
    const auto& ladder = play_->adviser.ladder();
    const auto next_step = ladder ? ladder->next() : std::nullopt;
    const bool names_step = next_step && (play_->warned || ladder->last());
    ui.command("hint", {"Hint", "힌트"}, [this] { give_hint(); })
        .on_key("Ctrl+H")
        .on_buttons(names_step ? tr(step_label(*next_step)) : "")
        .in_options()
        .only_if(!over && (!ladder || next_step));
    ui.command("share", {"Copy the result", "결과 복사"}, [this] { share(); })
        .on_key("Ctrl+C")
        .on_buttons(tr({"Share", "공유"}))
        .in_options()
        .only_if(over);
    ui.command("new", {"New practice word", "새 단어로 연습"},
               [this] { start(dealer_.new_practice(context().random)); })
        .on_key("Ctrl+N")
        .in_options();
    ui.command("give_up", kGiveUp, [this] { give_up(); })
        .in_options()
        .only_if(play_->session.can_give_up());
    ui.command("challenge", kChallengeAFriend, [this] { challenge(); })
        .on_buttons(tr(kChallenge))
        .in_options()
        .after_divider()
        .only_if(over);
    ui.command("set_word", kSetAWord, [this] {
          context().scenes.open<SetWordDialog>(context());
      }).in_options();
    live::invite_command<live_host>(ui).in_options();
    ui.command("book", kWordBook, [this] { offer_books(); }).in_options().after_divider();
    ui.command("notebook", kNotebook, [this] { show_notebook(); }).in_options();
    ui.command("statistics", kStatistics, [this] { show_statistics(); }).in_options();

    ui.command("erase", {"Delete", "지우기"}, [this] { erase(); })
        .on_key("Ctrl+Z")
        .again_while_held();
    ui.command("reply", kReply, [this] { reply(); });
    ui.command("review", {"Review", "복기"}, [this] { show_coach(); });
    ui.command("today", {"Today's word", "오늘의 문제"}, [this] { play_day(today_); });
    ui.command("practice", play_->session.day() ? kPractice : Phrase{"Next word", "다음 단어"},
               [this] { choose_tab(Practice); });
    if (ui.layout.wide()) {
        ui.command("coach", kCoach, [this] { coach_docked_ = !coach_docked_; }).in_header();
    } else {
        ui.command("coach", kCoach, [this] { show_coach(); });
    }
}

Header PlayScreen::header() {
    return {
        .title = tr(screen_title(play_->session.book_id())),
        .subtitle = round_subtitle(play_->session, today_, layout().size_class == SizeClass::Narrow,
                                   context().language()),
        .on_title = [this] { offer_books(); },
        .tabs = Tabs{
            .id = "mode",
            .labels = {Phrase{"Daily", "오늘의 문제"}, kPractice, Phrase{"Archive", "지난 문제"}},
            .selected = tab_of(play_->session, today_),
            .on_select = [this](int index) { choose_tab(index); }}};
}

std::string PlayScreen::hint_warning() const {
    const auto& ladder = play_->adviser.ladder();
    const auto step = ladder ? ladder->next() : std::nullopt;
    std::string text = step && ladder->next_gives_away() ? tr(step_warning(*step)) : "";
    if (play_->session.game().hinted) return text;
    return text + (text.empty() ? "" : " ") +
           tr({"A hint is marked in your result.", "힌트를 쓴 것으로 기록돼요."});
}

HintBar PlayScreen::hint_bar() const {
    HintBar bar{play_->adviser.hints(context().language()), play_->warned,
                play_->adviser.word_to_try()};
    if (bar.warns) {
        const std::string latest = std::exchange(bar.lines.latest, hint_warning());
        bar.lines.earlier += (bar.lines.earlier.empty() ? "" : " · ") + latest;
    } else if (bar.lines.latest.empty() && play_->session.from_friend() &&
               !play_->session.book()->find(game().answer())) {
        bar.lines.latest = tr({"Your friend's word is not in the list. It may be a name.",
                               "목록에 없는 단어를 냈어요. 이름일 수도 있어요."});
    }
    return bar;
}

void PlayScreen::draw_main(Ui& ui, Rect area) {
    constexpr float kGap = 6;
    if (!ui.layout.phone()) area = area.centered(std::min(area.w, 554.F), std::min(area.h, 720.F));
    const HintBar bar = hint_bar();
    const float bar_height = bar.height(ui, area.w);
    const float key_height = keyboard_height(ui, area.h);
    auto [board, deck] = split(ui, area, bar_height + 2 * kGap + key_height - ui.layout.gap);
    play_->board.draw(ui, board.inset(0, ui.layout.upright() ? 4 : 0), play_->session);
    ui.redraw_at_midnight();
    deck = deck.cut_bottom(std::min(area.h, bar_height + kGap + key_height));
    if (play_->result)
        return play_->result->draw_summary(ui,
                                           deck.cut_bottom(ui.layout.phone() ? 136 : key_height),
                                           coach_docked_ && ui.layout.wide());
    if (!game().over()) bar.draw(ui, Rect(deck).cut_top(bar_height));
    const auto& ladder = play_->adviser.ladder();
    const LetterMarks marks = letter_marks(play_->board.revealed_rows(ui, game()));
    draw_keyboard(
        ui, deck.cut_bottom(key_height).inset(ui.layout.phone() ? 4 - ui.layout.margin : 0, 0),
        {.alphabet = play_->session.shape().alphabet,
         .marks = ladder ? with_clues(marks, ladder->clues()) : marks,
         .on_key = [this](char key) { type(key, false); },
         .on_enter = [this] { submit(); },
         .on_delete = [this] { erase(); }});
}

void PlayScreen::draw_help(Ui& ui, Rect& flow) {
    draw_rules(ui, flow, play_->session.shape(), rules_in_full_);
}

std::optional<GameScreen::SidePanel> PlayScreen::side_panel(const Ui& ui) {
    if (ui.layout.wide() && !coach_docked_) return std::nullopt;
    return SidePanel{.title = tr(kCoach)};
}

void PlayScreen::draw_side_panel(Ui& ui, Rect area) {
    const std::span<const Row> rows = play_->board.revealed_rows(ui, game());
    const bool at_rest = rows.size() == game().rows().size();
    CoachPanel::Spec spec{play_->adviser, rows.size(), at_rest, at_rest && game().over()};
    if (ui.layout.wide()) spec.on_hide = [this] { coach_docked_ = false; };
    if (!play_->session.coach_speaks())
        spec.on_consult = [this] { play_->session.consult_coach(); };
    play_->coach_panel.draw(ui, area, spec);
}

bool PlayScreen::on_key(const KeyPress& press) {
    if (const char key = key_of(press, play_->session.shape().alphabet); key != 0) {
        type(key, press.modifiers.shift);
    } else if (press.key == Key::Backspace || press.key == Key::Delete) {
        press.modifiers.ctrl ? play_->session.clear_draft() : erase();
    } else if (press.key == Key::Enter) {
        if (!press.repeat) submit();
    } else {
        return false;
    }
    return true;
}

void PlayScreen::on_paste(const std::string& text) {
    if (game().over() || trim(text).empty()) return;
    const auto filled = play_->session.edit_draft([&](Draft& draft) { return draft.fill(text); });
    if (!filled) refuse(filled.error());
}

void PlayScreen::on_update() {
    if (!play_->adviser.ladder()) play_->adviser.catch_up();
    const std::string hint = game().over() ? "" : hint_bar().lines.latest;
    if (std::exchange(announced_hint_, hint) != hint && !hint.empty()) context().announce(hint);
    const int yesterday = std::exchange(today_, day_number(context().clock.today()));
    if (today_ == yesterday) return;
    const bool untouched = game().rows().empty() && play_->session.draft().letters().empty() &&
                           !play_->session.helped();
    if (tab_of(play_->session, yesterday) == Daily && (untouched || play_->result)) {
        context().scenes.return_to(*this);
        play_day(today_);
    } else if (play_->result) {
        build_result();
    }
    context().toast(tr({"A new daily word is ready", "오늘의 문제가 새로 나왔어요"}));
}

void PlayScreen::start(Session session) {
    // A day's word, or a friend's, starts with the coach closed, unless it has spoken. Practice
    // keeps it as the player left it.
    if (!session.is_practice() || !play_ || !play_->session.is_practice())
        coach_docked_ = session.is_practice() || (session.game().coached && !session.game().over());
    cancel_timers();
    session.take_up();
    play_ = std::make_unique<Play>(context().jobs, std::move(session));
    if (game().over()) build_result();
    if (const Alphabet alphabet = play_->session.shape().alphabet;
        needs_rules(context().store, alphabet)) {
        after(0ms, [this, alphabet] {
            mark_rules_shown(context().store, alphabet);
            if (game().rows().empty() && play_->session.draft().letters().empty()) show_help(true);
        });
    }
}

void PlayScreen::offer_books() {
    const Session& session = play_->session;
    show_books(context(), session.custom() ? std::nullopt : std::optional(session.book_id()),
               [this](BookId book) { take_book(book); });
}

void PlayScreen::take_book(BookId book) {
    if (!play_->session.custom() && play_->session.book_id() == book && dealer_.book_id() == book)
        return;
    auto dealer = choose_book(context().store, book);
    if (!dealer) {
        return context().toast(describe(dealer.error(), context().language()));
    }
    dealer_ = *std::move(dealer);
    start(dealer_.opening({.this_book = true}, today_));
}

void PlayScreen::play_day(int day) {
    start(dealer_.of_day(day, today_));
}

void PlayScreen::choose_tab(int index) {
    const Session& session = play_->session;
    if (index == Archive) {
        show_archive(context(), dealer_.day_outcomes(), date_of_day(session.day().value_or(today_)),
                     [this](int day) { play_day(day); });
    } else if (index == Daily) {
        play_day(today_);
    } else if (session.day() || session.from_friend() || game().over()) {
        start(dealer_.practice(context().random));
    }
}

void PlayScreen::show_statistics() {
    show_dialog(context(), {.title = tr(kStatistics),
                            .width = 800,
                            .body = statistics_page(context(), dealer_.book_id())});
}

void PlayScreen::show_notebook() {
    if (Opened screen = open_notebook(context())) context().scenes.push(*std::move(screen));
}

void PlayScreen::switch_hard_mode() {
    if (game().over()) {
        dealer_.set_hard(!dealer_.hard());
    } else if (game().can_switch_hard()) {
        play_->session.switch_hard();
        play_->adviser.follow();
        dealer_.set_hard(game().hard());
    } else {
        return context().toast(tr({"Hard mode can be switched on only before the first guess",
                                   "하드 모드는 첫 단어를 쓰기 전에만 켤 수 있어요"}));
    }
    context().toast(dealer_.hard() ? tr({"Hard mode is on: revealed letters must be used",
                                         "하드 모드를 켰어요. 밝혀진 글자를 꼭 써야 해요"})
                                   : tr({"Hard mode is off", "하드 모드를 껐어요"}));
}

void PlayScreen::type(char key, bool shift) {
    const auto add = [&](Draft& draft) { return draft.press(key, shift); };
    if (game().over() || !play_->session.edit_draft(add)) return;
    play_->warned = false;
    play_->board.pop(context(), play_->session.draft().letters().size() - 1);
}

void PlayScreen::erase() {
    if (play_->session.edit_draft(std::mem_fn(&Draft::erase))) context().audio.play(sound::kKey);
}

void PlayScreen::refuse(const Refusal& refusal) {
    context().toast(describe(refusal, context().language(), play_->session.shape()));
}

void PlayScreen::submit() {
    if (game().over()) return;
    if (const auto row = play_->session.submit(); !row) {
        play_->board.shake(context());
        return refuse(row.error());
    }
    context().announce(spoken_row(game().rows().back(), context().language()));
    play_->warned = false;
    play_->adviser.follow();
    const Duration motion = play_->board.reveal(context(), game());
    if (!game().over()) return;
    context().guard_touch();
    after(motion + context().motion(kPauseBeforeResult), [this] { show_result(); });
}

void PlayScreen::give_up() {
    ask_to_confirm(context(), tr({"Give up this word?", "이 단어를 포기할까요?"}),
                   tr({"You will see the answer, and the game will count as lost.",
                       "정답을 보여 주고, 실패로 기록해요."}),
                   tr(kGiveUp), [this] {
                       if (!play_->session.can_give_up()) return;
                       play_->session.give_up();
                       play_->adviser.follow();
                       show_result();
                   });
}

void PlayScreen::build_result() {
    const bool today_is_waiting = !dealer_.of_day(today_, today_).game().over();
    play_->result.emplace(play_->session, play_->adviser.book(), today_is_waiting);
}

void PlayScreen::show_result() {
    build_result();
    play_->session.rival() ? reply() : play_->result->open_sheet(context(), true);
}

void PlayScreen::challenge() {
    if (const auto mine = play_->session.contest()) show_challenge(context(), *mine);
}

void PlayScreen::reply() {
    if (const auto mine = play_->session.contest()) show_my_replies(context(), *mine);
}

void PlayScreen::share() {
    if (!game().over()) {
        return context().toast(tr(kFinishToShare));
    }
    send_text(
        context(),
        signed_by_madang(share_text(game(), share_of(play_->session, context().settings)),
                         context().language()),
        {"Result copied: paste it anywhere", "결과를 복사했어요. 원하는 곳에 붙여 넣어 보세요"});
}

void PlayScreen::show_coach() {
    coach_docked_ = true;
    reveal_side_panel();
}

void PlayScreen::give_hint() {
    const auto& ladder = play_->adviser.ladder();
    if (game().over()) return;
    if (!ladder)
        return context().toast(tr({"The hints are still loading", "힌트를 불러오고 있어요"}));
    if (!ladder->next()) return;
    play_->warned = !play_->warned && !hint_warning().empty();
    context().guard_touch();
    if (play_->warned) return;
    play_->session.take_hint();
    play_->adviser.catch_up();
}

}  // namespace madang::wordle
