// What two logs come to: who plays, the rounds, and the score. It depends on nothing else, and a
// line that the rules refuse counts for nothing on either side.
#pragma once

#include <deque>

#include "games/common/live/letter.hpp"
#include "games/common/live/round.hpp"
#include "games/common/session/persona.hpp"

namespace madang::live {

// A line's verb. They are stored and sent, so they never change.
namespace verb {
// "TAG ANIMAL NAME GAME TERMS", with the name in base64. A guest's ends before GAME.
inline constexpr char kHello = 'h';
// The host gives the other seat to the guest whose hello came first.
inline constexpr char kSeat = 's';
inline constexpr char kMove = 'm';
inline constexpr char kAct = 'x';
// "SUM TEXT", and after the tab what will be shown.
inline constexpr char kHide = 'c';
// "SALT SECRET", with the secret in base64.
inline constexpr char kShow = 'o';
inline constexpr char kAgain = 'a';
// Its number.
inline constexpr char kReact = 'r';
inline constexpr char kLeave = 'l';
}  // namespace verb

inline constexpr int kReactionCount = 6;

struct Score {
    int won = 0;
    int drawn = 0;
    int lost = 0;

    [[nodiscard]] int games() const { return won + drawn + lost; }
    bool operator==(const Score&) const = default;
};

struct Seating {
    GameId table = 0;
    bool i_host = false;
    // The link's.
    std::string secret{};
};

class Script {
public:
    struct Person {
        // Random, and the same at all their tables.
        std::string tag{};
        Persona persona{};
        bool wants_more = false;
        bool has_left = false;
        int reactions = 0;
        int last_reaction = 0;
    };

    Script() = default;
    Script(const Seating& seating, const RuleBook& book, const Both<const Log*>& logs);

    [[nodiscard]] static std::string hello(std::string_view tag, const Persona& persona);
    // The verb and the rest of the line for a play of mine.
    [[nodiscard]] std::string line_for(const Play& play) const;
    // Added to one from elsewhere.
    [[nodiscard]] Score score(Score score = {}) const;

    Both<Person> people;
    std::string game;
    std::string terms;
    bool is_seated = false;
    // It cannot be dealt before its asset has come.
    bool awaits_asset = false;
    std::vector<std::unique_ptr<Round>> rounds;
    // Moves and deals, in all rounds.
    int turns = 0;
    // Some line answers one that is missing here.
    bool is_partial = false;

private:
    struct Secret {
        std::string sum;
        std::string opening;
    };

    void take(Who who, const Line& line);
    void greet(Who who, std::string_view text);
    void play(Who who, const Line& line);
    void deal();
    [[nodiscard]] bool hosts(Who who) const { return (who == Who::Me) == seating_.i_host; }
    [[nodiscard]] std::string sum_of(Who who, std::string_view opening) const;

    Seating seating_;
    RuleBook book_;
    Both<std::deque<Secret>> hidden_;
};

}  // namespace madang::live
