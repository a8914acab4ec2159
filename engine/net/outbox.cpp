#include "engine/net/outbox.hpp"

#include "engine/core/scan.hpp"
#include "engine/net/rooms.hpp"
#include "engine/platform/files.hpp"

namespace madang::net {
namespace {

// A key is "outbox/TOPIC/SERIAL/SLOT", and its value "RELAY PIECE". Serials count up from the time
// in milliseconds.
constexpr std::string_view kOutboxKeys = "outbox/";
constexpr std::size_t kLongestAnswer = 16384;
// A relay that has gone for good is not called for ever.
constexpr std::int64_t kKeptMilliseconds = std::int64_t{60} * 24 * 3600 * 1000;

struct OutboxKey {
    std::string_view topic;
    std::int64_t serial = 0;
    std::string_view slot;

    static OutboxKey of(std::string_view key) {
        key.remove_prefix(kOutboxKeys.size());
        const std::string_view topic = take_until(key, '/');
        const auto serial = parse_number<std::int64_t>(take_until(key, '/'));
        return {topic, serial.value_or(0), key};
    }
};

}  // namespace

Outbox::Outbox(Rooms& rooms, std::string topic) : rooms_(rooms), topic_(std::move(topic)) {
    const auto keys = rooms.store().scratch_keys(fmt::format("{}{}/", kOutboxKeys, topic_));
    keys_.assign(keys.begin(), keys.end());
    std::ranges::sort(keys_);
    const std::int64_t oldest = (rooms.clock().unix_time() * 1000) - kKeptMilliseconds;
    while (!keys_.empty() && OutboxKey::of(keys_.front()).serial < oldest) remove_first();
}

std::vector<std::string> Outbox::waiting_topics(const Rooms& rooms) {
    std::set<std::string> topics;
    for (const std::string& key : rooms.store().scratch_keys(kOutboxKeys))
        topics.emplace(OutboxKey::of(key).topic);
    return {topics.begin(), topics.end()};
}

Fields Outbox::all_unsent(const Store& store) {
    Fields unsent;
    for (const std::string& key : store.scratch_keys(kOutboxKeys)) unsent[key] = store.scratch(key);
    return unsent;
}

bool Outbox::add(std::string_view relay, const std::vector<std::string>& pieces,
                 std::string_view slot) {
    if (keys_.size() + pieces.size() > kMostUnsent) return false;
    std::int64_t serial = rooms_.clock().unix_time() * 1000;
    if (!keys_.empty()) serial = std::max(serial, OutboxKey::of(keys_.back()).serial + 1);
    Fields writes;
    // The piece that is on its way stays, for its answer to remove.
    for (auto key = keys_.begin() + (call_ ? 1 : 0); key != keys_.end() && !slot.empty();) {
        const bool is_outdated = OutboxKey::of(*key).slot == slot;
        if (is_outdated) writes[*key] = "";
        key = is_outdated ? keys_.erase(key) : std::next(key);
    }
    for (const std::string& piece : pieces) {
        keys_.push_back(fmt::format("{}{}/{:015}/{}", kOutboxKeys, topic_, serial++, slot));
        writes[keys_.back()] = fmt::format("{} {}", relay, piece);
    }
    rooms_.store().set_scratch(writes);
    backoff_.hurry();
    if (!call_) post_next();
    return true;
}

void Outbox::clear() {
    call_.reset();
    Fields writes;
    for (const std::string& key : std::exchange(keys_, {})) writes[key] = "";
    if (!writes.empty()) rooms_.store().set_scratch(writes);
}

void Outbox::update() {
    if (call_) hear_answer();
    if (!call_) post_next();
}

std::optional<Instant> Outbox::due() const {
    if (call_) return posted_ + kAnswerPatience;
    if (keys_.empty() || awaits_disk_ || reach_ == Reach::Unasked) return std::nullopt;
    return backoff_.due();
}

void Outbox::hear_answer() {
    const Instant now = rooms_.clock().now();
    const platform::HttpNews news = call_->take();
    answer_ += news.body;
    if (news.state == platform::HttpNews::State::Open && now < posted_ + kAnswerPatience &&
        answer_.size() < kLongestAnswer)
        return;
    call_.reset();
    if (news.status != 200 || !read_relay_line(answer_)) {
        reach_ = why_failed(news);
        return backoff_.fail(now, news, longest_pause);
    }
    remove_first();
    backoff_.succeed();
    if (std::exchange(reach_, Reach::Reached) == Reach::Unreachable) rooms_.hurry();
}

void Outbox::post_next() {
    while (!keys_.empty() && !call_ && rooms_.clock().now() >= backoff_.due()) {
        // What another has heard must not be what a crash makes us forget.
        awaits_disk_ = platform::is_writing_back();
        if (awaits_disk_) return;
        const std::string value = rooms_.store().scratch(keys_.front());
        std::string_view piece = value;
        const std::string_view relay = take_until(piece, ' ');
        if (piece.empty()) {
            // Another window has posted it.
            keys_.pop_front();
        } else if (!rooms_.knows(relay)) {
            reach_ = Reach::Unasked;
            return;
        } else {
            if (reach_ == Reach::Unasked) reach_ = Reach::Connecting;
            answer_.clear();
            posted_ = rooms_.clock().now();
            call_ = rooms_.fetch(posting(relay, topic_, std::string(piece)));
            hear_answer();
        }
    }
}

void Outbox::remove_first() {
    rooms_.store().set_scratch({{keys_.front(), ""}});
    keys_.pop_front();
}

}  // namespace madang::net
