// Turns a link, a pasted code, a dropped file or a command line into a screen, and keeps a
// browser's address and history in step with the screens that are open.
//
// A place has a name, which is the fragment of its link: a game's, "friends", "statistics",
// "settings", "game=ID" for a saved game, "c=CODE" for a challenge, "room=CODE" for a room, or
// "table=ID" for a live game.
#pragma once

#include "engine/platform/history.hpp"
#include "games/common/scene/game_module.hpp"

namespace madang::launcher {

class MenuScreen;
class Together;

class Router {
public:
    // The sentence that the player has been shown, if nothing could be opened.
    using Fault = std::optional<std::string>;

    // From now on a code may be pasted anywhere.
    Router(Context& context, const GameModules& games);
    Router(const Router&) = delete;
    Router& operator=(const Router&) = delete;
    ~Router();

    // The first screen. The others open over whatever is on top.
    void open_menu();
    // An unknown name opens nothing.
    void open(std::string_view name);
    // `name` is a game's, "live" and a game's, or that of the command which opens a code.
    Fault open_command(std::string_view name, const Arguments& arguments);
    Fault open_game(const GameModule& game, Opened screen);
    void open_daily(const GameModule& game, const DailyPuzzle& puzzle);
    void open_saved(GameId id);
    void open_table(GameId id);
    void open_file(const std::string& path);
    // `text` may be a whole message. A game that it opens takes the place of whatever was open.
    Fault open_code(std::string_view text);

    // As near as it can: a screen that a game has opened cannot be opened again from here.
    void go_to(const platform::Place& wanted);
    [[nodiscard]] platform::Place place() const;
    // Before and after each frame.
    void follow_browser();
    void tell_browser();

    [[nodiscard]] const GameModules& games() const { return games_; }
    [[nodiscard]] Together& together() const { return *together_; }
    [[nodiscard]] const GameModule* game_named(std::string_view name) const;

    // The place has this `name` from now on. `title` heads the sentence if there is no screen.
    Fault show(std::string name, Phrase title, Opened screen);

private:
    Fault open_link(std::string_view text);
    // What is open may be the same game, so it is closed, and so saved, before the next is read.
    void from_the_menu(Action open);
    void open_linked(const std::string& name);
    [[nodiscard]] std::string name_at(int depth) const;

    Context& context_;
    const GameModules& games_;
    std::unique_ptr<Together> together_;
    MenuScreen* menu_ = nullptr;
    // Of the screens over the menu, from the lowest. Those that a game opens share its name.
    std::vector<std::string> names_;
    std::optional<platform::Place> told_;
    // The game of the last challenge that was opened, and the store's sequence just before.
    std::pair<std::string, std::int64_t> challenged_;
};

}  // namespace madang::launcher
