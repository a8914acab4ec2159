#include "games/launcher/data/notices.hpp"

#include "engine/platform/paths.hpp"
#include "engine/store/store.hpp"
#include "engine/ui/dialog.hpp"
#include "games/launcher/data/transfer.hpp"
#include "games/launcher/settings/preferences.hpp"

namespace madang::launcher {
namespace {

void restore(Context& context, const std::filesystem::path& backup) {
    // A game opened before the restore knows nothing of the games that came back.
    context.scenes.return_to_root();
    import_and_report(context, backup);
}

void offer_backup(Context& context, const Incident& incident, std::string title) {
    const auto body = [incident](Ui& ui, Rect& flow) {
        paragraph(ui, flow, describe(incident, ui.language()));
        paragraph(ui, flow,
                  ui.tr({"The last automatic backup can bring back the rest. Restoring it removes "
                         "nothing.",
                         "마지막 자동 백업에서 나머지를 되살릴 수 있습니다. 복원해도 지금 있는 "
                         "기록은 지워지지 않습니다."}));
        caption(ui, flow,
                ui.tr({"To do it later, import {} in Settings.",
                       "나중에 복원하려면 설정에서 {} 파일을 가져오세요."},
                      path_text(incident.backup.filename())));
    };
    show_dialog(
        context,
        {.title = std::move(title),
         .width = 500,
         .body = body,
         .buttons = {{.id = "later", .label = context.tr({"Not now", "나중에"})},
                     {.id = "restore",
                      .label = context.tr({"Restore backup", "백업 복원"}),
                      .primary = true,
                      .on_press = [&context, incident] { restore(context, incident.backup); }}}});
}

}  // namespace

void watch_saving(Context& context) {
    context.notice = [&context] {
        if (context.store.folder().empty()) {
            return context.tr(
                {"Not saved: there is no data folder", "저장 안 됨: 데이터 폴더가 없습니다"});
        }
        const SaveState state = context.store.save_state();
        return state == SaveState::Saved ? std::string() : describe(state, context.language());
    };
}

void import_and_report(Context& context, const std::filesystem::path& file) {
    const Settings before = load_settings(context.store, {});
    const auto outcome = import_from(context.store, file, context.language());
    apply_changes(context.settings, before, load_settings(context.store, {}));
    show_message(context, context.tr({"Import", "가져오기"}), outcome ? *outcome : outcome.error());
}

void report_incident(Context& context) {
    if (!context.store.incident()) return;
    const Incident incident = *context.store.incident();
    context.store.dismiss_incident();
    std::string title = incident.kind == Incident::Kind::Damaged
                            ? context.tr({"Saved data was damaged", "저장 데이터 손상"})
                            : context.tr({"Saved by a newer Madang", "새 버전의 저장 데이터"});
    if (incident.backup.empty()) {
        show_message(context, std::move(title), describe(incident, context.language()));
    } else {
        offer_backup(context, incident, std::move(title));
    }
}

}  // namespace madang::launcher
