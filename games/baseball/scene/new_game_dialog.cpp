#include "games/baseball/scene/new_game_dialog.hpp"

#include "games/baseball/scene/code_dialog.hpp"
#include "games/baseball/text/challenge.hpp"
#include "games/baseball/text/wording.hpp"
#include "games/common/challenge/scene/challenge_dialog.hpp"

namespace madang::baseball {
namespace {

void ask_for_code(Context& context, std::string title, const Setup& rules,
                  std::function<void(Code)> then) {
    const bool hidden = rules.mode == Mode::Friends;
    const std::string advice =
        describe(rules.variant, context.language()) +
        (hidden ? context.tr({". Your friend looks away.", ". 친구는 잠깐 눈을 감아 주세요."})
                : "");
    context.scenes.open<CodeDialog>(
        context,
        CodeDialog::Request{std::move(title), advice, rules.variant, hidden, std::move(then)});
}

void draw_choices(Ui& ui, Rect& flow, Setup& rules) {
    flow.cut_top(4);
    if (rules.mode == Mode::Duel) {
        tabs(ui, flow.cut_top(ui.layout.control, 12),
             {.id = "strength",
              .labels = {strength_name(Strength::Rookie), strength_name(Strength::Regular),
                         strength_name(Strength::Ace)},
              .selected = static_cast<int>(rules.strength) - 1,
              .on_select =
                  [&rules](int index) { rules.strength = static_cast<Strength>(index + 1); },
              .name = ui.tr({"Opponent", "상대"})});
    }
    tabs(ui, flow.cut_top(ui.layout.control, 12),
         {.id = "digits",
          .labels = {Phrase{"Three digits", "세 자리"}, Phrase{"Four digits", "네 자리"}},
          .selected = rules.variant.digits - kMinDigits,
          .on_select = [&rules](int index) { rules.variant.digits = kMinDigits + index; }});
    toggle(ui, flow.cut_top(ui.layout.control, 8),
           {.id = "zero",
            .label = ui.tr({"Allow the digit 0", "숫자 0 사용"}),
            .on = rules.variant.zero,
            .on_change = [&rules](bool on) { rules.variant.zero = on; }});
    if (rules.mode != Mode::ComputerTurn) {
        toggle(ui, flow.cut_top(ui.layout.control, 8),
               {.id = "innings",
                .label = ui.tr({"Nine innings only", "9회까지만"}),
                .on = rules.innings > 0,
                .on_change = [&rules](bool on) { rules.innings = on ? kFullGame : 0; }});
    }
    caption(ui, flow,
            ui.tr(rules.mode == Mode::Challenge
                      ? Phrase{"{} possible codes.", "후보는 모두 {}개예요."}
                      : Phrase{"{} possible codes. An unfinished game stays in the history.",
                               "후보는 모두 {}개예요. 하던 게임은 기록에 남아요."},
                  with_commas(std::ssize(all_codes(rules.variant)))));
}

}  // namespace

void ask_for_rules(Context& context, const Setup& rules, const OnSetup& on_start) {
    const bool for_friend = rules.mode == Mode::Challenge;
    show_dialog(context, [=, &context, chosen = rules](Dialog& /*dialog*/) mutable {
        return DialogContent{
            .title = context.tr(for_friend ? kSetACode : Phrase{"New game", "새 게임"}),
            .body = [&](Ui& ui, Rect& flow) { draw_choices(ui, flow, chosen); },
            .buttons = {
                {.id = "cancel", .label = context.tr({"Cancel", "취소"})},
                {.id = "start",
                 .label = context.tr(for_friend ? Phrase{"Next", "다음"} : Phrase{"Start", "시작"}),
                 .primary = true,
                 .on_press = [&] { on_start(chosen); }}}};
    });
}

void ask_for_both_codes(Context& context, const Setup& rules, const OnSetup& on_start) {
    const auto title = [&context](bool second) {
        return context.tr({"{}, hide your code", "{}의 숫자 정하기"},
                          context.tr(side_name(Mode::Friends, second)));
    };
    ask_for_code(context, title(false), rules, [&context, title, rules, on_start](Code first) {
        ask_for_code(context, title(true), rules,
                     [setup = rules, first, on_start](Code second) mutable {
                         setup.own = first;
                         setup.secret = second;
                         on_start(setup);
                     });
    });
}

void set_a_code(Context& context) {
    ask_for_rules(context, Setup{.mode = Mode::Challenge}, [&context](const Setup& rules) {
        ask_for_code(context, context.tr(kSetACode), rules,
                     [&context, setup = rules](Code secret) mutable {
                         setup.secret = secret;
                         show_puzzle(context, kCodeChallenge, challenge_terms(setup));
                     });
    });
}

}  // namespace madang::baseball
