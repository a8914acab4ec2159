// All that a game gives to be played live: its moves and its rules. Both devices replay the same
// plays through a Round, each from its own side, and so agree.
#pragma once

#include <memory>
#include <span>
#include <tl/expected.hpp>

#include "engine/core/clock.hpp"
#include "engine/store/store.hpp"

namespace madang::live {

enum class Who : std::uint8_t { Me, Friend };

inline constexpr std::array kBoth{Who::Me, Who::Friend};

constexpr Who other(Who who) {
    return who == Who::Me ? Who::Friend : Who::Me;
}

template <class T>
struct Both {
    T mine{};
    T friends{};

    T& operator[](Who who) { return who == Who::Me ? mine : friends; }
    const T& operator[](Who who) const { return who == Who::Me ? mine : friends; }
};

// In a saved game's set-up: it was played live, with a friend of this name. One who has none goes
// by their animal, which is stored in English.
inline constexpr const char* kFriendKey = "friend";
[[nodiscard]] std::string friend_called(std::string_view stored, Language language);

// Those that devices took different ways.
[[nodiscard]] std::vector<SavedGame> copies_of(const Store& store, GameId origin);

constexpr Outcome won_by(Who who) {
    return who == Who::Me ? Outcome::Won : Outcome::Lost;
}

struct Play {
    enum class Kind : std::uint8_t {
        // It starts the other side's clock, and goes before an Act that crosses it on the way.
        Move,
        // Such as resigning.
        Act,
        // Binds the player to the `secret`, of which the friend learns nothing but the `text`.
        Hide,
        // Opens their earliest secret that is still hidden.
        Show,
    };

    Kind kind = Kind::Move;
    // Printable ASCII.
    std::string text{};
    // Any short UTF-8. Empty in a friend's Hide.
    std::string secret{};
};

struct Deal {
    std::string terms;
    // The host begins the first round, and then they take turns.
    bool i_begin = true;
    // The same on both sides, and new in each round.
    std::uint64_t seed = 0;
    GameId table = 0;
    int number = 0;
    std::string friend_name{};

    // Of the saved game.
    [[nodiscard]] GameId origin() const;
    // Stores a finished game as this round's, unless that has been done.
    void keep(Store& store, SavedGame game) const;
};

struct Timing {
    // Since the last Move.
    Duration waited{};
    // The line has been good for so long that a friend's silence is their own.
    bool line_is_good = false;
};

class Round {
public:
    explicit Round(Deal given) : deal(std::move(given)) {}
    virtual ~Round() = default;

    // False, changing nothing, if the rules refuse it. A Show's secret is the one that was hidden.
    virtual bool take(Who who, const Play& play) = 0;
    // What this device must play by itself now, such as a call or a Show.
    [[nodiscard]] virtual std::optional<Play> owed(Timing timing) const = 0;
    // The wait after which that may change.
    [[nodiscard]] virtual std::optional<Duration> deadline() const { return std::nullopt; }
    // Whether that person has something to decide.
    [[nodiscard]] virtual bool awaits(Who who) const = 0;
    // One who is left may play on, though the outcome is settled.
    [[nodiscard]] virtual bool goes_on_alone() const { return false; }
    // Saves it among the player's games, once there is a whole one.
    virtual void keep(Store& store, const Clock& clock) const = 0;

    // For the console: what a typed line plays, or why it plays nothing; and all that there has
    // been to tell, to which later plays only add.
    [[nodiscard]] virtual tl::expected<Play, std::string> read(std::string_view line, Timing timing,
                                                               Language language) const = 0;
    [[nodiscard]] virtual std::vector<std::string> transcript(Language language) const = 0;

    // It settles a round under way there and then, since the one who goes may hear no more. Until
    // both have played it counts for nobody.
    void leave(Who who);
    [[nodiscard]] bool was_left() const { return forfeit_.has_value(); }
    [[nodiscard]] Outcome outcome() const { return forfeit_ ? *forfeit_ : result(); }
    [[nodiscard]] bool is_over() const { return outcome() != Outcome::Unfinished; }

    const Deal deal;

protected:
    // Of the plays alone.
    [[nodiscard]] virtual Outcome result() const = 0;
    [[nodiscard]] virtual bool have_both_played() const = 0;
    virtual Outcome forfeit(Who leaver) { return won_by(other(leaver)); }

    Both<bool> has_left;

private:
    std::optional<Outcome> forfeit_;
};

// "You win.", for a console.
[[nodiscard]] Phrase verdict_of(Outcome outcome);

struct Rules {
    // The game's name, as in its saved games.
    std::string_view game;
    // Null for terms that it does not know. They hold no space.
    std::unique_ptr<Round> (*deal)(const Deal&) = nullptr;
    // What a page must have fetched first.
    std::string_view asset{};
};

using RuleBook = std::vector<Rules>;

}  // namespace madang::live
