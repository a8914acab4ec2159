// How a game is played live, as its module tells the launcher.
#pragma once

#include "games/common/live/table.hpp"
#include "games/common/scene/game_module.hpp"

namespace madang::live {

inline constexpr Phrase kOwnInvitation{
    "This is your own invitation. The seat is kept for your friend.",
    "내가 보낸 초대입니다. 자리는 친구를 위해 비워 둡니다.",
    "내가 보낸 초대예요. 자리는 친구를 위해 비워 둘게요."};
inline constexpr Phrase kGoneOnElsewhere{"This game has gone on from another of your devices.",
                                         "이 게임은 다른 기기에서 더 진행되었습니다.",
                                         "이 게임은 내 다른 기기에서 더 진행됐어요."};

struct Terms {
    // As Rules::deal takes it.
    std::string text;
    std::string label;
};

struct Host {
    Rules rules;
    Phrase title;
    // What the host chooses: its name, and its option on the command line.
    Phrase choice;
    const char* option;
    // The first is the command line's default, and `usual` the window's, if that is another.
    std::vector<Terms> (*terms)(Language);
    std::string (*usual)(const Store&, Language) = nullptr;
    // For a table that has a round.
    Opened (*open)(Context&, const GameModule&, const std::shared_ptr<Table>&);
    // In a line, what both should know before they begin.
    Phrase gist;
    // In place of the game's emblem, on the card of a game under way.
    void (*draw_position)(Ui&, Rect, const Round&) = nullptr;

    [[nodiscard]] std::string label_of(const std::string& text, Language language) const;
};

[[nodiscard]] RuleBook rule_book(const GameModules& games);
// Null if none of them is that game, played live.
[[nodiscard]] const GameModule* module_of(const GameModules& games, std::string_view name);

}  // namespace madang::live
