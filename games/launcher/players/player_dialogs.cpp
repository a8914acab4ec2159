#include "games/launcher/players/player_dialogs.hpp"

#include "engine/core/unicode.hpp"
#include "engine/ui/dialog.hpp"
#include "engine/ui/text_field.hpp"
#include "games/common/relay/parts.hpp"
#include "games/common/scene/await_asset.hpp"
#include "games/launcher/data/notices.hpp"
#include "games/launcher/data/transfer_dialog.hpp"
#include "games/launcher/players/handover.hpp"
#include "games/launcher/players/player_faces.hpp"

namespace madang::launcher {
namespace {

std::vector<Resident> everyone(const Store& store) {
    std::vector<Resident> all = Household(store.folder()).residents();
    for (Resident& each : all) {
        if (each.folder == store.folder()) each.persona = Persona::of(store);
    }
    return all;
}

void confirm_removal(Context& context, const std::filesystem::path& heir) {
    const Action remove = [&context, heir] { ask_for_handover(context, {heir, true}); };
    // Neither Enter nor a second tap on "Just remove" goes through.
    show_dialog(
        context,
        {.title = context.tr({"Remove for good?", "정말 지울까요?"}),
         .text = context.tr(
             {"{}'s games and backups will be deleted from this device. This cannot be undone.",
              "{} 님의 기록과 백업이 이 기기에서 지워져요. 되돌릴 수 없어요."},
             Persona::of(context.store).called(context.language())),
         .buttons = {
             {.id = "cancel", .label = context.tr({"Keep them", "그대로 두기"}), .primary = true},
             {.id = "confirm", .label = context.tr({"Remove", "지우기"}), .on_press = remove}}});
}

void offer_removal(Context& context, const std::filesystem::path& heir) {
    const Action remove = [&context, heir] { confirm_removal(context, heir); };
    show_dialog(
        context,
        {.title = context.tr({"Export before removing?", "지우기 전에 내보낼까요?"}),
         .text =
             context.tr({"Their games, ratings, streaks and lessons go with them. An export can "
                         "bring it all back, here or on another device.",
                         "게임 기록과 레이팅, 연속 기록, 배운 내용이 함께 지워져요. 내보내 두면 "
                         "여기서도 다른 기기에서도 되살릴 수 있어요."}),
         .buttons = {{.id = "skip",
                      .label = context.tr({"Just remove", "그냥 지우기"}),
                      .on_press = remove},
                     {.id = "export",
                      .label = context.tr({"Export…", "내보내기…"}),
                      .primary = true,
                      .on_press = [&context, remove] { export_and_report(context, remove); }}}});
}

// A name and an animal.
class PersonaDialog final : public Dialog {
public:
    // Introduce names the player whose games are here, and goes on to Add.
    enum class Purpose : std::uint8_t { Edit, Introduce, Add };

    PersonaDialog(Context& context, Purpose purpose)
        : Dialog(context), purpose_(purpose), others_(everyone(context.store)) {
        const Store& store = context.store;
        if (purpose == Purpose::Add) {
            animal_ = Household(store.folder()).free_animal();
            return;
        }
        std::erase_if(others_,
                      [&store](const Resident& each) { return each.folder == store.folder(); });
        animal_ = Persona::of(store).animal;
        name_.set_text(Persona::of(store).name);
    }

private:
    DialogContent content() override {
        constexpr std::array<Phrase, 3> kTitles{{{"Name and animal", "이름과 동물"},
                                                 {"First, who are you?", "내 이름부터 알려 주세요"},
                                                 {"Who is joining?", "누구와 함께 쓰나요?"}}};
        constexpr std::array<Phrase, 3> kVerbs{
            {{"Save", "저장"}, {"Next", "다음"}, {"Start", "시작"}}};
        const auto index = static_cast<std::size_t>(purpose_);
        DialogContent made{.title = tr(kTitles.at(index)),
                           .body = [this](Ui& ui, Rect& flow) { draw_form(ui, flow); }};
        if (purpose_ == Purpose::Edit && !others_.empty()) {
            made.buttons.push_back(
                {.id = "remove", .label = tr({"Remove…", "지우기…"}), .on_press = [this] {
                     offer_removal(context(), others_.front().folder);
                 }});
        }
        made.buttons.push_back({.id = "save",
                                .label = tr(kVerbs.at(index)),
                                .primary = true,
                                .closes = false,
                                .on_press = [this] { save(); }});
        return made;
    }

    void draw_form(Ui& ui, Rect& flow) {
        Rect row = flow.cut_top(56, 4);
        ui.canvas.sprite(animal_.face(), row.cut_left(56, 12));
        name_.draw(ui, row.centered(row.w, kFingertip),
                   {.id = "name",
                    .placeholder = tr({"Name", "이름"}),
                    .text_size = 17,
                    .focus = Focus::Default,
                    .on_change = [this] { fault_.clear(); },
                    .on_submit = [this] { save(); }});
        constexpr std::array<Phrase, 3> kNotes{
            {{"Friends whom you play with see these too.", "같이 노는 친구에게도 보여요."},
             {"All that was played here stays yours.", "지금까지의 기록은 그대로 내 것이에요."},
             {"They get their own games and ratings.", "게임 기록과 레이팅이 따로 쌓여요."}}};
        ui.canvas.text(flow.cut_top(24, 8),
                       fault_.empty() ? tr(kNotes.at(static_cast<std::size_t>(purpose_))) : fault_,
                       {.size = 13,
                        .color = fault_.empty() ? ui.theme.soft_ink : ui.theme.danger,
                        .fit = Fit::Shrink});
        constexpr int kCount = kAnimals.size();
        const float side = std::max(kFingertip, std::floor(flow.w / kCount) - 4);
        row = flow.cut_top(side, 8);
        for (int at = 0; at < kCount; ++at) {
            const Animal& animal = kAnimals.at(at);
            const bool chosen = animal.id == animal_.id;
            face_button(ui,
                        {.id = "animal." + std::string(animal.id),
                         .rect = row.column(at, kCount).centered(side, side),
                         .on_press = [this, &animal] { animal_ = animal; },
                         .spoken = {.role = Role::Choice, .name = tr(animal.name), .on = chosen}},
                        animal, chosen);
        }
    }

    [[nodiscard]] tl::expected<std::string, std::string> checked_name() const {
        // Alone, an animal is enough.
        if (purpose_ == Purpose::Edit && others_.empty() && name_.text().empty())
            return std::string();
        auto name = as_player_name(name_.text(), context().language());
        const auto has_it = [&name](const Resident& each) {
            return folded(each.persona.name) == folded(*name);
        };
        if (!name || std::ranges::none_of(others_, has_it)) return name;
        return tl::unexpected(
            tr({"Somebody here has that name already.", "이미 있는 이름이에요."}));
    }

    void save() {
        const auto name = checked_name();
        if (!name) {
            fault_ = name.error();
            return context().announce(fault_);
        }
        close();
        const Persona persona{*name, animal_};
        if (purpose_ == Purpose::Add) return hand_to_newcomer(context(), persona);
        persona.save(context().store);
        if (purpose_ == Purpose::Introduce)
            context().scenes.open<PersonaDialog>(context(), Purpose::Add);
    }

    Purpose purpose_;
    std::vector<Resident> others_;
    TextField name_{TextField::Mode::FreeText, 8 * kLongestPlayerName};
    Animal animal_ = kAnimals.front();
    std::string fault_;
};

void edit_player(Context& context) {
    do_later(context, [&context] {
        context.scenes.open<PersonaDialog>(context, PersonaDialog::Purpose::Edit);
    });
}

void add_player(Context& context) {
    if (const std::string not_saved = saving_notice(context); !not_saved.empty())
        return show_message(context, context.tr(kAddPlayer), not_saved + ".");
    using enum PersonaDialog::Purpose;
    context.scenes.open<PersonaDialog>(context,
                                       Persona::of(context.store).name.empty() ? Introduce : Add);
}

void draw_residents(Ui& ui, Rect& flow, const std::vector<Resident>& all, Dialog& dialog) {
    const int count = static_cast<int>(all.size());
    const int columns = std::min(count, static_cast<int>(flow.w / 96));
    const int rows = (count + columns - 1) / columns;
    const Grid grid{flow.cut_top(112.F * static_cast<float>(rows), 4), columns, rows, 4};
    for (int at = 0; at < count; ++at) {
        const auto& [folder, persona] = all[at];
        const bool is_here = folder == ui.context.store.folder();
        const std::string name = persona.called(ui.language());
        Rect cell = grid.cell(at);
        face_button(ui,
                    {.id = fmt::format("resident.{}", at),
                     .rect = cell.cut_top(80, 4).centered(80, 80),
                     .on_press =
                         [&context = ui.context, &dialog, is_here, to = folder] {
                             dialog.close();
                             if (!is_here) ask_for_handover(context, {to});
                         },
                     .spoken = {.role = Role::Choice, .name = name, .on = is_here}},
                    persona.animal, is_here);
        const auto face_says_it = ui.canvas.read_as({}, {});
        ui.canvas.text(cell, name,
                       {.weight = is_here ? Weight::Bold : Weight::Regular,
                        .align = Align::Center,
                        .fit = Fit::Elide});
    }
}

}  // namespace

void show_players(Context& context) {
    do_later(context, [&context] {
        show_dialog(context, [&context, all = everyone(context.store)](Dialog& dialog) {
            return DialogContent{
                .title = context.tr({"Who is playing?", "누가 할 차례예요?"}),
                .body = [all, &dialog](Ui& ui,
                                       Rect& flow) { draw_residents(ui, flow, all, dialog); },
                .buttons = {{.id = "edit",
                             .label = context.tr({"Edit mine", "내 정보 바꾸기"}),
                             .on_press = [&context] { edit_player(context); }},
                            {.id = "add", .label = context.tr(kAddPlayer), .on_press = [&context] {
                                 add_player(context);
                             }}}};
        });
    });
}

void draw_player_row(Ui& ui, Rect& flow) {
    const std::string name = Persona::of(ui.context.store).name;
    draw_setting_row(
        ui, flow, {"This device", "이 기기"},
        name.empty() ? ui.tr({"Each can have their own games", "사람마다 기록을 따로 둘 수 있어요"})
                     : ui.tr({"{} is playing", "지금은 {} 님이 하고 있어요"}, name),
        {.id = "players",
         .label = ui.tr({"Players…", "함께 쓰기…"}),
         .on_press = [&context = ui.context] { show_players(context); }});
}

}  // namespace madang::launcher
