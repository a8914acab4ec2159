#include "games/common/challenge/scene/challenge_dialog.hpp"

#include "engine/platform/history.hpp"
#include "engine/ui/dialog.hpp"
#include "games/common/challenge/scene/qr_code.hpp"
#include "games/common/scene/emblem.hpp"
#include "games/common/scene/sharing.hpp"
#include "games/common/session/persona.hpp"

namespace madang {
namespace {

constexpr Phrase kFriendsReply{"Your friend's reply", "친구의 답장"};

void draw_showing(Ui& ui, Rect rect, Phrase who, std::string animal, const std::string& words,
                  bool wins) {
    const auto spoken = ui.canvas.read_as(rect, ui.tr(who) + ": " + words);
    ui.canvas.fill(rect, wins ? ui.theme.wash(ui.theme.good) : ui.theme.sunken, kCardRadius);
    Rect inside = rect.inset(8);
    if (wins) icon(ui, Rect(inside).cut_right(24).cut_top(24), "star", ui.theme.good);
    const Rect lines = inside.cut_bottom(42, 4);
    if (inside.h >= kFingertip) draw_animal(ui, inside, animal.append(wins ? "_glad" : ""));
    ui.canvas.text(lines.row(0, 2), ui.tr(who),
                   {.size = 13, .color = ui.theme.soft_ink, .align = Align::Center});
    ui.canvas.text(lines.row(1, 2), words,
                   {.weight = Weight::Bold, .align = Align::Center, .fit = Fit::Shrink});
}

struct Comparison {
    ChallengeKind kind;
    std::optional<Performance> mine;
    std::optional<Performance> friends;
    Phrase me{"You", "나"};

    [[nodiscard]] Phrase title(Phrase otherwise) const {
        return mine && friends ? verdict(*mine, *friends) : otherwise;
    }

    void draw(Ui& ui, Rect& flow) const {
        if (!mine && !friends) return;
        const Rect both = flow.cut_top(ui.layout.pick({.wide = 136, .sideways = 58}), 10);
        const std::string own(Persona::of(ui.context.store).animal.id);
        const auto show = [&](int place, Phrase who, const std::string& animal, const auto& showing,
                              const auto& other) {
            if (!showing) return;
            draw_showing(ui, other ? both.column(place, 2, 8) : both, who, animal,
                         describe(*showing, kind, ui.language()),
                         other && std::is_gt(compare(*showing, *other)));
        };
        show(0, me, own, mine, friends);
        show(1, kFriend, own == "rabbit" ? "puppy" : "rabbit", friends, mine);
    }
};

void draw_code(Ui& ui, Rect& flow, const Comparison& comparison, const QrCode& picture,
               const std::string& link, Phrase advice) {
    const float side = std::min({flow.w,
                                 std::max(ui.layout.sideways() ? 164.F : 188.F,
                                          3.F * static_cast<float>(picture.side() + 8)),
                                 340.F});
    const bool beside = ui.layout.sideways();
    if (!beside) comparison.draw(ui, flow);
    Rect words = flow;
    const Rect place = beside ? words.cut_left(side, 16).cut_top(side) : words.cut_top(side, 8);
    if (!picture.draw(ui, place)) words = flow;
    if (beside) comparison.draw(ui, words);
    const Rect box = words.cut_top(32, 8);
    {
        const auto unspeakable = ui.canvas.read_as({}, {});
        ui.canvas.fill(box, ui.theme.sunken, kControlRadius);
        ui.canvas.text(box.inset(10, 0), link,
                       {.size = 13, .align = Align::Center, .fit = Fit::Elide});
    }
    caption(ui, words, ui.tr(advice), 4);
    flow.cut_top(std::max(words.y, beside ? place.bottom() : 0) - flow.y);
}

void show_code(Context& context, const ChallengeKind& kind, const Challenge& challenge,
               std::vector<DialogButton> buttons) {
    const std::optional<std::string> code = write_code(challenge);
    if (!code) {
        return show_message(context, context.tr(kChallenge),
                            describe({CodeFault::Kind::TooLong}, context.language()));
    }
    const std::string address = platform::page_address();
    const std::string link = address.empty() ? *code : address + "#c=" + *code;
    const std::string message =
        invitation(challenge, kind, context.language()) + "\n" + link + "\n" +
        context.tr(address.empty() ? Phrase{"Paste this into Madang (마당).",
                                            "마당(Madang)에 붙여 넣으면 열려요."}
                                   : Phrase{"Madang (마당)", "마당(Madang)"});
    const Comparison comparison{kind, challenge.sender_result, challenge.receiver_result};
    const Phrase advice =
        address.empty()
            ? Phrase{"Send this in any messenger. Your friend pastes it anywhere in Madang.",
                     "메신저로 보내세요. 친구가 마당 어디에서든 붙여 넣으면 열려요."}
            : Phrase{"Send this link in any messenger, or let your friend scan it.",
                     "이 링크를 메신저로 보내거나, 친구가 카메라로 찍게 하세요."};
    buttons.push_back({.id = "send",
                       .label = context.tr(challenge.is_reply ? kReply : Phrase{"Share", "공유"}),
                       .primary = true,
                       .closes = false,
                       .on_press = [&context, message] { send_text(context, message); }});
    show_dialog(
        context,
        {.title = context.tr(comparison.title(
             challenge.is_reply ? Phrase{"Tell your friend", "친구에게 답장하기"} : kind.title)),
         .body = [comparison, link, advice, picture = std::make_shared<QrCode>(link)](
                     Ui& ui,
                     Rect& flow) { draw_code(ui, flow, comparison, *picture, link, advice); },
         .buttons = std::move(buttons),
         // The friend who scans the code would see the answer behind it.
         .hides_screen = challenge.sender_result.has_value()});
}

DialogButton new_challenge_button(Context& context, const Contest& mine) {
    return {.id = "challenge",
            .label = context.tr({"Challenge", "새 도전장"}),
            .on_press = [&context, mine] { show_challenge(context, mine); }};
}

}  // namespace

void show_challenge(Context& context, const ChallengeKind& kind, const Challenge& challenge) {
    show_code(context, kind, challenge, {});
}

void show_puzzle(Context& context, const ChallengeKind& kind, std::vector<std::string> terms) {
    show_challenge(context, kind,
                   set_puzzle(context.store, kind, std::move(terms), context.random));
}

void show_challenge(Context& context, const Contest& mine) {
    show_challenge(context, mine.kind, challenge_from(context.store, mine));
}

void show_my_replies(Context& context, const Contest& mine, std::size_t index) {
    const std::vector<Challenge> rivals = rivals_in(mine.game);
    if (rivals.empty()) return show_challenge(context, mine);
    std::vector buttons{new_challenge_button(context, mine)};
    if (rivals.size() > 1) {
        const std::size_t next = (index + 1) % rivals.size();
        buttons.push_back(
            {.id = "next",
             .label = context.tr({"Next friend", "다음 친구"}),
             .on_press = [&context, mine, next] { show_my_replies(context, mine, next); }});
    }
    show_code(context, mine.kind, reply_to(context.store, rivals.at(index), mine),
              std::move(buttons));
}

void show_already_played(Context& context, const ChallengeKind& kind, const Challenge& reply,
                         const std::optional<Contest>& mine, Action see_game) {
    std::vector<DialogButton> buttons;
    if (mine) {
        buttons = {{.id = "game",
                    .label = context.tr({"My game", "내 게임"}),
                    .on_press = std::move(see_game)},
                   new_challenge_button(context, *mine)};
    }
    show_code(context, kind, reply, std::move(buttons));
}

void show_friends_reply(Context& context, const ChallengeKind& kind, const Receipt& receipt,
                        const std::string& puzzle) {
    const Comparison comparison{kind, receipt.mine, receipt.friends};
    const std::string subject = context.tr(kind.title) + (puzzle.empty() ? "" : " · " + puzzle);
    show_dialog(context,
                {.title = context.tr(comparison.title(kFriendsReply)),
                 .text = subject,
                 .body = std::bind_front(&Comparison::draw, comparison),
                 .buttons = {{.id = "ok", .label = context.tr({"OK", "확인"}), .primary = true}}});
}

void show_stray_reply(Context& context, const ChallengeKind& kind, const Challenge& reply,
                      Action play) {
    // The first version noted no challenge and marked no reply, so such a one may well be mine.
    const bool may_be_mine = reply.to == 0;
    const Comparison comparison{
        kind, reply.receiver_result, reply.sender_result, {"Sender", "도전자"}};
    show_dialog(
        context,
        {.title = context.tr(may_be_mine ? kFriendsReply : kNotMyReply),
         .text = context.tr(
             may_be_mine ? Phrase{"{}", "{}"}
                         : Phrase{"{}: this answers a challenge that was not sent from here.",
                                  "{}: 이 기기에서 보낸 도전장의 답장이 아니에요."},
             context.tr(kind.title)),
         .body = std::bind_front(&Comparison::draw, comparison),
         .buttons = {{.id = "ok", .label = context.tr({"Close", "닫기"})},
                     {.id = "play",
                      .label = context.tr({"Play it too", "나도 해 보기"}),
                      .primary = true,
                      .on_press = std::move(play)}}});
}

std::string rival_line(const Challenge& rival, const ChallengeKind& kind, Language language) {
    if (!rival.sender_result) return tr(language, {"From a friend", "친구가 낸 문제"});
    return tr(language, {"Friend: {}", "친구: {}"}, describe(*rival.sender_result, kind, language));
}

tl::unexpected<std::string> unplayable(const Context& context) {
    return tl::unexpected(tr(context.language(), kUnplayableChallenge));
}

}  // namespace madang
