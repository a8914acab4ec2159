#include "engine/net/rooms.hpp"

#include "engine/net/outbox.hpp"

namespace madang::net {
namespace {

const Setting kRelaySetting{"relay.address", Owner::Device};
// Each between spaces.
const Setting kKnownRelaysSetting{"relay.known", Owner::Device};

std::string relay_of_build() {
    return relay_address(MADANG_RELAY).value_or("");
}

bool lists_relay(const Store& store, std::string_view address) {
    const std::string known = store.setting(kKnownRelaysSetting).value_or("");
    return known.find(fmt::format(" {} ", address)) != std::string::npos;
}

}  // namespace

std::string Rooms::relay() const {
    if (!relay_for_now_.empty()) return relay_for_now_;
    return relay_address(store_.setting(kRelaySetting).value_or("")).value_or(relay_of_build());
}

void Rooms::choose_relay(const std::string& address) {
    relay_for_now_.clear();
    store_.set_setting(kRelaySetting, address);
}

void Rooms::allow(const std::string& address) {
    if (lists_relay(store_, address)) return;
    const std::string known = store_.setting(kKnownRelaysSetting).value_or("");
    store_.set_setting(kKnownRelaysSetting, fmt::format("{} {} ", known, address));
}

bool Rooms::knows(std::string_view address) const {
    return !address.empty() &&
           (lists_relay(store_, address) || address == relay() || address == relay_of_build());
}

void Rooms::withdraw() {
    choose_relay("");
    store_.set_setting(kKnownRelaysSetting, "");
    for (const auto& weak : rooms_) {
        const auto room = weak.lock();
        if (!room || !room->call_ || knows(room->link_.relay)) continue;
        room->call_.reset();
        room->stage_ = Room::Stage::Waiting;
    }
}

bool Rooms::in_use() const {
    return !store_.setting(kKnownRelaysSetting).value_or("").empty();
}

RoomLink Rooms::new_link(char kind) {
    allow(relay());
    return {kind, random_bytes(RoomLink::kSecretBytes), relay()};
}

std::shared_ptr<Room> Rooms::open(const RoomLink& link, Attention attention, Listener listener) {
    if (knows(link.relay)) allow(link.relay);
    auto room = std::make_shared<Room>(*this, link.unlabelled(), attention, std::move(listener));
    rooms_.push_back(room);
    return room;
}

std::shared_ptr<Outbox> Rooms::outbox(const std::string& topic) {
    std::shared_ptr<Outbox>& slot = outboxes_[topic];
    if (!slot) slot = std::make_shared<Outbox>(*this, topic);
    return slot;
}

void Rooms::post() {
    needs_recheck_ = !rooms_.empty();
    if (!std::exchange(has_resumed_, true) && in_use()) {
        for (const std::string& topic : Outbox::waiting_topics(*this)) outbox(topic);
    }
    for (const auto& [topic, box] : outboxes_) box->update();
}

void Rooms::update() {
    post();
    needs_recheck_ = false;
    for (const auto& weak : std::vector(rooms_)) {
        if (const auto room = weak.lock()) room->update();
    }
    std::erase_if(rooms_, [](const auto& room) { return room.expired(); });
    std::erase_if(outboxes_, [](const auto& entry) {
        return entry.second.use_count() == 1 && entry.second->size() == 0;
    });
}

std::optional<Instant> Rooms::due() const {
    std::optional<Instant> first;
    if (needs_recheck_) first = clock_.now();
    for (const auto& [topic, box] : outboxes_) first = earlier(first, box->due());
    for (const auto& weak : rooms_) {
        if (const auto room = weak.lock()) first = earlier(first, room->due());
    }
    return first;
}

void Rooms::hurry() {
    for (const auto& [topic, box] : outboxes_) box->hurry();
    for (const auto& weak : rooms_) {
        if (const auto room = weak.lock()) room->backoff_.hurry();
    }
}

bool Rooms::wait(const std::function<bool()>& done, Duration patience) {
    const Instant limit = steady_now() + patience;
    for (update(); !done(); update()) {
        const Duration left = limit - steady_now();
        if (left <= 0ms) return false;
        platform::await_http(std::min(left, due().value_or(clock_.now() + left) - clock_.now()));
    }
    return true;
}

}  // namespace madang::net
