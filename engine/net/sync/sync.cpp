#include "engine/net/sync/sync.hpp"

namespace madang::net {
namespace {

constexpr const char* kStateKey = "sync";
constexpr std::size_t kMostInboxBytes = std::size_t{32} << 20U;
constexpr std::size_t kMostInboxNotes = 8192;
constexpr std::size_t kMostSignposts = 4;

}  // namespace

Sync::Sync(Rooms& rooms, Device device)
    : rooms_(rooms), store_(rooms.store()), device_(std::move(device)) {
    reload();
}

void Sync::reload() {
    std::string text = store_.scratch(kStateKey);
    if (text == saved_) return;
    saved_ = std::move(text);
    adopt(SyncState::read(saved_));
}

void Sync::adopt(SyncState state) {
    if (state.secret != state_.secret) {
        key_ = Signer(state.secret).public_key();
        id_ = device_id(key_);
    }
    const bool is_same_room = state.link == state_.link;
    state_ = std::move(state);
    if (!is_same_room) open_room();
}

void Sync::open_room() {
    room_.reset();
    inbox_.clear();
    inbox_bytes_ = 0;
    reading_.reset();
    claims_.clear();
    wants_.clear();
    is_caught_up_ = false;
    is_hurried_ = true;
    const auto link = read_room_link(state_.link);
    if (!link) return;
    const auto on_message = [this](const std::string& message) {
        // What finds no room is asked for again.
        if (inbox_bytes_ > kMostInboxBytes || inbox_.size() >= kMostInboxNotes) return;
        inbox_bytes_ += message.size();
        inbox_.push_back({message, is_caught_up_ && room_->reach() == Reach::Reached});
    };
    const auto on_caught_up = [this](bool forgot) {
        is_caught_up_ = true;
        must_renew_ |= forgot;
        questions_ = 0;
        if (forgot || state_.peers.empty()) note_at_ = now();
    };
    room_ = rooms_.open(*link, Attention::Standing,
                        {on_message, on_caught_up, [this] { return update(); }});
}

void Sync::save() {
    if (std::string text = state_.text(); text != saved_) {
        saved_ = std::move(text);
        store_.set_scratch({{kStateKey, saved_}});
    }
}

void Sync::join(const RoomLink& link) {
    reload();
    if (has_joined(link)) return;
    leave();
    // The relay's backlog is heard from its start, also by a device that was here before.
    rooms_.open(link, Attention::Once, {})->erase();
    adopt({.link = link.unlabelled().code(), .secret = random_bytes(32), .owes_note = true});
    notice_settings(true);
    save();
}

void Sync::leave() {
    reload();
    if (!room_) return;
    Note last = blank_note();
    last.leaves = true;
    const std::string link = state_.link;
    room_->erase();
    adopt({});
    save();
    post_and_go(link, write_note(last));
}

void Sync::post_and_go(const std::string& link, const std::string& message) {
    if (const auto old = read_room_link(link))
        rooms_.open(*old, Attention::Once, {})->send(message, "last");
}

void Sync::cut_off(const std::string& id) {
    reload();
    if (!room_ || state_.peers.erase(id) == 0) return;
    const std::string secret = random_bytes(RoomLink::kSecretBytes);
    Note note = blank_note();
    note.next_room[id_] = "";
    for (const auto& [other, peer] : state_.peers)
        note.next_room[other] = to_base64(seal_for(peer.key, secret));
    const SyncState::Signpost post{state_.link, write_note(note)};
    move_room(secret, post.message);
    post_and_go(post.link, post.message);
}

void Sync::move_room(const std::string& secret, const std::string& signpost) {
    SyncState next = state_;
    next.link = RoomLink{kSyncLink, secret, room_->link().relay}.code();
    next.owes_note = true;
    next.signposts.push_back({state_.link, signpost});
    if (next.signposts.size() > kMostSignposts) next.signposts.erase(next.signposts.begin());
    for (auto& [id, peer] : next.peers) {
        peer.offered = place_of(peer.has, id_);
        peer.is_behind = true;
    }
    room_->erase();
    adopt(std::move(next));
    save();
}

// For a store that has been put back to an earlier day, and would use its places a second time.
void Sync::renew_identity() {
    SyncState next = state_;
    next.secret = random_bytes(32);
    next.copied = {{0, place_of(next.has, id_), id_, place_of(next.has, id_)}};
    for (auto& [id, peer] : next.peers) peer.offered = 0;
    adopt(std::move(next));
    asks_ = true;
    owe_note(0ms);
}

void Sync::hurry(bool asks) {
    if (!room_) return;
    is_hurried_ = true;
    if (asks) {
        asks_ = true;
        note_at_ = now();
        room_->look();
    }
    update();
}

bool Sync::is_free() const {
    return room_ && is_caught_up_ && room_->is_settled() && !is_receiving();
}

std::optional<Instant> Sync::update() {
    // What is merged only in memory must not be owned to.
    if (store_.save_state() != SaveState::Saved) return std::nullopt;
    reload();
    if (!room_) return std::nullopt;
    notice_writes();
    notice_settings(false);
    const bool merges = is_receiving();
    if (merges) {
        const bool could_write = read_inbox();
        save();
        if (!could_write) return now() + 5s;
        if (is_receiving() || !room_) return now();
        notice_writes();
    }
    for (auto& [id, peer] : state_.peers) {
        if (has_all_of_ours(peer) && have_all_of(id, peer)) peer.synced_at = peer.heard_at;
    }
    if (room_->unsent() > 0) lines_passed_ = now();
    const std::optional<Instant> due = is_free() ? tell() : std::nullopt;
    save();
    // Other rooms have had their turn, and have yet to see what came.
    return merges ? now() : due;
}

}  // namespace madang::net
