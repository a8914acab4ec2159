#include "games/mukjjippa/scene/help.hpp"

#include "games/common/scene/help_page.hpp"
#include "games/mukjjippa/scene/commentary.hpp"
#include "games/mukjjippa/scene/hand_art.hpp"

namespace madang::mukjjippa {
namespace {

constexpr TextStyle kText{.size = 14};
constexpr ByLayout<Vec2> kPictureAndGap{.wide = {148, 16}, .upright = Vec2{124, 12}};

void example(Ui& ui, Rect& flow, Throw hands, Phrase title, Phrase explanation) {
    Rect words = flow;
    const auto [width, gap] = ui.layout.pick(kPictureAndGap);
    const Rect picture = words.cut_left(width, gap).cut_top(84);
    ui.canvas.fill(picture, ui.theme.sunken, kControlRadius);
    for (const Side side : {Side::Player, Side::Computer}) {
        const auto words_say_it = ui.canvas.read_as({}, {});
        Rect half = picture.inset(6).column(static_cast<int>(side), 2);
        ui.canvas.text(
            half.cut_bottom(16), ui.tr(side_name(side)),
            {.size = 12, .color = ui.theme.soft_ink, .align = Align::Center, .fit = Fit::Shrink});
        draw_hand(ui, half, side == Side::Player ? hands.player : hands.computer, side);
    }
    paragraph(ui, words, ui.tr(title), {.weight = Weight::Bold}, 0);
    paragraph(ui, words, ui.tr(explanation), kText, 0);
    flow.cut_top(std::max(picture.h, words.y - flow.y), 12);
}

void topic(Ui& ui, Rect& flow, Phrase title, Phrase text) {
    paragraph(ui, flow, ui.tr(title), {.weight = Weight::Bold}, 0);
    paragraph(ui, flow, ui.tr(text), kText);
}

void draw_match(Ui& ui, Rect& flow) {
    example(ui, flow, {Hand::Rock, Hand::Scissors}, {"1. Win the attack", "1. 공격권 정하기"},
            {"Open with rock-paper-scissors (gawi, bawi, bo). Rock beats scissors, so you attack. "
             "A tie is thrown again.",
             "가위바위보로 시작해요. 바위가 가위를 이겼으니 내가 공격해요. 비기면 다시 내요."});
    example(ui, flow, {Hand::Rock, Hand::Paper},
            {"2. Different hands: the stronger attacks", "2. 손이 다르면 이긴 쪽이 공격"},
            {"Now rock is muk, scissors jji and paper ppa. Paper beats rock, so the computer takes "
             "the attack.",
             "이제 바위는 묵, 가위는 찌, 보는 빠예요. 빠가 묵을 이겼으니 공격권이 컴퓨터에게 "
             "넘어가요."});
    example(ui, flow, {Hand::Scissors, Hand::Scissors},
            {"3. Equal hands: the attacker wins", "3. 손이 같으면 공격한 쪽이 승리"},
            {"Both throw scissors while the computer attacks, so the match is the computer's.",
             "컴퓨터가 공격할 때 둘 다 찌를 냈으니 이번 판은 컴퓨터가 이겨요."});
}

void draw_modes(Ui& ui, Rect& flow) {
    topic(ui, flow, {"Opponents", "상대"},
          {"Casual throws at random. Sharp spots simple habits. The mind reader studies your last "
           "1,000 throws, even from other days, until you press Forget. None sees your hand before "
           "it throws.",
           "‘기분파’는 아무거나 내고, ‘눈치 백단’은 단순한 버릇을 알아채요. ‘독심술사’는 지우기를 "
           "누르기 전까지 최근 1,000번 동안 낸 손을 기억해요. 누구도 내 손을 미리 보지는 못해요."});
    topic(ui, flow, {"Series", "판 수"},
          {"Play one match, or the best of 3 or 5.", "단판, 3판 2선승, 5판 3선승 중에서 골라요."});
    topic(ui, flow, {"Timed", "박자 모드"},
          {"The chant runs by itself: the attacker calls the hand that is out, “Muk, muk…”, and on "
           "the third beat both switch to the hand they have chosen. Choose none, and you keep "
           "yours.",
           "구호가 저절로 이어져요. 공격하는 쪽이 지금 낸 손을 “묵, 묵…” 하고 외치고, 세 번째 "
           "박자에 둘 다 골라 둔 손으로 바꿔요. 고르지 않으면 낸 손 그대로예요."});
    topic(ui, flow, kTwoPlayers,
          {"Share a keyboard, or take an end of the phone each. Neither sees the other's choice "
           "until the hands open.",
           "키보드를 나눠 쓰거나 휴대폰 양쪽 끝을 하나씩 맡아요. 손을 내기 전에는 서로 고른 것이 "
           "보이지 않아요."});
}

}  // namespace

void draw_rules(Ui& ui, Rect& flow, bool& in_full) {
    draw_match(ui, flow);
    if (!unfolds(ui, flow, in_full)) return;
    draw_modes(ui, flow);
    keys_section(ui, flow,
                 {{"1  2  3",
                   {"The hand on that card; 1 and 2 swap after the opening",
                    "카드에 적힌 손 (가위바위보가 끝나면 1과 2가 바뀌어요)"}},
                  {"R  S  P", {"Rock, scissors, paper, at any time", "언제나 바위, 가위, 보"}},
                  {"ASD  JKL",
                   {"Two players: muk, jji and ppa for Red and for Blue",
                    "둘이서 할 때 빨강과 파랑의 묵, 찌, 빠"}},
                  {"4 – 9", {"A foul, once somebody attacks", "공격권이 정해진 뒤에는 반칙"}},
                  {"Space", {"Start or pause the beat; play again", "박자 시작과 멈춤, 한 판 더"}},
                  {"Ctrl+C", {"Copy the throws", "낸 손과 결과 복사"}},
                  {"Ctrl+N", {"New game", "새 게임"}}});
}

}  // namespace madang::mukjjippa
