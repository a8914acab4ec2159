// A player's rooms, and the relays that they have agreed to contact. No other is ever contacted.
// A window has it in its Context and keeps it going; a command makes its own, and calls wait().
#pragma once

#include <map>

#include "engine/net/room.hpp"
#include "engine/store/store.hpp"

namespace madang::net {

[[nodiscard]] inline std::optional<Instant> earlier(std::optional<Instant> one,
                                                    std::optional<Instant> other) {
    return one && other ? std::min(one, other) : one ? one : other;
}

class Rooms {
public:
    // It outlives its rooms.
    Rooms(Store& store, const Clock& clock) : store_(store), clock_(clock) {}
    Rooms(const Rooms&) = delete;
    Rooms& operator=(const Rooms&) = delete;

    // Where new rooms go: --relay, the setting, or else the build's. Empty if there is none yet.
    [[nodiscard]] std::string relay() const;
    // These three take what relay_address() gave, and are the player's consent.
    void choose_relay(const std::string& address);
    void use_relay_for_now(const std::string& address) { relay_for_now_ = address; }
    void allow(const std::string& address);
    [[nodiscard]] bool knows(std::string_view address) const;
    // Forgets the setting and every consent.
    void withdraw();
    // False for a player who has never had a room. It costs no query.
    [[nodiscard]] bool in_use() const;

    // For a new room on relay(), which must not be empty.
    [[nodiscard]] RoomLink new_link(char kind);
    // Hold one at a time for a link. Dropping it stops the listening.
    [[nodiscard]] std::shared_ptr<Room> open(const RoomLink& link, Attention attention,
                                             Listener listener);

    // Then update() has nothing to do.
    [[nodiscard]] bool is_idle() const { return rooms_.empty() && outboxes_.empty() && !in_use(); }
    // Never blocks.
    void update();
    // Only its sending half, for a frame that must not save more.
    void post();
    // When update() is next needed if nothing arrives.
    [[nodiscard]] std::optional<Instant> due() const;
    // The player is back, and so perhaps is the network.
    void hurry();
    // For the console: keeps the rooms going until `done`. False if `patience` ran out first.
    bool wait(const std::function<bool()>& done, Duration patience);

    [[nodiscard]] Store& store() const { return store_; }
    [[nodiscard]] const Clock& clock() const { return clock_; }

    platform::Fetch fetch = platform::start_http;

private:
    friend class Room;

    std::shared_ptr<Outbox> outbox(const std::string& topic);
    void recheck() { needs_recheck_ = true; }

    Store& store_;
    const Clock& clock_;
    std::string relay_for_now_;
    std::vector<std::weak_ptr<Room>> rooms_;
    std::map<std::string, std::shared_ptr<Outbox>> outboxes_;
    bool has_resumed_ = false;
    bool needs_recheck_ = false;
};

}  // namespace madang::net
