// What a room has yet to post. It is in the store's scratch, sealed, so it outlasts the program and
// goes on without its room.
#pragma once

#include <deque>
#include <vector>

#include "engine/net/ntfy.hpp"
#include "engine/store/store.hpp"

namespace madang::net {

class Rooms;

class Outbox {
public:
    static constexpr std::size_t kMostUnsent = 4096;

    Outbox(Rooms& rooms, std::string topic);
    // Of the outboxes that the store has anything in.
    [[nodiscard]] static std::vector<std::string> waiting_topics(const Rooms& rooms);
    // All that it has yet to post, for the scratch of a store that outlives it.
    [[nodiscard]] static Fields all_unsent(const Store& store);

    // False, adding nothing, if it is full.
    bool add(std::string_view relay, const std::vector<std::string>& pieces, std::string_view slot);
    void clear();
    void update();
    void hurry() { backoff_.hurry(); }

    [[nodiscard]] std::size_t size() const { return keys_.size(); }
    [[nodiscard]] Reach reach() const { return keys_.empty() ? Reach::Reached : reach_; }
    [[nodiscard]] std::optional<Instant> due() const;

    Duration longest_pause = kLongestPause;

private:
    void hear_answer();
    void post_next();
    void remove_first();

    Rooms& rooms_;
    std::string topic_;
    std::deque<std::string> keys_;
    std::unique_ptr<platform::HttpCall> call_;
    std::string answer_;
    Instant posted_;
    Backoff backoff_;
    Reach reach_ = Reach::Reached;
    bool awaits_disk_ = false;
};

}  // namespace madang::net
