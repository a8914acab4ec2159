#include "games/launcher/settings/settings_screen.hpp"

#include "engine/platform/file_chooser.hpp"
#include "engine/platform/paths.hpp"
#include "engine/ui/dialog.hpp"
#include "engine/ui/file_dialog.hpp"
#include "engine/ui/header.hpp"
#include "games/common/relay/consent.hpp"
#include "games/common/scene/sounds.hpp"
#include "games/common/scene/vibration.hpp"
#include "games/launcher/about/about_screen.hpp"
#include "games/launcher/data/transfer_dialog.hpp"
#include "games/launcher/home/doorman.hpp"
#include "games/launcher/players/player_dialogs.hpp"
#include "games/launcher/settings/preferences.hpp"
#include "games/launcher/together/sync_screen.hpp"

namespace madang::launcher {
namespace {

constexpr float kSettingsWidth = 640;
constexpr float kChoiceWidth = 220;
constexpr float kSettingHeight = 52;

struct SettingSwitch {
    const char* id;
    bool Settings::* member;
    Phrase label;
    Phrase detail;
};

constexpr auto kSwitches = std::to_array<SettingSwitch>({
    {"color-blind",
     &Settings::color_blind,
     {"Colour-blind mode", "색각 보조 모드"},
     {"Orange and blue, with a mark as well as the colour",
      "주황과 파랑을 쓰고 기호도 함께 보여 줘요"}},
    {"reduce-motion",
     &Settings::reduce_motion,
     {"Reduce motion", "움직임 줄이기"},
     {"Flips, slides and shakes happen at once", "애니메이션 없이 결과를 바로 보여 줘요"}},
    {"sound",
     &Settings::sound,
     {"Sound", "소리"},
     {"For keys, moves and results", "입력하거나 수를 둘 때 효과음이 나요"}},
    {"speak",
     &Settings::speak,
     {"Speak", "읽어 주기"},
     {"Reads the screen aloud. F2 turns it on and off anywhere",
      "화면을 소리 내어 읽어요. 어디서나 F2로 켜고 꺼요"}},
});

// A card around `rows`, under its name.
void section(Ui& ui, Rect& flow, std::string_view name, const Body& rows) {
    if (!name.empty()) {
        heading_text(ui, flow.cut_top(20, 6).inset(4, 0), name,
                     {.size = 13, .weight = Weight::Semibold, .color = ui.theme.soft_ink});
    }
    card_around(ui, flow, rows);
}

void choice_row(Ui& ui, Rect& flow, const std::string& label, Tabs choices) {
    Rect row = flow.cut_top(kSettingHeight);
    const float width = std::min(kChoiceWidth, row.w * 0.62F);
    const Rect place = row.cut_right(width, 12).centered(width, ui.layout.control);
    ui.canvas.text(row, label, {.weight = Weight::Semibold});
    choices.name = label;
    tabs(ui, place, choices);
}

}  // namespace

SettingsScreen::SettingsScreen(Context& context, const GameModules& games) : Screen(context) {
    for (const auto& game : games) {
        Body rows = game->settings_rows(context);
        if (rows) game_sections_.push_back({game->info().title, std::move(rows)});
    }
}

template <class Value>
void SettingsScreen::change(Value Settings::* member, Value value) {
    const Settings before = context().settings;
    context().settings.*member = value;
    save_changes(context().store, before, context().settings);
    if (context().settings.sound && !before.sound) context().audio.play(sound::kMove);
}

void SettingsScreen::draw(Ui& ui) {
    ui.command("about", {"About", "정보"}, [this] { open_about(context()); }).in_header();
    const Rect area = draw_header(ui, {.title = title()}, [this] { close(); });
    const Rect column = area.centered(std::min(area.w, kSettingsWidth), area.h);
    scroll_.draw(ui, "settings", column, [this](Ui& page, Rect& flow) {
        section(page, flow, {}, std::bind_front(&SettingsScreen::draw_general, this));
        for (const GameSection& game : game_sections_)
            section(page, flow, tr(game.title), game.rows);
        section(page, flow, tr({"Friends and devices", "친구와 기기"}), [](Ui& rows, Rect& inside) {
            draw_player_row(rows, inside);
            draw_sync_setting(rows, inside);
            draw_relay_setting(rows, inside);
        });
        if (context().store.folder().empty()) return;
        section(page, flow, tr({"Saved data", "저장 데이터"}),
                std::bind_front(&SettingsScreen::draw_saved_data, this));
    });
}

bool SettingsScreen::on_key(const KeyPress& press) {
    return !press.is_arrow() && scroll_.handle(press);
}

void SettingsScreen::draw_general(Ui& ui, Rect& flow) {
    const Settings& settings = context().settings;
    choice_row(
        ui, flow, tr({"Language", "언어"}),
        {.id = "language",
         .labels = {Phrase{"English", "English"}, TabLabel(std::string("한국어")).named("korean")},
         .selected = settings.language == Language::Korean ? 1 : 0,
         .on_select = [this](int index) {
             change(&Settings::language, Language(static_cast<Language::Name>(index)));
         }});
    choice_row(ui, flow, tr({"Theme", "테마"}),
               {.id = "theme",
                .labels = {Phrase{"Light", "밝게"}, Phrase{"Dark", "어둡게"}},
                .selected = settings.dark_theme ? 1 : 0,
                .on_select = [this](int index) { change(&Settings::dark_theme, index == 1); }});
    for (const auto& [id, member, label, detail] : kSwitches) {
        if (member == &Settings::speak && platform::reads_outlines()) continue;
        switch_row(ui, flow,
                   {.id = id,
                    .label = tr(label),
                    .detail = tr(detail),
                    .on = settings.*member,
                    .on_change = [this, flag = member](bool on) { change(flag, on); }});
    }
    if (platform::can_vibrate()) {
        switch_row(ui, flow,
                   {.id = "vibrate",
                    .label = tr({"Vibration", "진동"}),
                    .detail = tr({"A light tap for moves and results",
                                  "수를 두거나 결과가 나오면 살짝 떨려요"}),
                    .on = context().store.flag(kVibrateSetting, true),
                    .on_change = [this](bool on) {
                        context().store.set_flag(kVibrateSetting, on);
                        vibrate(context(), Pulse::Result);
                    }});
    }
}

void SettingsScreen::draw_saved_data(Ui& ui, Rect& flow) {
    Rect row = flow.cut_top(kSettingHeight);
    const Rect buttons =
        ui.layout.upright() ? flow.cut_top(kSettingHeight) : row.cut_right(kChoiceWidth, 12);
    button_row(ui, buttons.centered(buttons.w, ui.layout.control),
               {{.id = "import",
                 .label = tr({"Import…", "가져오기…"}),
                 .on_press = [this] { import_data(); }},
                {.id = "export", .label = tr({"Export…", "내보내기…"}), .on_press = [this] {
                     export_and_report(context());
                 }}});
    const std::string place = platform::download_folder()
                                  ? tr({"Kept in this browser", "이 브라우저에 저장돼요"})
                                  : path_text(context().store.folder());
    titled(ui, row, tr({"All games and settings", "모든 게임 기록과 설정"}), place);
    if (const auto move = moving_button(context())) {
        button(ui, flow.cut_top(kSettingHeight).centered(flow.w, ui.layout.control), *move);
    }
}

void SettingsScreen::import_data() {
    ask_for_file(context(),
                 {.title = tr({"Import an export or a backup", "내보낸 파일이나 백업 가져오기"}),
                  .extensions = {".json", ".db"},
                  .on_done = std::bind_front(import_and_report, std::ref(context()))});
}

void SettingsScreen::on_drop(const std::string& path) {
    import_and_report(context(), path_from(path));
}

}  // namespace madang::launcher
