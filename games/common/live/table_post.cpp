// A table's letters, and its clock. A move costs one letter; others go only to mend a loss.
#include "engine/platform/files.hpp"
#include "games/common/live/table.hpp"

namespace madang::live {
namespace {

// A letter that the relay has not played back is lost. One that it has is most likely just being
// thought about.
constexpr Duration kEchoPatience = 1500ms;
constexpr Duration kReplyPatience = 20s;
constexpr int kMostReminders = 3;
// Between two lines of my own, so that nobody can use up the day's messages.
constexpr int kMostRepairs = 10;
// Half as long as ntfy keeps a message by default.
constexpr std::int64_t kStaleSeconds = 6 * 3600;
constexpr Duration kGoodLine = 10s;
// As on lichess.
constexpr Duration kLagGain = 1s;
constexpr Duration kMostLagQuota = 7s;
// A friend who is there answers within this, perhaps while the player waits on the menu.
constexpr std::int64_t kExpectantSeconds = 600;
constexpr Duration kBetweenLooks = 20s;

// Of a letter from another device of the player's. The friend then decides between the two.
bool went_another_way(const Letter& letter, const Log& own) {
    std::size_t place = letter.own.count - letter.lines.size();
    return std::ranges::any_of(letter.lines, [&](const std::string& line) {
        return place < own.size() && public_part(own[place++]) != line;
    });
}

}  // namespace

std::optional<Instant> Table::update() {
    read_store();
    if (is_witnessed_ && !early_letter_.empty()) hear(std::exchange(early_letter_, {}));
    if (script_.awaits_asset &&
        platform::asset_has_arrived(std::ranges::find(book_, script_.game, &Rules::game)->asset))
        replay();
    if (!room_->is_settled()) settled_since_.reset();
    if (room_->is_settled() && !settled_since_) settled_since_ = now();
    // The friend's time does not run while my move cannot reach them.
    if (room_->unsent() > 0 && room_->reach() > net::Reach::Connecting && !awaits(Who::Me))
        start_clock();
    charge_lag();
    const bool has_parted = is_parting() && (is_delivered() || companion().has_left);
    if (has_parted || (stage() == Stage::Full && !own_.finished() && !own_.moves.empty())) {
        own_.outcome = Outcome::Finished;
        is_dirty_ = true;
    }
    // Off the line, another device of mine may have played without this one hearing.
    const bool is_current = std::exchange(is_caught_up_, is_caught_up_ && watchers_ > 0);
    if (is_current) say_what_is_owed();
    if (is_dirty_ || owes_letter_) commit();

    std::optional<Instant> due = is_current ? repair() : std::nullopt;
    if (const auto deadline = is_open() && watchers_ > 0 ? round()->deadline() : std::nullopt) {
        const Duration left = *deadline - timing().waited;
        due = net::earlier(due, now() + (left > 0ms ? left : Duration(1s)));
    }
    return net::earlier(due, look_for_reply());
}

std::optional<Instant> Table::look_for_reply() {
    if (watchers_ > 0 || (stage() != Stage::Waiting && !awaits(Who::Friend) && !is_parting()) ||
        std::abs(rooms_.clock().unix_time() - posted_unix_) >= kExpectantSeconds)
        return next_look_ = std::nullopt;
    if (next_look_ && now() < *next_look_) return next_look_;
    if (next_look_) look();
    return next_look_ = now() + kBetweenLooks;
}

void Table::hear(const std::string& message) {
    const std::optional<Letter> letter = read_letter(message);
    if (!letter) return;
    read_store();
    if (letter->key == signer_.public_key()) {
        if (letter->own.count > witnessed_.count && !went_another_way(*letter, own_.moves))
            witness(letter->own);
        return;
    }
    const bool is_friends = is_host() ? friends_key().empty() || friends_key() == letter->key
                                      : net::digest(letter->key) == seating_.secret;
    if (!is_friends || letter->from_host == is_host()) return;
    // The seat goes only to one who greets, and knows of no other game at this table.
    const bool fits = letter->heard.fits(signer_.public_key(), own_.moves);
    if (is_host() && friends_key().empty() &&
        (!fits || letter->lines.empty() || letter->lines.size() != letter->own.count ||
         Line::of(letter->lines.front()).verb != verb::kHello))
        return;
    if (!fits && letter->heard.count >= witnessed_.count) early_letter_ = message;
    witness(letter->heard);
    if (!fits) return;
    acked_ = letter->asks ? letter->heard.count : std::max(acked_, letter->heard.count);
    take_lines(*letter);
    const bool has_answer = !is_delivered() || companion().has_left;
    if (letter->asks && has_answer && repairs_++ < kMostRepairs) owes_letter_ = true;
    save_notes();
}

void Table::take_lines(const Letter& letter) {
    const std::size_t first = letter.own.count - letter.lines.size();
    const std::size_t had = friends_.moves.size();
    if (letter.own.count <= had) return;
    has_gap_ = first > had;
    if (has_gap_) return;
    Log longer = friends_.moves;
    longer.insert(longer.end(), letter.lines.begin() + static_cast<std::ptrdiff_t>(had - first),
                  letter.lines.end());
    if (!letter.own.fits(letter.key, longer)) return;

    const int turns = script_.turns;
    const bool was_over = round() != nullptr && round()->is_over();
    friends_.moves = std::move(longer);
    friends_.setup["key"] = net::to_hex(letter.key);
    friends_.attachments[kHeardKey] = letter.heard.text();
    is_dirty_ = true;
    replay();
    owes_letter_ |= companion().has_left && !script_.people.mine.has_left;
    if (script_.turns != turns) moved_at_ = room_->time_of_message();
    if (round() == nullptr || !round()->is_over()) return;
    has_heard_the_end_ = !was_over;
    // No move of mine will follow to say that the last one came.
    owes_letter_ |= is_open() && Line::of(letter.lines.back()).verb != verb::kReact &&
                    !script_.people.friends.wants_more;
}

void Table::witness(const Mark& mark) {
    if (mark.count == 0 || mark.count < witnessed_.count) return;
    witnessed_ = mark;
    if (std::exchange(is_witnessed_, mark.fits(signer_.public_key(), own_.moves)) != is_witnessed_)
        ++version_;
    // The store may have a copy that fits.
    if (!is_witnessed_) store_place_ = 0;
    save_notes();
}

void Table::catch_up(bool forgot) {
    is_caught_up_ = true;
    const bool is_stale = rooms_.clock().unix_time() - posted_unix_ > kStaleSeconds;
    const bool may_lack = forgot && watchers_ > 0 && (round() == nullptr || !round()->is_over());
    if (may_lack || (!is_delivered() && room_->unsent() == 0 && (forgot || is_stale))) {
        has_gap_ = true;
        repairs_ = std::min(repairs_, kMostRepairs - 1);
    }
}

std::optional<Instant> Table::repair() {
    const bool speaks = is_open() || stage() == Stage::Waiting || is_parting();
    if (!speaks || repairs_ >= kMostRepairs) return std::nullopt;
    std::optional<Instant> due;
    if (std::exchange(has_gap_, false)) {
        due = now();
    } else if (watchers_ == 0 || !settled_since_) {
        return std::nullopt;
    } else if (!room_->is_echoed()) {
        due = *settled_since_ + kEchoPatience * (1 << (repairs_ / 2));
    } else if (!is_delivered() && (script_.is_seated || !is_host()) && repairs_ < kMostReminders) {
        due = *settled_since_ + kReplyPatience * (1 << (2 * repairs_));
    }
    if (!due || now() < *due) return due;
    ++repairs_;
    send(true);
    save_notes();
    return now();
}

void Table::send(bool asks) {
    const auto unsent = std::span(own_.moves).subspan(std::min(acked_, own_.moves.size()));
    room_->send(write_letter({.from_host = is_host(),
                              .asks = asks,
                              .own = Mark::of(signer_.public_key(), own_.moves),
                              .heard = Mark::of(friends_key(), friends_.moves),
                              .lines = {unsent.begin(), unsent.end()}},
                             signer_),
                "letter");
    posted_unix_ = rooms_.clock().unix_time();
    settled_since_.reset();
}

std::string Table::friends_key() const {
    return net::from_hex(field(friends_.setup, "key")).value_or("");
}

Timing Table::timing() const {
    // The steady clock may stand still while a phone sleeps.
    const std::chrono::seconds by_the_day(rooms_.clock().unix_time() - clock_unix_ - 1);
    return {std::max<Duration>(now() - clock_start_, by_the_day),
            watchers_ > 0 && settled_since_ && room_->is_echoed() &&
                now() - *settled_since_ >= kGoodLine};
}

void Table::start_clock() {
    clock_start_ = now();
    clock_unix_ = rooms_.clock().unix_time();
    moved_at_.reset();
}

// A move that lay at the relay while my phone was locked has been running my clock, as it has on
// the friend's screen. Ordinary lag is forgiven.
void Table::charge_lag() {
    const std::optional<std::int64_t> relays_time = room_->time_of_relay();
    if (!moved_at_ || !relays_time) return;
    const std::chrono::seconds since(
        std::clamp<std::int64_t>(*relays_time - *moved_at_, 0, 1 << 24));
    const Duration lag = std::max<Duration>(since - timing().waited, 0ms);
    const auto charged = std::chrono::floor<std::chrono::seconds>(std::max(lag - lag_quota_, 0ms));
    lag_quota_ = std::min(std::max(lag_quota_ - lag, 0ms) + kLagGain, kMostLagQuota);
    clock_start_ -= charged;
    clock_unix_ -= charged.count();
    moved_at_.reset();
    if (charged > 0s) save_notes();
}

}  // namespace madang::live
