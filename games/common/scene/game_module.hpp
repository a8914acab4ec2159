// All that the launcher knows of a game. Each game implements this in games/NAME/module.cpp.
// Making a module does no work: it happens on every launch, for the console too.
#pragma once

#include <memory>
#include <tl/expected.hpp>
#include <vector>

#include "engine/app/scene.hpp"
#include "engine/cli/command.hpp"
#include "engine/store/saved_game.hpp"
#include "engine/ui/ui.hpp"
#include "games/common/challenge/exchange.hpp"
#include "games/common/scene/emblem.hpp"

namespace madang {

class GameModule;
namespace live {
struct Host;
}

struct GameInfo {
    // Its subcommand, and the `kind` of its saved games.
    std::string name;
    Phrase title;
    Color color;
    // For its emblem: a letter, or the name of a sprite.
    std::string mark{};
    // For its tile on a phone, if the title is too long for that.
    Phrase short_title{"", ""};
    // The attachment that describe() is given. The history brings along one name for all games.
    std::string history_note{};
};

// A screen, or the sentence that says why there is none.
using Opened = tl::expected<std::unique_ptr<Scene>, std::string>;

// A row of its own on the menu: "3 words to go over".
struct Reminder {
    std::string text;
    std::function<Opened()> open;
};

struct CardStatus {
    // "Today's word is waiting · 12-day streak".
    std::string text;
    bool in_progress = false;
    // What the text promises, if that is not the game where it was left.
    std::function<Opened()> open{};
    std::optional<Reminder> due{};
};

// A row of the menu's Today.
struct DailyPuzzle {
    std::string title;
    Emblem emblem;
    // Its games, with today's number as the day.
    GameFilter games;
    // Today's game, once it is begun, and its figure: "4/6".
    std::optional<Outcome> outcome{};
    std::string figure{};
    bool helped = false;
    std::function<Opened()> open{};
    // Once it is done: a heading, a blank line and a grid, which spoil nothing.
    std::function<std::string()> share{};
    // It is on the list until the player chooses their own.
    bool suggested = true;
    // Of the puzzles that have the same question the player picks one, helped by their details.
    std::string question{};
    std::string detail{};
    // Filled in by Today.
    const GameModule* game = nullptr;

    // It is stored in the player's list.
    [[nodiscard]] std::string id() const { return games.kind + '/' + games.mode; }
    [[nodiscard]] bool done() const { return outcome && outcome != Outcome::Unfinished; }
};

// How a game takes part in one kind of challenge.
struct ChallengeHost {
    ChallengeKind kind;
    std::function<Opened(Context&, const Challenge&)> open;
    ConsoleAction<const Challenge&> play_on_console;
    // A way to make one from the menu, if it has any.
    Phrase offer{"", ""};
    std::function<void(Context&)> compose{};
    // The player's finished game of the challenge's puzzle. Empty for a kind with no verdict.
    std::function<std::optional<Contest>(const Store&, const Challenge&)> my_contest{};
    // The puzzle by name, answer and all, for the one who sent it: "CRANE · English".
    std::function<std::string(const Challenge&, Language)> reveal{};
};

// A line of `madang stats`.
struct Statistic {
    // Its name in the JSON, which never changes: "win_rate".
    std::string key;
    std::string label;
    double value = 0;
};

// What heads a row of the history. Left empty, they are the game's title and the day it was begun.
struct HistoryHeading {
    std::string title{};
    std::string day{};
};

class GameModule {
public:
    virtual ~GameModule() = default;

    [[nodiscard]] virtual GameInfo info() const = 0;
    // Its options, its console dialogue and its tools.
    [[nodiscard]] virtual Command command() const = 0;

    // The game where the player left it, or a new one if `arguments` set one up. The menu passes
    // none.
    [[nodiscard]] virtual Opened open(Context& context, const Arguments& arguments) const = 0;
    // A game from the history, finished or not.
    [[nodiscard]] virtual Opened reopen(Context& context, SavedGame game) const = 0;
    // Whether a file dropped on the menu is this game's. Its screen then gets the drop.
    [[nodiscard]] virtual bool takes_file(std::string_view /*path*/) const { return false; }

    // Asked when the menu comes into view, which is on the launch path.
    [[nodiscard]] virtual CardStatus card_status(Context& context) const = 0;

    // Queries the store once; the body draws from what it captured, on a card at least 300 wide.
    [[nodiscard]] virtual Body statistics_page(Context& context) const = 0;
    [[nodiscard]] virtual std::vector<Statistic> statistics(const Store& store, Date today,
                                                            Language language) const = 0;
    // A history row, after the game's title: "#252 · solved in 4".
    [[nodiscard]] virtual std::string describe(const Store& store, const GameSummary& game,
                                               Language language) const = 0;
    [[nodiscard]] virtual HistoryHeading history_heading(const GameSummary& /*game*/,
                                                         Date /*today*/,
                                                         Language /*language*/) const {
        return {};
    }
    // If so it is won or lost, and otherwise solved or not.
    [[nodiscard]] virtual bool has_opponent(const GameSummary& /*game*/) const { return true; }
    // The game's own rows on the Settings screen, if it has any.
    [[nodiscard]] virtual Body settings_rows(Context& /*context*/) const { return {}; }

    // Asked with card_status().
    [[nodiscard]] virtual std::vector<DailyPuzzle> dailies(Context& /*context*/) const {
        return {};
    }
    [[nodiscard]] virtual std::vector<ChallengeHost> challenges() const { return {}; }
    // How it is played live, if it is.
    [[nodiscard]] virtual const live::Host* live() const { return nullptr; }
    // `madang challenge NAME`, which prints a code.
    [[nodiscard]] virtual std::optional<Command> challenge_command() const { return std::nullopt; }
};

using GameModules = std::vector<std::unique_ptr<GameModule>>;

}  // namespace madang
