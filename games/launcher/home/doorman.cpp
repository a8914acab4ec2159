#include "games/launcher/home/doorman.hpp"

#include "games/launcher/data/transfer_dialog.hpp"
#include "games/launcher/home/moving_dialog.hpp"

namespace madang::launcher {
namespace {

using platform::Home;

const Setting kMoveOffered{"home.offered", Owner::Device};

constexpr Phrase kBringGames{"Bring your games", "기록 옮겨 오기"};

void ask_for_paste(Context& context) {
    show_dialog(context,
                {.title = context.tr(kBringGames),
                 .text = context.tr(
                     {"If you have copied your games from where you played before, paste them "
                      "here.",
                      "전에 하던 곳에서 기록을 복사해 왔다면 여기에 붙여 넣으세요."}),
                 .buttons = {{.id = "later", .label = context.tr({"Not now", "나중에"})},
                             {.id = "paste",
                              .label = context.tr({"Paste", "붙여넣기"}),
                              .primary = true,
                              .on_press = platform::paste_parcel}}});
}

void receive(Context& context, const std::filesystem::path& file) {
    if (file.empty()) {
        return show_message(
            context, context.tr(kBringGames),
            context.tr({"That is not a whole link of Madang’s games, so nothing was changed. Copy "
                        "them again where you played before.",
                        "기록이 담긴 링크가 아니거나 중간에 잘려서 아무것도 바꾸지 않았어요. 전에 "
                        "하던 곳에서 다시 복사해 주세요."}));
    }
    ask_to_confirm(context, context.tr(kBringGames),
                   context.tr({"This link brings saved games and settings, which will count as "
                               "yours. Add them only if you made it yourself.",
                               "이 링크에 담긴 게임 기록과 설정을 내 기록에 합쳐요. 직접 만든 "
                               "링크일 때만 가져오세요."}),
                   context.tr({"Add them", "가져오기"}), [&context, file] {
                       // A game that is open knows nothing of those that come.
                       context.scenes.return_to_root();
                       import_parcel(context, file);
                   });
}

bool has_finished_a_game(const Store& store) {
    return std::ranges::any_of(store.history({}, 20), [](const GameSummary& game) {
        return game.outcome != Outcome::Unfinished && game.kind != "calculator";
    });
}

}  // namespace

bool Doorman::watch() {
    Store& store = context_.store;
    if (const auto file = platform::take_arrived_parcel()) {
        was_away_ = false;
        holds_parcel_ = true;
        receive(context_, *file);
        return true;
    }
    // It has been refused, or added and reported.
    if (holds_parcel_ && !context_.scenes.changing() && !context_.scenes.top()->is_overlay()) {
        holds_parcel_ = false;
        platform::forget_parcel();
    }
    if (!std::exchange(has_started_, true)) {
        const bool is_new_app = platform::home() == Home::AppFromSafari &&
                                !store.flag(kMoveOffered) && store.count({}) == 0;
        if (is_new_app) store.set_flag(kMoveOffered, true);
        if (is_new_app || platform::expects_parcel()) {
            was_away_ = false;
            ask_for_paste(context_);
            return true;
        }
    }
    if (store.flag(kMoveOffered) || !is_pause()) return false;
    const Home home = platform::home();
    if (home == Home::Safe || home == Home::AppFromSafari || !has_finished_a_game(store))
        return false;
    store.set_flag(kMoveOffered, true);
    context_.scenes.open<MovingDialog>(context_, home);
    return true;
}

// The player has just come back to the menu, put away a dialog over a game that has ended, or gone
// on from one whose result needed no dialog.
bool Doorman::is_pause() {
    const SceneStack& scenes = context_.scenes;
    const bool on_menu = scenes.size() == 1;
    const bool is_covered = scenes.top()->is_overlay();
    const bool was_away = was_away_;
    was_away_ = scenes.depth() > 0;
    const bool was_covered = std::exchange(was_covered_, is_covered);
    const Scene* ended = scenes.top()->shows_ended_game() ? scenes.top() : nullptr;
    const bool had_ended = std::exchange(ended_, ended) == scenes.top();
    if (on_menu) return was_away;
    return ended != nullptr ? was_covered : had_ended;
}

std::optional<Button> moving_button(Context& context) {
    const Home home = platform::home();
    if (home == Home::Safe) return std::nullopt;
    const bool is_way_in = home == Home::AppFromSafari;
    return Button{.id = "move",
                  .label = context.tr(is_way_in ? kBringGames : kKeepGames) + "…",
                  .on_press = [&context, home, is_way_in] {
                      is_way_in ? ask_for_paste(context)
                                : context.scenes.open<MovingDialog>(context, home);
                  }};
}

}  // namespace madang::launcher
