#include "games/launcher/data/transfer_dialog.hpp"

#include "engine/ui/dialog.hpp"
#include "engine/ui/file_dialog.hpp"
#include "games/common/scene/await_asset.hpp"
#include "games/common/session/household.hpp"
#include "games/launcher/data/notices.hpp"
#include "games/launcher/data/transfer.hpp"
#include "games/launcher/players/handover.hpp"
#include "games/launcher/settings/preferences.hpp"
#include "games/launcher/together/together.hpp"

namespace madang::launcher {
namespace {

constexpr Phrase kImport{"Import", "가져오기"};
constexpr Phrase kExport{"Export", "내보내기"};
constexpr int kGamesInACommit = 64;

class TransferDialog final : public Dialog {
public:
    // The transfer is with `twin`. `then` follows a success, and at once if there is nothing to
    // say.
    TransferDialog(Context& context, Phrase title, std::shared_ptr<Store> twin, Transfer transfer,
                   Action then)
        : Dialog(context), title_(tr(title)), then_(std::move(then)) {
        job_ = context.jobs.in_background([this, twin = std::move(twin),
                                           transfer = std::move(transfer),
                                           language = context.language(), shown = 0,
                                           cancel = cancel_.get_token()](JobLink& link) mutable {
            const Headway headway = transfer(cancel.stop_requested());
            if (const double* done = std::get_if<double>(&headway)) {
                const auto percent = static_cast<int>(*done * 100);
                if (std::exchange(shown, percent) != percent) {
                    link.post([this, percent] { percent_ = percent; });
                }
                return true;
            }
            Transferred outcome = std::get<Transferred>(headway);
            const auto& incident = twin->incident();
            if (incident && incident->kind == Incident::Kind::Damaged) {
                (outcome ? *outcome : outcome.error()) += " " + describe(*incident, language);
            }
            link.post([this, outcome] { finish(outcome); });
            return false;
        });
    }

private:
    DialogContent content() override {
        if (outcome_) {
            const Action then = *outcome_ ? then_ : Action();
            return {.title = title_,
                    .text = *outcome_ ? **outcome_ : outcome_->error(),
                    .buttons = {{.id = "ok",
                                 .label = tr({"OK", "확인"}),
                                 .primary = true,
                                 .on_press = then}},
                    .on_dismiss = then};
        }
        const Body body = [this](Ui& ui, Rect& flow) {
            paragraph(ui, flow, tr({"{}% done", "{}% 완료"}, percent_), {}, 4);
            meter(ui, flow.cut_top(16, 12), static_cast<float>(percent_) / 100, ui.theme.accent);
        };
        return {.title = title_,
                .body = body,
                .buttons = {{.id = "cancel",
                             .label = tr({"Cancel", "취소"}),
                             .closes = false,
                             .on_press = [this] { on_back(); }}}};
    }

    // The job's answer is awaited, since it may be too late to cancel. Asking again leaves anyway.
    void on_back() override {
        if (outcome_ || !cancel_.request_stop()) Dialog::on_back();
    }

    void finish(const Transferred& outcome) {
        if (outcome && outcome->empty()) {
            close();
            return then_();
        }
        Store& store = context().store;
        const Settings before = load_settings(store, {});
        store.read_new_settings();
        apply_changes(context().settings, before, load_settings(store, {}));
        outcome_ = outcome;
    }

    std::string title_;
    Action then_;
    int percent_ = 0;
    std::optional<Transferred> outcome_;
    std::stop_source cancel_;
    Job job_;
};

void ask_whose(Context& context, const std::shared_ptr<Store>& own,
               const std::shared_ptr<Destination>& to, const Transfer& rest, const Action& done) {
    const Persona owner = to->stranger.value_or(Persona());
    const Action to_mine = [&context, own, rest, done] {
        context.scenes.open<TransferDialog>(context, kImport, own, rest, done);
    };
    const Action to_theirs = [&context, to, rest, owner] {
        const Household household(context.store.folder());
        const std::optional<Resident> known = household.named(owner.name);
        const std::filesystem::path folder = known ? known->folder : household.add(owner);
        const std::shared_ptr theirs = Store(folder, context.clock).twin();
        to->store = theirs.get();
        context.scenes.open<TransferDialog>(context, kImport, theirs, rest, [&context, folder] {
            ask_for_handover(context, {folder});
        });
    };
    const std::string text = context.tr(
        {"These are {0}'s games. They can be kept apart, under that name, or be mixed with {1}'s "
         "games and ratings for good.",
         "{0} 님의 기록이에요. 그 이름으로 따로 둘 수 있어요. {1} 님의 기록과 레이팅에 합치면 "
         "되돌릴 수 없어요."},
        owner.name, Persona::of(context.store).called(context.language()));
    show_dialog(context, {.title = context.tr({"Another player's games", "다른 사람의 기록이에요"}),
                          .text = text,
                          .buttons = {{.id = "mix",
                                       .label = context.tr({"They are mine", "내 기록에 합치기"}),
                                       .on_press = to_mine},
                                      {.id = "apart",
                                       .label = context.tr({"Keep apart", "따로 두기"}),
                                       .primary = true,
                                       .on_press = to_theirs}}});
}

enum class Source : std::uint8_t { AnyFile, Parcel, OwnBackup };

void begin_import(Context& context, const std::filesystem::path& file, Source source) {
    context.store.retry_saving();
    if (const std::string not_saved = saving_notice(context); !not_saved.empty()) {
        return show_message(context, context.tr(kImport), not_saved + ".");
    }
    const std::shared_ptr twin = context.store.twin();
    const auto warning = std::make_shared<std::string>();
    const auto to = std::make_shared<Destination>(context.store, twin.get());
    // The name may have been changed since, or lost with the damaged file.
    to->is_chosen = source == Source::OwnBackup;
    const Secrets secrets = source == Source::Parcel ? Secrets::Carried : Secrets::Withheld;
    const ImportOptions options{context.encoding, kGamesInACommit,
                                [warning](const std::string& text) { *warning = " " + text; },
                                std::bind_front(&Destination::for_games_of, to), secrets};
    const Action done = [&context, secrets] {
        Together* together = Together::of(context.store);
        if (secrets == Secrets::Carried && together != nullptr) together->ask_for_relays();
    };
    const Transfer with_warning =
        [warning, transfer = importing(*twin, file, context.language(), options)](bool cancelled) {
            Headway headway = transfer(cancelled);
            auto* outcome = std::get_if<Transferred>(&headway);
            if (outcome && *outcome && !(*outcome)->empty()) **outcome += *warning;
            return headway;
        };
    context.scenes.open<TransferDialog>(
        context, kImport, twin, with_warning, [&context, twin, to, with_warning, done] {
            to->stranger ? ask_whose(context, twin, to, with_warning, done) : done();
        });
}

void begin_export(Context& context, const Action& then) {
    const auto write = [&context, then](const std::filesystem::path& file) {
        const std::shared_ptr twin = context.store.twin();
        context.scenes.open<TransferDialog>(context, kExport, twin,
                                            exporting(*twin, file, context.language()), then);
    };
    // One player's export must not take the place of another's.
    const bool is_shared = Household(context.store.folder()).folders().size() > 1;
    const std::string whose =
        is_shared ? "-" + std::string(Persona::of(context.store).animal.id) : "";
    const std::string name = "madang-" + context.clock.today().iso() + whose + ".json";
    ask_for_file(context, {.title = context.tr(kExport),
                           .extensions = {".json"},
                           .to_save = FileRequest::Document{.name = name, .written_later = true},
                           .on_done = write});
}

}  // namespace

void import_and_report(Context& context, const std::filesystem::path& file) {
    do_later(context, [&context, file] { begin_import(context, file, Source::AnyFile); });
}

void import_parcel(Context& context, const std::filesystem::path& file) {
    do_later(context, [&context, file] { begin_import(context, file, Source::Parcel); });
}

void restore_backup(Context& context, const std::filesystem::path& file) {
    do_later(context, [&context, file] { begin_import(context, file, Source::OwnBackup); });
}

void export_and_report(Context& context, std::function<void()> then) {
    do_later(context, [&context, then = std::move(then)] { begin_export(context, then); });
}

}  // namespace madang::launcher
