#include "games/launcher/together/friends_screen.hpp"

#include "engine/core/unicode.hpp"
#include "engine/ui/header.hpp"
#include "games/common/challenge/scene/offers.hpp"
#include "games/common/relay/consent.hpp"
#include "games/common/relay/link_view.hpp"
#include "games/common/relay/parts.hpp"

namespace madang::launcher {
namespace {

constexpr Phrase kFoundGroup{"Start a group", "모임 만들기"};
constexpr Phrase kSendInvitation{"Send the invitation", "초대 링크 보내기"};

// Asks for the player's name, and a founder also for the group's.
class EntryDialog final : public Dialog {
public:
    EntryDialog(Context& context, bool founds, std::function<void(const std::string& title)> then)
        : Dialog(context), founds_(founds), then_(std::move(then)), name_(context, true) {
        title_.set_text(tr({"Our family", "우리 가족"}));
    }

private:
    DialogContent content() override {
        return {
            .title = tr(founds_ ? kFoundGroup : Phrase{"Join this group?", "모임에 들어갈까요?"}),
            .body = [this](Ui& ui, Rect& flow) { draw_form(ui, flow); },
            .buttons = {
                {.id = "enter",
                 .label = tr(founds_ ? Phrase{"Start", "만들기"} : Phrase{"Join", "들어가기"}),
                 .primary = true,
                 .closes = false,
                 .on_press = [this] { accept(); }}}};
    }

    void draw_form(Ui& ui, Rect& flow) {
        if (founds_) {
            constexpr Phrase kName{"The group's name", "모임 이름"};
            draw_field_name(ui, flow, kName);
            title_.draw(ui, flow.cut_top(ui.layout.control, 12),
                        {.id = "title",
                         .text_size = 16,
                         .focus = Focus::ByClick,
                         .on_submit = [this] { accept(); },
                         .name = tr(kName)});
        }
        name_.draw(ui, flow, {"Your name", "내 이름"}, [this] { accept(); });
        caption(ui, flow,
                tr({"Everyone who has the link sees your name and how your daily puzzles went.",
                    "링크가 있는 사람은 내 이름과 오늘의 문제 결과를 볼 수 있어요."}),
                4);
    }

    void accept() {
        const auto title = as_player_name(title_.text(), context().language());
        if (!title) return context().toast(title.error());
        if (!name_.save()) return set_focus("name");
        close();
        then_(founds_ ? *title : "");
    }

    bool founds_;
    std::function<void(const std::string&)> then_;
    TextField title_{TextField::Mode::FreeText, 4 * kLongestPlayerName};
    NameForm name_;
};

}  // namespace

FriendsScreen::FriendsScreen(Context& context, Together& together, const GameModules& games,
                             std::optional<net::RoomLink> given)
    : Screen(context), together_(together), challenges_(challenge_offers(games)) {
    if (!given) return;
    chosen_ = group::id_of(*given);
    if (!context.store.of_origin(chosen_)) after(0ms, [this, given] { ask_to_enter(given); });
}

group::Group* FriendsScreen::shown() const {
    const auto& groups = together_.groups();
    const auto found = std::ranges::find(groups, chosen_, &group::Group::id);
    return groups.empty() ? nullptr : (found == groups.end() ? groups.front() : *found).get();
}

std::string FriendsScreen::name_of(const group::Group& group) const {
    return group.title().empty() ? tr(kOurGroup) : group.title();
}

void FriendsScreen::on_update() {
    together_.attend();
}

void FriendsScreen::on_paste(const std::string& /*text*/) {
    context().toast(tr(kNoLinkPasted));
}

void FriendsScreen::ask_to_enter(const std::optional<net::RoomLink>& link) {
    if (together_.groups().size() >= kMostGroups) {
        return show_message(context(), tr({"Too many groups", "모임이 너무 많아요"}),
                            tr({"You can be in {} at a time. Leave one first.",
                                "모임은 {}개까지 함께할 수 있어요. 먼저 하나에서 나와 주세요."},
                               kMostGroups));
    }
    context().scenes.open<EntryDialog>(context(), !link, [this, link](const std::string& title) {
        if (link) return enter(*link, title);
        enter(context().rooms.new_link(group::kGroupLink), title);
        invite();
    });
}

void FriendsScreen::enter(const net::RoomLink& link, const std::string& title) {
    chosen_ = group::enrol(context().store, link, title);
    scroll_.scroll_to(0);
}

void FriendsScreen::invite() {
    const group::Group* group = shown();
    if (group == nullptr) return;
    const net::RoomLink link = group->room()->link();
    const std::string line =
        tr({"Play the daily puzzles with us: {}", "‘{}’에서 오늘의 문제 같이 풀어요!"},
           name_of(*group));
    show_link(context(), link, {"Invite", "초대하기"},
              tr({"Put it in your family's chat. Anyone who has it can join, up to {} people.",
                  "가족 단톡방에 올려 보세요. 링크가 있으면 누구나, {}명까지 들어올 수 있어요."},
                 group::kMostMembers),
              {.id = "send", .label = tr(kSendInvitation), .on_press = [this, link, line] {
                   send_link(context(), link, line);
               }});
}

void FriendsScreen::ask_to_leave(bool starts_afresh) {
    const auto leave = [this, starts_afresh, id = shown()->id()] {
        group::Group* group = shown();
        if (group == nullptr || group->id() != id) return;
        const std::string title = name_of(*group);
        net::RoomLink link = group->room()->link();
        group->leave();
        if (!starts_afresh) return;
        link.secret = net::random_bytes(net::RoomLink::kSecretBytes);
        enter(link, title);
        invite();
    };
    if (starts_afresh) {
        return ask_to_confirm(
            context(), tr({"Start afresh?", "새로 시작할까요?"}),
            tr({"You leave this table for an empty one. Only those to whom you send "
                "the new link can come.",
                "지금 모임에서 나와 빈 모임을 새로 열어요. 새 링크를 받은 사람만 "
                "들어올 수 있어요."}),
            tr({"Make a new link", "새 링크 만들기"}), leave);
    }
    ask_to_confirm(context(), tr({"Leave the group?", "모임에서 나갈까요?"}),
                   tr({"You disappear from its table. Your own games stay.",
                       "모임의 표에서 내가 사라져요. 내 게임 기록은 그대로예요."}),
                   tr({"Leave", "나가기"}), leave);
}

void FriendsScreen::declare_commands(Ui& ui) {
    const group::Group* group = shown();
    const auto found = [this] { with_relay(context(), [this] { ask_to_enter({}); }); };
    ui.command("paste", {"Paste a link or a challenge", "받은 링크나 도전장 붙여넣기"},
               [this] { paste(); });
    if (group == nullptr) return void(ui.command("invite", kFoundGroup, found));
    ui.command("invite", kSendInvitation, [this] { invite(); });
    const auto& groups = together_.groups();
    for (std::size_t index = 0; groups.size() > 1 && index < groups.size(); ++index) {
        ui.command(fmt::format("group.{}", index), printable(name_of(*groups[index]), 14),
                   [this, id = groups[index]->id()] { chosen_ = id; })
            .ticked(groups[index].get() == group)
            .in_options();
    }
    UiCommand& another =
        ui.command("found", {"Start another group", "모임 하나 더 만들기"}, found).in_options();
    another.divider_above = groups.size() > 1;
    ui.command("afresh", {"Start afresh with a new link", "새 링크로 다시 시작"}, [this] {
          ask_to_leave(true);
      }).in_options();
    ui.command("leave", {"Leave the group", "모임 나가기"}, [this] {
          ask_to_leave(false);
      }).in_options();
}

void FriendsScreen::draw(Ui& ui) {
    declare_commands(ui);
    ui.redraw_at_midnight();
    const group::Group* group = shown();
    Header header{.title = title()};
    if (group != nullptr) {
        const std::pair now(group->id(), together_.version());
        if (std::exchange(tabled_, now) != now) table_.emplace(together_, *group);
        header = {.title = name_of(*group),
                  .subtitle = tr({"{} [person|people]", "{}명"}, table_->size())};
    }
    const Rect area = draw_header(ui, header, [this] { close(); });
    const bool is_split = !ui.layout.upright();
    Rect column = area.centered(std::min(area.w, 960.F), area.h);
    const Button main = ui.button_for("invite", ButtonKind::Primary);
    const Rect foot = is_split ? Rect() : column.cut_bottom(48, 8);
    scroll_.draw(ui, "friends", column, [&](Ui& page, Rect& flow) {
        if (!is_split) {
            draw_group(page, flow);
            draw_play(page, flow);
            button(page, flow.cut_top(48), page.button_for("paste"));
            return;
        }
        Rect right = flow;
        Rect left = right.cut_left((flow.w - 20) * 0.54F, 20);
        draw_group(page, left);
        // A table may be thirty rows long.
        Rect& beside = group == nullptr ? left : right;
        button(page, beside.cut_top(48, 8), main);
        button(page, beside.cut_top(48, 16), page.button_for("paste"));
        draw_play(page, right);
        flow.cut_top(std::max(left.y, right.y) - flow.y);
    });
    if (!is_split) button(ui, foot, main);
}

void FriendsScreen::draw_group(Ui& ui, Rect& flow) const {
    const group::Group* group = shown();
    if (group == nullptr) {
        return card_around(ui, flow, [](Ui& page, Rect& inside) {
            draw_welcome_note(
                page, inside, {"rabbit", "bear", "chick"},
                {"A group for your family", "가족, 친구와 함께 풀어요"},
                {"Put one link in your chat, and see each day who solved what.",
                 "단톡방에 링크 하나만 올리면, 누가 몇 번 만에 맞혔는지 매일 한눈에 보여요."});
        });
    }
    draw_relay_trouble(ui, flow, *group->room());
    if (group->is_full()) {
        callout(ui, flow,
                tr({"This group is full, so the others cannot see you. It takes {} people.",
                    "모임이 가득 차서 내 결과는 보이지 않아요. {}명까지 함께할 수 있어요."},
                   group::kMostMembers),
                ui.theme.warning);
    }
    card_around(ui, flow, std::bind_front(&GroupTable::draw_day, &*table_));
    if (!ui.layout.upright()) draw_week(ui, flow);
}

void FriendsScreen::draw_week(Ui& ui, Rect& flow) const {
    if (shown() != nullptr && table_->size() > 1)
        card_around(ui, flow, std::bind_front(&GroupTable::draw_week, &*table_));
}

void FriendsScreen::draw_play(Ui& ui, Rect& flow) const {
    together_.lounge().draw_tables(ui, flow);
    together_.lounge().draw_games(ui, flow);
    if (ui.layout.upright()) draw_week(ui, flow);
    draw_panel_name(ui, flow, {"Send a challenge", "도전장 보내기"});
    challenges_(ui, flow);
}

}  // namespace madang::launcher
