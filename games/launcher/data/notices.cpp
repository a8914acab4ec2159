#include "games/launcher/data/notices.hpp"

#include "engine/platform/paths.hpp"
#include "engine/store/store.hpp"
#include "engine/ui/dialog.hpp"
#include "games/launcher/data/transfer_dialog.hpp"

namespace madang::launcher {
namespace {

void restore(Context& context, const std::filesystem::path& backup) {
    // A game opened before the restore knows nothing of the games that came back.
    context.scenes.return_to_root();
    restore_backup(context, backup);
}

void offer_backup(Context& context, const Incident& incident, std::string title) {
    const auto body = [incident](Ui& ui, Rect& flow) {
        paragraph(ui, flow,
                  ui.tr({"The last automatic backup can bring games back. Restoring it removes "
                         "nothing.",
                         "마지막 자동 백업에서 게임을 되살릴 수 있어요. 복원해도 지금 있는 기록은 "
                         "지워지지 않아요."}));
        caption(ui, flow,
                ui.tr({"To do it later, import {} in Settings.",
                       "나중에 복원하려면 설정에서 {} 파일을 가져오세요."},
                      path_text(incident.backup.filename())));
    };
    show_dialog(
        context,
        {.title = std::move(title),
         .text = describe(incident, context.language()),
         .body = body,
         .buttons = {{.id = "later", .label = context.tr({"Not now", "나중에"})},
                     {.id = "restore",
                      .label = context.tr({"Restore backup", "백업 복원"}),
                      .primary = true,
                      .on_press = [&context, incident] { restore(context, incident.backup); }}}});
}

class QuitDialog final : public Dialog {
public:
    using Dialog::Dialog;

private:
    DialogContent content() override {
        const Action quit = [&scenes = context().scenes] { scenes.close_all(); };
        return {
            .title = tr({"Quit without saving?", "저장하지 않고 끝낼까요?"}),
            .text = saving_notice(context()) +
                    tr({". Your latest moves will be lost if you quit now. Export them to another "
                        "disk, and import that file in Settings later.",
                        ". 지금 끝내면 최근에 둔 수가 사라져요. 다른 디스크로 내보내 두었다가 "
                        "나중에 설정에서 가져오세요."}),
            .buttons = {
                {.id = "quit", .label = tr({"Quit anyway", "그냥 끝내기"}), .on_press = quit},
                {.id = "cancel", .label = tr({"Cancel", "취소"})},
                {.id = "export",
                 .label = tr({"Export…", "내보내기…"}),
                 .primary = true,
                 .on_press = [&context = context(), quit] { export_and_report(context, quit); }}}};
    }
};

Phrase title_of(Incident::Kind kind) {
    switch (kind) {
    case Incident::Kind::Damaged: return {"Saved data was damaged", "저장 데이터 손상"};
    case Incident::Kind::Missing: return {"Saved games are missing", "저장된 게임이 없어졌어요"};
    case Incident::Kind::NewerVersion: break;
    }
    return {"Saved by a newer Madang", "새 버전의 저장 데이터"};
}

}  // namespace

std::string saving_notice(const Context& context) {
    if (context.store.folder().empty()) {
        return context.tr({"Not saved: there is no data folder", "저장 안 됨: 데이터 폴더 없음"});
    }
    const SaveState state = context.store.save_state();
    return state == SaveState::Saved ? std::string() : describe(state, context.language());
}

void watch_saving(Context& context) {
    context.notice = [&context] { return saving_notice(context); };
    context.may_quit = [&context] {
        context.store.retry_saving();
        // To quit again while being asked is an answer.
        const bool asked = dynamic_cast<QuitDialog*>(context.scenes.top()) != nullptr;
        if (asked || !context.store.has_unsaved_play()) return true;
        context.scenes.open<QuitDialog>(context);
        return false;
    };
}

void report_incident(Context& context) {
    if (!context.store.incident()) return;
    const Incident incident = *context.store.incident();
    context.store.dismiss_incident();
    std::string title = context.tr(title_of(incident.kind));
    if (incident.backup.empty()) {
        show_message(context, std::move(title), describe(incident, context.language()));
    } else {
        offer_backup(context, incident, std::move(title));
    }
}

}  // namespace madang::launcher
