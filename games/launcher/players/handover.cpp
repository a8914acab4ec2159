#include "games/launcher/players/handover.hpp"

#include "engine/app/app.hpp"
#include "engine/net/outbox.hpp"
#include "engine/ui/dialog.hpp"
#include "games/launcher/data/notices.hpp"
#include "games/launcher/settings/preferences.hpp"

namespace madang::launcher {
namespace {

class HandoverRequest final : public Scene {
public:
    explicit HandoverRequest(Handover asked) : handover(std::move(asked)) {}

    void render(Frame& /*frame*/) override {}
    bool handle(const Event& /*event*/) override { return true; }
    [[nodiscard]] bool is_overlay() const override { return true; }

    Handover handover;
};

}  // namespace

void ask_for_handover(Context& context, Handover handover) {
    if (std::ranges::count(Household(handover.to).folders(), handover.to) == 0) {
        return context.toast(context.tr(
            {"That player was removed in another window.", "다른 창에서 지운 사람이에요."}));
    }
    context.store.retry_saving();
    if (handover.removes || !context.store.has_unsaved_play())
        return context.scenes.open<HandoverRequest>(std::move(handover));
    show_message(
        context, saving_notice(context),
        context.tr({"Your latest moves would be lost if the player changed now. You can export "
                    "them in Settings.",
                    "지금 사람을 바꾸면 최근에 둔 수가 사라져요. 설정에서 내보내 둘 수 있어요."}));
}

void hand_to_newcomer(Context& context, const Persona& persona, std::string place) {
    Store newcomer(Household(context.store.folder()).add(persona), context.clock);
    // They start with the language and the look that they found.
    save_changes(newcomer, load_settings(newcomer, {}), load_settings(context.store, {}));
    if (newcomer.save_state() == SaveState::Saved)
        return ask_for_handover(context, {.to = newcomer.folder(), .place = std::move(place)});
    show_message(context, context.tr(kAddPlayer),
                 describe(newcomer.save_state(), context.language()) + ".");
}

std::optional<Handover> wanted_handover(const Context& context) {
    const auto* request = dynamic_cast<const HandoverRequest*>(context.scenes.top());
    return request != nullptr ? std::optional(request->handover) : std::nullopt;
}

void hand_over(App& app, const Handover& handover) {
    Context& context = app.context();
    Store& store = context.store;
    const std::filesystem::path from = store.folder();
    const Settings before = load_settings(store, {});
    bool stuck = false;
    // In place, since the context refers to it.
    app.start_over([&] {
        // The next player posts a removed one's goodbyes, now or when the relay is back.
        const Fields unsent = handover.removes ? net::Outbox::all_unsent(store) : Fields();
        std::destroy_at(&store);
        stuck = handover.removes && !Household(from).remove(from);
        std::construct_at(&store, handover.to, context.clock);
        if (!unsent.empty() && !stuck) store.set_scratch(unsent);
    });
    Household::note_chosen(store);
    apply_changes(context.settings, before, load_settings(store, {}));
    context.guard_touch();
    context.toast(
        stuck ? context.tr({"That player could not be removed. Close their other windows first.",
                            "지우지 못했어요. 그 사람의 다른 창을 먼저 닫아 주세요."})
              : context.tr({"Hello, {}!", "{} 님, 어서 오세요!"},
                           Persona::of(store).called(context.language())));
}

}  // namespace madang::launcher
