#include "games/launcher/router.hpp"

#include "engine/core/scan.hpp"
#include "engine/core/unicode.hpp"
#include "engine/platform/paths.hpp"
#include "engine/ui/dialog.hpp"
#include "games/common/challenge/cli/commands.hpp"
#include "games/common/challenge/scene/delivery.hpp"
#include "games/common/challenge/wording.hpp"
#include "games/common/live/cli/commands.hpp"
#include "games/common/live/scene/invitation.hpp"
#include "games/common/relay/consent.hpp"
#include "games/common/scene/await_asset.hpp"
#include "games/launcher/menu/menu_screen.hpp"
#include "games/launcher/settings/settings_screen.hpp"
#include "games/launcher/statistics/statistics_screen.hpp"
#include "games/launcher/together/doors.hpp"
#include "games/launcher/together/together.hpp"

namespace madang::launcher {
namespace {

constexpr std::string_view kCode = "c=";
constexpr std::string_view kSavedGame = "game=";
constexpr std::string_view kDaily = "daily=";
constexpr std::string_view kLiveTable = "table=";

// Acts as soon as the changes of scene before it have been carried out, and is never seen.
class Errand final : public Scene {
public:
    Errand(SceneStack& scenes, Action act) : scenes_(scenes), act_(std::move(act)) {}

    void render(Frame& /*frame*/) override {}
    bool handle(const Event& /*event*/) override { return false; }
    [[nodiscard]] bool is_overlay() const override { return true; }
    void on_show() override {
        scenes_.close(*this);
        act_();
    }

private:
    SceneStack& scenes_;
    Action act_;
};

bool holds_code(std::string_view text) {
    const auto code = read_code(text);
    return code || code.error().kind != CodeFault::Kind::NoCode || net::holds_room_link(text);
}

}  // namespace

Router::Router(Context& context, const GameModules& games)
    : context_(context), games_(games), together_(std::make_unique<Together>(context, games)) {
    // Screens and text fields offer every paste here first.
    context.takes_paste = [this](const std::string& text) {
        const bool taken = holds_code(text);
        if (taken) open_code(text);
        return taken;
    };
}

Router::~Router() {
    context_.takes_paste = [](const std::string& /*text*/) { return false; };
}

void Router::open_menu() {
    auto menu = std::make_unique<MenuScreen>(context_, *this);
    menu_ = menu.get();
    context_.scenes.push(std::move(menu));
}

void Router::open(std::string_view name) {
    if (const GameModule* game = game_named(name)) {
        open_game(*game, game->open(context_, {}));
    } else if (name == "friends") {
        open_friends(context_, *this, {});
    } else if (name == "statistics") {
        show("statistics", {"", ""}, open_later(context_, {"Statistics", "통계"}, [this] {
                 return std::make_unique<StatisticsScreen>(context_, *this);
             }));
    } else if (name == "settings") {
        show("settings", {"", ""}, open_later(context_, {"Settings", "설정"}, [this] {
                 return std::make_unique<SettingsScreen>(context_, games_);
             }));
    } else if (name.starts_with(kDaily)) {
        const GameModule* owner = game_named(name.substr(kDaily.size()));
        const auto dailies =
            owner != nullptr ? owner->dailies(context_) : std::vector<DailyPuzzle>();
        if (!dailies.empty()) open_daily(*owner, dailies.front());
    } else if (name.starts_with(kSavedGame)) {
        open_saved(parse_number<GameId>(name.substr(kSavedGame.size())).value_or(0));
    } else if (name.starts_with(kLiveTable)) {
        open_table(parse_number<GameId>(name.substr(kLiveTable.size())).value_or(0));
    } else if (name.starts_with(kCode) || holds_code(name)) {
        open_linked(std::string(name));
    }
}

// The address keeps the link for as long as the page waits, so that a reload does not lose it.
void Router::open_linked(const std::string& name) {
    const bool is_for_later = net::holds_room_link(name) ||
                              (read_code(name) && !deliver(games_, name, context_.language()));
    if (!is_for_later || platform::asset_has_arrived(kLaterCode)) {
        open_code(name);
        return;
    }
    challenged_.first.clear();
    const Phrase title{"One moment", "잠깐만요"};
    show(name, title, await_asset(context_, kLaterCode, title, [this, name] {
             return std::make_unique<Errand>(context_.scenes, [this, name] { open_code(name); });
         }));
}

Router::Fault Router::open_command(std::string_view name, const Arguments& arguments) {
    if (!platform::has_console()) return std::nullopt;
    if (std::string_view game = name; take_until(game, ' ') == live::kLiveCommand) {
        const live::Host& host = *game_named(game)->live();
        live::invite(context_, host, live::chosen_terms(host, arguments));
        return std::nullopt;
    }
    if (name == kOpenCommand) {
        const std::string code = arguments.text("CODE").value_or("");
        // Naming a link on the command line is consent.
        if (const auto link = net::read_room_link(code)) context_.rooms.allow(link->relay);
        return open_code(code);
    }
    const GameModule* game = game_named(name);
    return game != nullptr ? open_game(*game, game->open(context_, arguments)) : std::nullopt;
}

Router::Fault Router::open_game(const GameModule& game, Opened screen) {
    return show(game.info().name, game.info().title, std::move(screen));
}

// A game's own name leads back to the last game of its kind, which a puzzle need not be.
void Router::open_daily(const GameModule& game, const DailyPuzzle& puzzle) {
    const GameInfo info = game.info();
    show(fmt::format("{}{}", puzzle.games.kind == info.name ? "" : kDaily, info.name), info.title,
         puzzle.open());
}

void Router::open_saved(GameId id) {
    std::optional<SavedGame> saved = context_.store.load(id);
    const GameModule* game = saved ? game_named(saved->kind) : nullptr;
    show(fmt::format("{}{}", kSavedGame, id), {"Cannot open this game", "게임을 열 수 없어요"},
         game != nullptr ? game->reopen(context_, *std::move(saved))
                         : tl::unexpected(context_.tr(kUnreadableGame)));
}

void Router::open_table(GameId id) {
    show(fmt::format("{}{}", kLiveTable, id), live::kPlayLive,
         open_later(context_, live::kPlayLive,
                    [this, id] { return live::open_table(context_, games_, id); }));
}

void Router::open_file(const std::string& path) {
    for (const auto& game : games_) {
        if (!game->takes_file(path)) continue;
        // Told of the file, a game opens on a screen that can take it.
        Arguments arguments;
        arguments.add("FILE", path);
        Opened screen = game->open(context_, arguments);
        Scene* taker = screen ? screen->get() : nullptr;
        open_game(*game, std::move(screen));
        if (taker != nullptr) taker->handle(Drop{path});
        return;
    }
    context_.toast(context_.tr({"No game here opens {}.", "{} 파일을 열 수 있는 게임이 없어요."},
                               printable(path_text(path_from(path).filename()))));
}

Router::Fault Router::open_code(std::string_view text) {
    if (net::holds_room_link(text)) {
        // Where there is a console to tell, the code is all here, and this runs at once.
        const auto fault = std::make_shared<Fault>();
        do_later(context_, [this, fault, link = std::string(text)] { *fault = open_link(link); });
        return *fault;
    }
    // A link to a game on another site opens as a file does.
    const auto takes_it = [text](const auto& game) { return game->takes_file(text); };
    if (!holds_code(text) && text.find("://") != text.npos &&
        std::ranges::any_of(games_, takes_it)) {
        open_file(std::string(text));
        return std::nullopt;
    }
    const auto delivery = deliver(games_, text, context_.language());
    // In a page, the game that takes it may be on its way.
    if (!delivery && read_code(text) && !platform::asset_has_arrived(kLaterCode)) {
        when_code_arrives(context_, [this, code = std::string(text)] { open_code(code); });
        return std::nullopt;
    }
    if (!delivery) return show({}, kChallenge, tl::unexpected(delivery.error()));
    present(context_, *delivery,
            [this, game = delivery->game, open = delivery->host.open](const Challenge& challenge) {
                from_the_menu([this, game, open, challenge] {
                    challenged_ = {game->info().name, context_.store.sequence()};
                    show(fmt::format("{}{}", kCode, write_code(challenge).value_or("")),
                         game->info().title, open(context_, challenge));
                });
            });
    return std::nullopt;
}

Router::Fault Router::open_link(std::string_view text) {
    const auto link = find_room(text, context_.language());
    if (!link)
        return show({}, {"Cannot open this link", "링크를 열 수 없어요"},
                    tl::unexpected(link.error()));
    with_consent(context_, link->relay, [this, room = *link] {
        from_the_menu([this, room] { open_room(context_, *this, room); });
    });
    return std::nullopt;
}

Router::Fault Router::show(std::string name, Phrase title, Opened screen) {
    if (!screen) {
        show_message(context_, context_.tr(title), screen.error());
        return screen.error();
    }
    names_.resize(context_.scenes.depth(), place().name);
    names_.push_back(std::move(name));
    context_.scenes.push(*std::move(screen));
    return std::nullopt;
}

void Router::from_the_menu(Action open) {
    if (menu_ != nullptr) context_.scenes.return_to(*menu_);
    context_.scenes.open<Errand>(context_.scenes, std::move(open));
}

void Router::go_to(const platform::Place& wanted) {
    const int depth = context_.scenes.depth();
    if (wanted.name == name_at(std::min(wanted.depth, depth))) {
        context_.scenes.return_to_depth(wanted.depth);
    } else if (wanted.depth == depth + 1 && wanted.name.starts_with(kSavedGame)) {
        open(wanted.name);
    } else {
        from_the_menu([this, name = wanted.name] { open(name); });
    }
}

platform::Place Router::place() const {
    const int depth = context_.scenes.depth();
    return {name_at(depth), depth};
}

std::string Router::name_at(int depth) const {
    const auto named = std::min(static_cast<std::size_t>(std::max(depth, 0)), names_.size());
    return named > 0 ? names_[named - 1] : "";
}

void Router::follow_browser() {
    if (const auto wanted = platform::take_wanted_place()) {
        go_to(*wanted);
        told_.reset();
    }
}

void Router::tell_browser() {
    // Until its game has saved a challenge, only the code leads back to it.
    const auto& [game, since] = challenged_;
    if (const std::string name = place().name;
        name.starts_with(kCode) && !game.empty() && !context_.store.changes(game, since, 1).empty())
        std::ranges::replace(names_, name, game);
    if (std::exchange(told_, place()) != place()) platform::show_place(place());
}

const GameModule* Router::game_named(std::string_view name) const {
    const auto found = std::ranges::find_if(
        games_, [name](const auto& game) { return game->info().name == name; });
    return found == games_.end() ? nullptr : found->get();
}

}  // namespace madang::launcher
