// One player on every device. Each device posts what it writes to its store, and says how far it
// has got with the others' writes; whoever sees that another lacks something posts it again. What
// arrives goes through the store's one rule for two copies, so no game has code for this.
//
// sync.cpp keeps the room, hearing.cpp takes notes in, and telling.cpp decides what to post.
#pragma once

#include "engine/net/rooms.hpp"
#include "engine/net/sync/state.hpp"

namespace madang::net {

inline constexpr char kSyncLink = 's';

class Sync {
public:
    struct Device {
        // A word, which the others show: "phone".
        std::string sort = "computer";
        // The keys of a person's settings that each device keeps to itself.
        std::vector<std::string> own_settings{};
    };

    // Since this object was made.
    struct Traffic {
        int sent = 0;
        MergeReport merged{};
        int refused = 0;
    };

    // It goes on where the store's sync left off, if it has one.
    Sync(Rooms& rooms, Device device);
    Sync(const Sync&) = delete;
    Sync& operator=(const Sync&) = delete;

    // With a new link or another device's. Any other link is left.
    void join(const RoomLink& link);
    void leave();
    // The other devices that this one knows move to a room whose secret that one never gets.
    void cut_off(const std::string& id);
    // Posts what was waiting for company, as when the player goes away. If it `asks`, the others
    // answer at once.
    void hurry(bool asks = false);
    // Takes up what another window has done.
    void reload();

    // Null while it is off.
    [[nodiscard]] const Room* room() const { return room_.get(); }
    [[nodiscard]] bool has_joined(const RoomLink& link) const {
        return link.unlabelled().code() == state_.link;
    }
    [[nodiscard]] const std::string& id() const { return id_; }
    [[nodiscard]] const Device& device() const { return device_; }
    [[nodiscard]] const SyncState& state() const { return state_; }
    [[nodiscard]] const Traffic& traffic() const { return traffic_; }
    [[nodiscard]] bool is_receiving() const { return reading_ || !inbox_.empty(); }
    // All that the relay had is merged, and it has all that was due.
    [[nodiscard]] bool is_idle() const { return is_free() && !is_hurried_ && !is_pushing_; }
    [[nodiscard]] bool has_all_of_ours(const Peer& peer) const {
        return place_of(peer.has, id_) >= state_.wrote;
    }
    [[nodiscard]] bool have_all_of(const std::string& id, const Peer& peer) const {
        return place_of(state_.has, id) >= place_of(peer.has, id);
    }

private:
    struct Arrived {
        std::string message;
        // It was not lying in the relay's backlog.
        bool is_fresh = false;
    };

    // With what one `needs`, a note's lines bring one as far as it `gives`.
    struct Claim {
        Places needs;
        Places gives;
    };

    // What a peer's notes call for, in this sitting.
    struct Want {
        enum class Amount : std::uint8_t { Nothing, OneNote, All };

        Amount amount = Amount::Nothing;
        // It lacks what was offered, which may only have crossed its note.
        bool is_doubted = false;
        int fruitless = 0;
        Instant held_until{};
    };

    void adopt(SyncState state);
    void open_room();
    void save();
    void post_and_go(const std::string& link, const std::string& message);
    void move_room(const std::string& secret, const std::string& signpost);
    void renew_identity();
    std::optional<Instant> update();
    [[nodiscard]] bool is_free() const;
    [[nodiscard]] Instant now() const { return rooms_.clock().now(); }

    bool read_inbox();
    bool merge_some();
    void take_in(const Note& note, bool is_fresh);
    void hear_peer(const std::string& from, const Note& note, bool is_fresh);
    void follow_signpost(const Note& note);
    void settle_claims();
    void notice_settings(bool at_first);
    void take_settings(const Fields& settings);
    void owe_note(Duration wait);

    void notice_writes();
    void renew();
    std::optional<Instant> tell();
    std::optional<Instant> tell_again(const std::string& id, Peer& peer);
    [[nodiscard]] Note blank_note() const;
    [[nodiscard]] Note gather(std::int64_t after, const Places* theirs);
    void post(Note note);

    Rooms& rooms_;
    Store& store_;
    Device device_;
    SyncState state_;
    std::string saved_;
    std::string key_;
    std::string id_;
    Traffic traffic_;

    std::deque<Arrived> inbox_;
    std::size_t inbox_bytes_ = 0;
    // The first of the inbox, and how much of its lines is merged.
    std::optional<Note> reading_;
    std::size_t read_ = 0;
    std::deque<Claim> claims_;
    std::map<std::string, Want> wants_;

    bool is_caught_up_ = false;
    bool must_renew_ = false;
    bool is_hurried_ = false;
    bool is_pushing_ = false;
    bool asks_ = false;
    std::int64_t noticed_ = 0;
    std::optional<Instant> push_at_;
    std::optional<Instant> note_at_;
    Instant paid_until_{};
    Instant lines_passed_{-24h};
    Instant noted_at_{};
    int questions_ = 0;
    std::shared_ptr<Room> room_;
};

}  // namespace madang::net
