#include "games/common/live/scene/invitation.hpp"

#include "engine/ui/dialog.hpp"
#include "engine/ui/header.hpp"
#include "games/common/live/scene/company.hpp"
#include "games/common/relay/consent.hpp"
#include "games/common/relay/link_view.hpp"
#include "games/common/relay/parts.hpp"
#include "games/common/relay/wording.hpp"
#include "games/common/scene/sounds.hpp"

namespace madang::live {
namespace {

constexpr Phrase kNameForFriend{"Your name, for your friend", "친구에게 보일 이름"};

// It also asks the name of a host who has none yet.
class TermsDialog final : public Dialog {
public:
    TermsDialog(Context& context, const Host& host)
        : Dialog(context), host_(host), terms_(host.terms(context.language())), name_(context) {
        if (host.usual == nullptr) return;
        const auto usual =
            std::ranges::find(terms_, host.usual(context.store, context.language()), &Terms::text);
        chosen_ = usual == terms_.end() ? 0 : static_cast<int>(usual - terms_.begin());
    }

private:
    DialogContent content() override {
        return {.title = tr({"{} with a friend", "친구와 {}"}, tr(host_.title)),
                .width = 520,
                .body = [this](Ui& ui, Rect& flow) { draw_form(ui, flow); },
                .buttons = {{.id = "live.go",
                             .label = tr({"Make a link", "초대 링크 만들기"}),
                             .primary = true,
                             .closes = false,
                             .on_press = [this] { go(); }}}};
    }

    void draw_form(Ui& ui, Rect& flow) {
        Tabs choices{.id = "live.terms",
                     .selected = chosen_,
                     .on_select = [this](int index) { chosen_ = index; },
                     .name = tr(host_.choice)};
        for (const Terms& each : terms_)
            choices.labels.push_back(TabLabel(each.label).named(each.text));
        paragraph(ui, flow, tr(host_.gist), {.size = 14, .color = ui.theme.soft_ink}, 12);
        draw_field_name(ui, flow, host_.choice);
        tabs(ui, flow.cut_top(ui.layout.control, 12), choices);
        if (name_.is_new()) name_.draw(ui, flow, kNameForFriend, [this] { go(); });
    }

    void go() {
        if (!name_.save()) return;
        close();
        invite(context(), host_, terms_.at(chosen_).text);
    }

    const Host& host_;
    std::vector<Terms> terms_;
    int chosen_ = 0;
    NameForm name_;
};

Opened open_game_at(Context& context, const GameModules& games,
                    const std::shared_ptr<Table>& table) {
    const GameModule& game = *module_of(games, table->script().game);
    return game.live()->open(context, game, table);
}

class Lobby final : public Screen {
public:
    Lobby(Context& context, const GameModules& games, std::shared_ptr<Table> table)
        : Screen(context),
          games_(games),
          table_(std::move(table)),
          company_(context, table_),
          link_(table_->room().link()),
          name_(context),
          is_visit_(Table::find(context.store, table_->room().link()) == 0) {
        after(500ms, [this] { has_been_seen_ = true; });
    }

    [[nodiscard]] std::string title() const override {
        return tr(host() != nullptr ? host()->title : kPlayLive);
    }

private:
    [[nodiscard]] const Host* host() const {
        const GameModule* game = module_of(games_, table_->script().game);
        return game != nullptr ? game->live() : nullptr;
    }

    void on_update() override {
        company_.update();
        keep_posted(status());
        // The seat was taken here, or sync has brought it.
        if (is_visit_ && Table::find(context().store, table_->room().link()) != 0) {
            is_visit_ = false;
            has_begun_ = true;
            return go_to(context(), *table_);
        }
        if (table_->round() == nullptr || table_->stage() == Table::Stage::Full ||
            std::exchange(has_begun_, true))
            return;
        Opened screen = open_game_at(context(), games_, table_);
        if (!screen) return context().toast(screen.error());
        context().scenes.replace(*this, *std::move(screen));
        context().audio.play(sound::kCall);
        context().toast(tr({"Playing with {}", "{}[과|와] 시작해요"}, company_.name()));
    }

    [[nodiscard]] std::string status() const {
        switch (table_->stage()) {
        case Table::Stage::Full:
            return tr(
                {"This game has its two players already. If you are one of them, go on as the "
                 "player, and on "
                 "the device, that you began with.",
                 "이 게임에는 이미 두 사람이 있어요. 내 게임이라면 시작했던 기기에서, 그때의 "
                 "이름으로 이어 하세요."});
        case Table::Stage::Unknown: return tr(kNewerLink);
        case Table::Stage::Closed: return tr({"This invitation is over.", "끝난 초대예요."});
        default: break;
        }
        const net::Room& room = table_->room();
        if (room.reach() > net::Reach::Connecting)
            return describe(room.reach(), room.link().relay, context().language());
        if (table_->is_host()) return tr({"Waiting for your friend…", "친구를 기다리고 있어요…"});
        if (table_->stage() != Table::Stage::Invited)
            return tr({"The game begins as soon as your friend has it open.",
                       "친구가 게임을 열면 바로 시작해요."});
        if (table_->is_own_invitation()) return tr(kOwnInvitation);
        if (table_->companion().tag.empty()) return tr({"You are invited", "초대를 받았어요"});
        return tr({"{} invites you to play", "{}[이|가] 한 판 하자고 해요"}, company_.name());
    }

    // Not before the relay has told whose invitation it is, nor by the second of two clicks.
    [[nodiscard]] bool can_join() const { return has_been_seen_ && table_->room().is_settled(); }

    void join() {
        if (can_join() && name_.save()) table_->take_seat();
    }

    std::vector<Button> declare_buttons(Ui& ui, const std::string& terms) {
        const Table::Stage stage = table_->stage();
        ui.command(
            "leave",
            stage == Table::Stage::Waiting ? Phrase{"Cancel", "그만두기"} : Phrase{"Close", "닫기"},
            [this] {
                table_->leave();
                close();
            });
        if (stage == Table::Stage::Invited) {
            const bool is_own = table_->is_own_invitation();
            ui.command(
                  "join",
                  is_own ? Phrase{"Join anyway", "그래도 들어가기"} : Phrase{"Join", "들어가기"},
                  [this] { join(); })
                .only_if(can_join());
            if (is_own) return {ui.button_for("join"), ui.button_for("leave", ButtonKind::Primary)};
            return {ui.button_for("leave"), ui.button_for("join", ButtonKind::Primary)};
        }
        if (!invites()) return {ui.button_for("leave")};
        ui.command("send", {"Send the link", "초대 링크 보내기"}, [this, terms] {
              send_link(context(), table_->room().link(),
                        tr({"Play me now! {} ({})", "지금 한 판 해요! {} ({})"}, title(), terms));
          }).on_key("Ctrl+C");
        return {ui.button_for("leave"), ui.button_for("send", ButtonKind::Primary)};
    }

    [[nodiscard]] bool invites() const {
        return table_->stage() == Table::Stage::Waiting && table_->is_host();
    }

    void draw(Ui& ui) override {
        const std::string terms =
            host() != nullptr ? host()->label_of(table_->script().terms, ui.language()) : "";
        std::vector<Button> buttons = declare_buttons(ui, terms);
        Rect area = draw_header(ui, {.title = title(), .subtitle = terms}, [this] { close(); });
        const Body body = [this](Ui& pass, Rect& flow) { draw_waiting(pass, flow); };
        const float width = std::min(area.w, ui.layout.sideways() ? 600.F : 420.F);
        const float height = ui.measure(width - 32, body) + 28;
        const float footer = ui.layout.control + ui.layout.gap;
        area =
            area.centered(width, ui.layout.upright() ? area.h : std::min(area.h, height + footer));
        const Rect foot = area.cut_bottom(ui.layout.control, ui.layout.gap);
        const Rect inside = card(ui, area.centered(width, std::min(area.h, height)), 0);
        scroll_.draw(ui, "lobby", inside.inset(16, 14), body);
        button_row(ui, foot, std::move(buttons));
    }

    void draw_waiting(Ui& ui, Rect& flow) {
        const bool is_invited =
            table_->stage() == Table::Stage::Invited && !table_->is_own_invitation();
        if (!ui.layout.sideways() || !(invites() || is_invited))
            draw_seats(ui, flow.cut_top(invites() ? 56 : 84, invites() ? 8 : 14));
        const bool is_cut_off = table_->room().reach() > net::Reach::Connecting;
        paragraph(ui, flow, status(),
                  {.size = is_invited && !is_cut_off ? 18.F : 16.F,
                   .weight = Weight::Semibold,
                   .color = is_cut_off ? ui.theme.danger : ui.theme.ink,
                   .align = Align::Center},
                  8);
        if (invites()) {
            link_.draw(ui, flow,
                       tr({"Send this to one friend, or let them scan it. The first to join plays.",
                           "친구 한 명에게 보내거나 카메라로 찍게 하세요. 먼저 들어온 사람과 하게 "
                           "돼요."}));
        }
        if (!is_invited) return;
        if (host() != nullptr && !ui.layout.sideways())
            paragraph(ui, flow, tr(host()->gist), {.size = 14, .align = Align::Center}, 8);
        paragraph(ui, flow,
                  tr({"There is one seat. If this link is your own, leave it for your friend.",
                      "자리는 하나예요. 내가 보낸 링크라면 그냥 닫아 주세요."}),
                  {.size = 13, .color = ui.theme.soft_ink, .align = Align::Center}, 12);
        if (name_.is_new()) name_.draw(ui, flow, kNameForFriend, [this] { join(); });
    }

    void draw_seats(Ui& ui, Rect row) const {
        row = row.centered((2 * row.h) + 48, row.h);
        ui.canvas.sprite(Persona::of(context().store).animal.face(), row.cut_left(row.h));
        const Rect other = row.cut_right(row.h);
        for (int dot = 1; dot <= 3; ++dot)
            ui.canvas.circle(row.column(dot, 5).center(), 2.5F, ui.theme.soft_ink);
        if (!table_->companion().tag.empty() && !(is_visit_ && table_->is_own_invitation()))
            return ui.canvas.sprite(company_.face(), other);
        ui.canvas.circle(other.center(), other.h / 2, ui.theme.sunken);
        icon(ui, other, "person", ui.theme.soft_ink, 28);
    }

    const GameModules& games_;
    std::shared_ptr<Table> table_;
    Company company_;
    LinkView link_;
    NameForm name_;
    ScrollView scroll_;
    bool is_visit_;
    bool has_been_seen_ = false;
    bool has_begun_ = false;
};

}  // namespace

void invite(Context& context, const Host& host) {
    context.scenes.open<TermsDialog>(context, host);
}

void invite(Context& context, const Host& host, const std::string& terms) {
    with_relay(context, [&context, &host, terms] {
        net::Rooms& rooms = context.rooms;
        go_to(context, *Table::host(rooms, host.rules, terms, rooms.new_link(kLinkKind)));
    });
}

Opened open_invitation(Context& context, const GameModules& games, const net::RoomLink& link) {
    return std::make_unique<Lobby>(context, games,
                                   Table::visit(context.rooms, rule_book(games), link));
}

Opened open_table(Context& context, const GameModules& games, GameId id) {
    const auto table = Table::reopen(context.rooms, rule_book(games), id);
    if (!table) {
        return tl::unexpected(
            context.tr({"That game is not on this device. Open its link again.",
                        "이 기기에 없는 게임이에요. 초대 링크를 다시 열어 주세요."}));
    }
    if (table->round() != nullptr) return open_game_at(context, games, table);
    return std::make_unique<Lobby>(context, games, table);
}

void go_to(Context& context, const Table& table) {
    context.takes_paste(table.room().link().text());
}

}  // namespace madang::live
