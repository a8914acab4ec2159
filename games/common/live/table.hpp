// Two friends' place to play one game, for as many rounds as they like. Its two logs are unlisted
// saved games, so it resumes after anything and follows the player to their other devices. Their
// own holds the link and the seat, so it is of a secret kind.
#pragma once

#include "engine/net/rooms.hpp"
#include "games/common/live/script.hpp"

namespace madang::live {

inline constexpr char kLinkKind = 'l';
inline constexpr const char* kSeatKind = "__live";
// Attached to the friend's log: the Mark of the own log that its last line answers.
inline constexpr const char* kHeardKey = "heard";

class Table {
public:
    enum class Stage : std::uint8_t {
        // The player has only opened the link. Nothing is sent or saved until they take the seat.
        Invited,
        // For the other to come.
        Waiting,
        Playing,
        // Someone else has the guest's seat.
        Full,
        // A game, or terms, that this version does not know.
        Unknown,
        // Another device of the player's has gone further.
        Elsewhere,
        // One of the two has left.
        Closed,
    };

    // A table is open at most once for a store, and these give that one. The first takes only the
    // relay of its `link`.
    static std::shared_ptr<Table> host(net::Rooms& rooms, const Rules& rules,
                                       const std::string& terms, net::RoomLink link);
    // The player's seat at it, if they have one.
    static std::shared_ptr<Table> visit(net::Rooms& rooms, const RuleBook& book,
                                        const net::RoomLink& link);
    // Null if there is none.
    static std::shared_ptr<Table> reopen(net::Rooms& rooms, const RuleBook& book, GameId id);
    // 0 if the player has no seat there.
    [[nodiscard]] static GameId find(const Store& store, const net::RoomLink& link);
    // Those that the player is not done with: games under way, and then the latest.
    [[nodiscard]] static std::vector<GameSummary> recent(const Store& store, int most);

    Table(net::Rooms& rooms, RuleBook book, SavedGame own, const net::RoomLink& link);
    Table(const Table&) = delete;
    Table& operator=(const Table&) = delete;

    [[nodiscard]] GameId id() const { return own_.origin; }
    [[nodiscard]] bool is_host() const { return seating_.i_host; }
    [[nodiscard]] Stage stage() const;
    [[nodiscard]] const Script& script() const { return script_; }
    [[nodiscard]] const Script::Person& companion() const { return script_.people.friends; }
    // It was made on another of the player's devices, which sync has yet to tell of.
    [[nodiscard]] bool is_own_invitation() const;
    // The present one, or null before the first. It lasts only until the table next changes.
    [[nodiscard]] const Round* round() const;
    [[nodiscard]] bool awaits(Who who) const { return is_open() && round()->awaits(who); }
    // Goes up with every change.
    [[nodiscard]] int version() const { return version_; }
    // In this game, at all the player's tables with this friend.
    [[nodiscard]] Score running_score() const;
    [[nodiscard]] Timing timing() const;
    [[nodiscard]] const net::Room& room() const { return *room_; }
    // The friend has said that they have all of it.
    [[nodiscard]] bool is_delivered() const { return acked_ >= own_.moves.size(); }

    // It was their line that ended the round, so they know how it ended.
    [[nodiscard]] bool has_heard_the_end() const { return has_heard_the_end_; }

    // The player has left, and the table stays on until the friend is known to have heard.
    [[nodiscard]] bool is_parting() const {
        return script_.people.mine.has_left && !own_.finished();
    }

    void take_seat();
    // Each is false, doing nothing, if it cannot be done now.
    bool play(const Play& play);
    [[nodiscard]] bool can_ask_again() const;
    bool ask_again();
    bool react(int number);
    // For good. It gives up a round under way.
    void leave();

    // It stays on the line while anyone watches. Otherwise it looks once, again at look(), and now
    // and then just after the player's turn.
    void watch(bool starts);
    void look();

private:
    [[nodiscard]] bool is_open() const { return stage() == Stage::Playing; }
    std::optional<Instant> update();
    void hear(const std::string& message);
    void take_lines(const Letter& letter);
    void witness(const Mark& mark);
    void catch_up(bool forgot);
    std::optional<Instant> look_for_reply();
    void read_store();
    bool read_own_log();
    [[nodiscard]] bool is_stray(const SavedGame& copy) const;
    void save_logs();
    void replay();
    bool say(const std::string& line);
    void say_what_is_owed();
    void commit();
    void send(bool asks);
    std::optional<Instant> repair();
    void start_clock();
    void charge_lag();
    void save_notes();
    [[nodiscard]] std::string friends_key() const;
    [[nodiscard]] Instant now() const { return rooms_.clock().now(); }

    net::Rooms& rooms_;
    RuleBook book_;
    SavedGame own_;
    SavedGame friends_;
    Seating seating_;
    net::Signer signer_;
    Script script_;
    int version_ = 0;
    int watchers_ = 0;
    std::int64_t store_place_ = 0;
    bool is_caught_up_ = false;
    bool is_dirty_ = false;
    // At the other tables, as of the last look.
    mutable std::optional<Score> earlier_score_;

    // These are this device's own, in the scratch.
    std::size_t acked_ = 0;
    // The furthest that anyone has said my log goes.
    Mark witnessed_;
    // The friend's answer to lines that another device of mine has yet to bring.
    std::string early_letter_;
    std::int64_t posted_unix_ = 0;
    int clocked_turns_ = 0;
    std::int64_t clock_unix_ = 0;

    bool is_witnessed_ = true;
    Instant clock_start_;
    std::optional<Instant> next_look_;
    // When the relay took the friend's last move, until its delay has been reckoned.
    std::optional<std::int64_t> moved_at_;
    Duration lag_quota_ = 3s;
    std::optional<Instant> settled_since_;
    bool owes_letter_ = false;
    bool has_heard_the_end_ = false;
    bool has_gap_ = false;
    int repairs_ = 0;
    std::shared_ptr<net::Room> room_;
};

}  // namespace madang::live
