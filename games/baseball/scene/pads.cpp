#include "games/baseball/scene/pads.hpp"

#include <cmath>

#include "engine/core/unicode.hpp"
#include "engine/ui/widgets.hpp"

#include "games/baseball/scene/pitch_row.hpp"
#include "games/baseball/text/wording.hpp"

namespace madang::baseball {
namespace {

constexpr int kKeyColumns = 3;

// The count of codes left: sizes of type, how far the words drop and stand off, and two heights.
struct CountLook {
    float number, words, drop, space, line, meter;
};
// Sizes of type and of a note's mark, two gaps, and the height under the keys.
struct KeysLook {
    float call, advice, mark, gap, between_lamps, footer;
};

constexpr ByLayout<CountLook> kCountLook{.wide = {44, 16, 9, 12, 56, 24},
                                         .narrow = CountLook{26, 13, 4, 6, 36, 12}};
constexpr ByLayout<KeysLook> kKeysLook{.wide = {32, 13, 18, 10, 16, 96},
                                       .narrow = KeysLook{22, 12, 14, 6, 16, 72},
                                       .phone = KeysLook{22, 0, 14, 6, 6, 50}};

float key_gap(const Ui& ui) {
    return ui.layout.pick(kKeysLook).gap;
}

Phrase count_words(size_t count, bool players_turn) {
    if (count == 1)
        return players_turn ? Phrase{"{} code is left", "남은 후보 {}개"}
                            : Phrase{"{} code fits your calls", "남은 후보 {}개"};
    return players_turn ? Phrase{"{} codes are left", "남은 후보 {}개"}
                        : Phrase{"{} codes fit your calls", "남은 후보 {}개"};
}

void draw_count(Ui& ui, Rect line, const Play& play) {
    const size_t left = play.codes_left();
    const Phrase words = count_words(left, play.step() == Step::Guess || play.players_turn());
    const auto spoken = ui.canvas.read_as(line, ui.tr(words, left));
    const std::string_view pattern = words.in(ui.language());
    const std::string_view before = trim(pattern.substr(0, pattern.find('{')));
    const std::string_view after = trim(pattern.substr(pattern.find('}') + 1));
    const CountLook look = ui.layout.pick(kCountLook);
    const TextStyle style{.size = look.words, .color = ui.theme.soft_ink, .fit = Fit::Shrink};
    if (!before.empty())
        line.cut_left(ui.canvas.text(line.moved({0, look.drop}), before, style).w, look.space);
    const Rect number = ui.canvas.text(line, with_commas(static_cast<std::int64_t>(left)),
                                       {.size = look.number,
                                        .weight = Weight::Bold,
                                        .color = left > 0 ? ui.theme.accent : ui.theme.danger});
    // A Korean counter is written against its number.
    line.cut_left(number.w, ui.language() == Language::Korean ? look.space / 3 : look.space);
    if (ui.canvas.text_width(after, style) <= line.w * 1.2F) {
        ui.canvas.text(line.moved({0, look.drop}), after, style);
    }
}

void draw_key(Ui& ui, Rect rect, int digit, const DigitKeys& keys) {
    const Note note = keys.note(digit);
    Button key{.id = "key." + std::to_string(digit),
               .label = std::to_string(digit),
               .enabled = keys.enabled,
               .text_size = std::min(40.F, std::round(rect.h * 0.52F)),
               .on_press = std::bind_front(keys.type, static_cast<char>('0' + digit))};
    if (keys.mark) key.on_secondary = std::bind_front(keys.mark, digit);
    if (note != Note::None) {
        key.spoken.value =
            ui.tr(note == Note::Certain ? Phrase{"certain", "확정"} : Phrase{"ruled out", "제외"});
    }
    if (note == Note::Certain) key.face = mix(ui.theme.card, ui.theme.good, 0.25F);
    if (note == Note::RuledOut) {
        key.face = mix(ui.theme.card, ui.theme.sunken, 0.45F);
        key.ink = mix(ui.theme.sunken, ui.theme.soft_ink, 0.6F);
    }
    if (keys.typed.contains(digit)) key.ink = mix(ui.theme.sunken, ui.theme.soft_ink, 0.25F);
    button(ui, rect, std::move(key));
    if (note == Note::None) return;
    const float size = ui.layout.pick(kKeysLook).mark;
    const bool certain = note == Note::Certain;
    icon(ui, {rect.right() - size - 4, rect.y + 4, size, size}, certain ? "check" : "close",
         certain ? ui.theme.good : ui.theme.danger, size);
}

// A line of advice over the erase and submit buttons.
void draw_footer(Ui& ui, Rect inside, Play& play, std::string submit, Phrase advice) {
    const bool enabled = play.step() != Step::Result;
    Rect row = inside.cut_bottom(ui.layout.control);
    button(ui, row.cut_left(row.column(0, kKeyColumns, key_gap(ui)).w, key_gap(ui)),
           {.id = "erase",
            .label = ui.tr({"Erase", "지우기"}),
            .enabled = enabled,
            .on_press = [&play] { play.erase(); }});
    button(ui, row,
           {.id = "submit",
            .label = std::move(submit),
            .kind = ButtonKind::Primary,
            .enabled = enabled,
            .on_press = [&play] { play.submit(); }});
    const float size = ui.layout.pick(kKeysLook).advice;
    if (size == 0) return;
    ui.canvas.text(
        inside, ui.tr(advice),
        {.size = size, .color = ui.theme.soft_ink, .align = Align::Center, .fit = Fit::Shrink});
}

void draw_lamp_keys(Ui& ui, Rect block, Lamp lamp, Play& play) {
    const bool strike = lamp == Lamp::Strike;
    const bool next = play.call_entry().next() == lamp;
    const std::string name =
        ui.tr(strike ? Phrase{"Strikes", "스트라이크"} : Phrase{"Balls", "볼"});
    Rect title = ui.layout.phone() ? block.cut_left(84, 4) : block.cut_top(24, 6);
    ui.canvas.circle(title.cut_left(12, 8).center(), 6, lamp_color(ui, lamp));
    ui.canvas.text(title, name,
                   {.weight = Weight::Semibold,
                    .color = next ? ui.theme.ink : ui.theme.soft_ink,
                    .fit = Fit::Shrink});
    const int keys = play.game().variant().digits + 1;
    for (int count = 0; count < keys; ++count) {
        Button key{.id = (strike ? "strikes." : "balls.") + std::to_string(count),
                   .label = std::to_string(count),
                   .text_size = ui.layout.pick(kKeysLook).call,
                   .on_press = [&play, lamp, count] { play.set_call(lamp, count); },
                   .spoken = {Role::Choice, fmt::format("{}: {}", name, count)}};
        if (const auto call = play.call_entry().call(); call && lit(*call, lamp) == count) {
            key.face = lamp_color(ui, lamp);
            key.ink = kLightTheme.ink;
            key.spoken.on = true;
        }
        button(ui, block.column(count, keys, key_gap(ui)), std::move(key));
    }
}

std::vector<Button> coach_actions(const Ui& ui, Play& play) {
    const Mode mode = play.session().mode();
    const bool calls = computer_pitches_in(mode) && play.game().setup().own.empty();
    std::vector<Button> actions;
    if (!play.coach_shown() || player_pitches_in(mode))
        actions.push_back(ui.button_for(play.coach_shown() ? "hint" : "coach"));
    if (calls)
        actions.push_back(
            ui.button_for(mode == Mode::Duel && !play.session().can_take_back() ? "own" : "undo"));
    return actions;
}

}  // namespace

void draw_digit_keys(Ui& ui, Rect area, const DigitKeys& keys) {
    const bool zero = keys.variant.zero;
    const Grid grid =
        keys.in_two_rows ? Grid{area, 5, 2, 6} : Grid{area, kKeyColumns, zero ? 4 : 3, key_gap(ui)};
    for (int slot = 0; slot < (zero ? 10 : 9); ++slot) {
        Rect place = grid.cell(slot == 9 && !keys.in_two_rows ? 10 : slot);
        // A short row is centred.
        if (keys.in_two_rows && !zero && slot >= grid.columns) place.x += (place.w + grid.gap) / 2;
        draw_key(ui, place, (slot + 1) % kDigitValues, keys);
    }
}

void draw_code_entry(Ui& ui, Rect row, const Code& code, int digits, bool hidden) {
    const auto spoken = ui.canvas.read_as(
        row, hidden || code.empty()
                 ? ui.tr({"{0} of {1} digits", "{1}자리 중 {0}자리"}, code.size(), digits)
                 : spaced_digits(code));
    const Rect balls = row.centered(((row.h + 10) * static_cast<float>(digits)) - 10, row.h);
    for (int place = 0; place < digits; ++place) {
        const Rect ball = balls.column(place, digits, 10);
        if (place >= code.size()) {
            ui.canvas.ring(ball.center(), row.h / 2,
                           place == code.size() ? lamp_color(ui, Lamp::Strike) : kSoftChalk, 2);
        } else {
            hidden ? ui.canvas.sprite("baseball/ball", ball) : draw_ball(ui, ball, code[place]);
        }
    }
}

void draw_phone_pad(Ui& ui, Rect deck, Play& play) {
    Rect row = deck.cut_top(ui.layout.control, key_gap(ui));
    std::vector<Button> actions = coach_actions(ui, play);
    const Rect buttons =
        play.coach_shown() ? row.cut_right(actions.size() == 1 ? 96 : 150, 4) : row;
    if (play.coach_shown()) draw_count(ui, row.inset(4, 0), play);
    button_row(ui, buttons, std::move(actions));
    (play.step() == Step::Call ? draw_call_pad : draw_keypad)(ui, deck, play);
}

void draw_coach(Ui& ui, Rect inside, Play& play) {
    button_row(ui, inside.cut_bottom(kControlHeight, 8), coach_actions(ui, play));
    if (!play.coach_shown()) return;
    Button hide = ui.button_for("coach", ButtonKind::Quiet);
    hide.label = ui.tr({"Hide the coach", "코치 숨기기"});
    hide.icon = "close";
    button(ui, Rect(inside).cut_top(28).cut_right(28).moved({8, -6}), std::move(hide));
    if (inside.h >= 120) {
        ui.canvas.text(
            inside.cut_top(20, 8),
            ui.tr(play.step() == Step::Guess || play.players_turn() ? kCoach
                                                                    : Phrase{"Computer", "컴퓨터"}),
            {.size = 17, .weight = Weight::Bold});
    }
    draw_count(ui, inside.cut_top(ui.layout.pick(kCountLook).line, 4), play);
    // Each call divides the count, so a logarithm shows how much of the search remains.
    const double share = std::log1p(static_cast<double>(play.codes_left())) /
                         std::log1p(static_cast<double>(play.codes_in_all()));
    meter(ui, inside.cut_top(ui.layout.pick(kCountLook).meter), static_cast<float>(share),
          ui.theme.accent);
}

void draw_keypad(Ui& ui, Rect inside, Play& play) {
    const Step step = play.step();
    draw_digit_keys(ui, inside.cut_top(inside.h - ui.layout.pick(kKeysLook).footer),
                    {.variant = play.game().variant(),
                     .typed = play.typed(),
                     .enabled = step == Step::Guess || step == Step::Reveal || step == Step::Watch,
                     .in_two_rows = ui.layout.phone(),
                     .type = [&play](char digit) { play.type(digit); },
                     .note =
                         [&](int digit) {
                             return step == Step::Guess ? play.session().note(digit) : Note::None;
                         },
                     .mark = [&play](int digit) { play.cycle_note(digit); }});
    if (play.step() == Step::Reveal) {
        draw_footer(ui, inside, play, ui.tr({"Show my code", "정답 공개"}),
                    {"Enter the code you had in mind", "생각한 숫자를 입력하세요"});
    } else if (play.step() == Step::Correct) {
        draw_footer(ui, inside, play, ui.tr({"Correct and go on", "고치고 계속하기"}),
                    {"The computer will not peek", "컴퓨터는 엿보지 않아요"});
    } else {
        draw_footer(ui, inside, play, ui.tr({"Pitch", "던지기"}),
                    ui.touch() ? Phrase{"Hold a digit to mark it", "길게 눌러 메모"}
                               : Phrase{"Right-click a digit to mark it", "우클릭으로 메모"});
    }
}

void draw_call_pad(Ui& ui, Rect inside, Play& play) {
    const Rect keys = inside.cut_top(inside.h - ui.layout.pick(kKeysLook).footer);
    const float gap = ui.layout.pick(kKeysLook).between_lamps;
    draw_lamp_keys(ui, keys.row(0, 2, gap), Lamp::Ball, play);
    draw_lamp_keys(ui, keys.row(1, 2, gap), Lamp::Strike, play);
    const std::optional<Call> call = play.call_entry().call();
    draw_footer(ui, inside, play,
                call ? describe(*call, ui.language()) : ui.tr({"Make the call", "판정하기"}),
                {"Type the balls, then the strikes", "볼, 스트라이크 순서로 입력"});
}

}  // namespace madang::baseball
