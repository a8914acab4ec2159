// A table's seats, and what the player does at it. table_post.cpp has the letters and the clock.
#include "games/common/live/table.hpp"

#include "engine/core/scan.hpp"

namespace madang::live {
namespace {

// The own log's set-up has "link", the "seat"'s secret and, for the host, "host". The friend's has
// their "key".
constexpr const char* kOwnMode = "own";
constexpr const char* kFriendsKind = "_live";
// Attached to the own log while a round is under way.
constexpr const char* kUnderWayKey = "under-way";
// Attached to the friend's, which an export keeps: "GAME TAG WON DRAWN LOST".
constexpr const char* kScoreKey = "score";
// The rest of a log is kept for the game in hand.
constexpr std::size_t kLastRematch = kLongestLog / 2;

const Setting kTagSetting{"live.tag", Owner::Person};

struct OpenTables {
    std::map<GameId, std::weak_ptr<Table>> by_id;
};

GameId table_id(const net::RoomLink& link, bool as_host) {
    return origin_named(
        fmt::format("live {} {}", net::RoomKey(link.secret).topic(), as_host ? "host" : "guest"));
}

std::string own_hello(Store& store) {
    constexpr std::size_t kTagBytes = 8;
    std::string tag = net::from_hex(store.setting(kTagSetting).value_or("")).value_or("");
    if (tag.size() != kTagBytes) tag = net::random_bytes(kTagBytes);
    store.set_setting(kTagSetting, net::to_hex(tag));
    return Script::hello(net::to_hex(tag), Persona::of(store));
}

SavedGame new_seat(const net::RoomLink& link, const std::string& secret, bool as_host) {
    SavedGame own{.kind = kSeatKind,
                  .mode = kOwnMode,
                  .setup = {{"link", link.code()}, {"seat", secret}},
                  .origin = table_id(link, as_host)};
    if (as_host) own.setup["host"] = "1";
    return own;
}

bool goes_on_from(const SavedGame& copy, const Log& log) {
    return std::ranges::mismatch(log, copy.moves).in1 == log.end();
}

bool is_witnessed(const SavedGame& own, const Mark& witnessed) {
    return witnessed.fits(net::Signer(field(own.setup, "seat")).public_key(), own.moves);
}

// Two devices that sat down, or moved, without knowing of each other leave two copies of the own
// log. The one that counts is the one that the friend has heard.
const SavedGame& standing_copy(const std::vector<SavedGame>& copies, const Mark& witnessed,
                               const Log& held) {
    return *std::ranges::max_element(copies, {}, [&](const SavedGame& copy) {
        return std::tuple(is_witnessed(copy, witnessed), goes_on_from(copy, held),
                          copy.moves.size(), !copy.finished());
    });
}

Mark heard_in(const SavedGame& friends) {
    const std::string text = field(friends.attachments, kHeardKey);
    std::string_view rest = text;
    return Mark::take(rest).value_or(Mark());
}

std::shared_ptr<Table> set_table(net::Rooms& rooms, const RuleBook& book, SavedGame own,
                                 const net::RoomLink& link) {
    auto table = std::make_shared<Table>(rooms, book, std::move(own), link);
    auto& open = rooms.store().cache<OpenTables>().by_id;
    std::erase_if(open, [](const auto& entry) { return entry.second.expired(); });
    open[table->id()] = table;
    return table;
}

}  // namespace

std::shared_ptr<Table> Table::host(net::Rooms& rooms, const Rules& rules, const std::string& terms,
                                   net::RoomLink link) {
    const std::string secret = net::to_hex(net::random_bytes(net::RoomLink::kSecretBytes));
    // So the link itself tells a guest which key is the host's.
    link.secret = net::digest(net::Signer(secret).public_key(), net::RoomLink::kSecretBytes);
    auto table = set_table(rooms, {rules}, new_seat(link, secret, true), link);
    table->say(fmt::format("{} {} {}", own_hello(rooms.store()), rules.game, terms));
    table->commit();
    return table;
}

std::shared_ptr<Table> Table::visit(net::Rooms& rooms, const RuleBook& book,
                                    const net::RoomLink& link) {
    if (auto table = reopen(rooms, book, find(rooms.store(), link))) return table;
    const std::string secret = net::to_hex(net::random_bytes(net::RoomLink::kSecretBytes));
    return set_table(rooms, book, new_seat(link, secret, false), link);
}

std::shared_ptr<Table> Table::reopen(net::Rooms& rooms, const RuleBook& book, GameId id) {
    if (auto table = rooms.store().cache<OpenTables>().by_id[id].lock()) {
        table->read_store();
        return table;
    }
    std::optional<SavedGame> own = rooms.store().of_origin(id);
    if (!own || own->kind != kSeatKind) return nullptr;
    const auto link = net::read_room_link(field(own->setup, "link"));
    return link ? set_table(rooms, book, *std::move(own), *link) : nullptr;
}

GameId Table::find(const Store& store, const net::RoomLink& link) {
    for (const bool as_host : {true, false}) {
        if (store.of_origin(table_id(link, as_host))) return table_id(link, as_host);
    }
    return 0;
}

std::vector<GameSummary> Table::recent(const Store& store, int most) {
    std::vector<GameSummary> all = store.history(
        {.kind = kSeatKind, .completion = Completion::Unfinished, .attachment = kUnderWayKey});
    std::ranges::stable_partition(all, [](const auto& each) { return !each.attachment.empty(); });
    if (std::ssize(all) > most) all.resize(most);
    return all;
}

Table::Table(net::Rooms& rooms, RuleBook book, SavedGame own, const net::RoomLink& link)
    : rooms_(rooms),
      book_(std::move(book)),
      own_(std::move(own)),
      friends_{.kind = kFriendsKind,
               .mode = "friend",
               .origin = origin_named(fmt::format("live {} friend", own_.origin))},
      seating_{own_.origin, own_.setup.contains("host"), link.secret},
      signer_(field(own_.setup, "seat")) {
    const std::string kept = rooms.store().scratch(fmt::format("live/{}", id()));
    std::string_view notes = kept;
    const auto number = [&notes] {
        return parse_number<std::int64_t>(take_until(notes, ' ')).value_or(0);
    };
    acked_ = static_cast<std::size_t>(number());
    posted_unix_ = number();
    clocked_turns_ = static_cast<int>(number());
    clock_unix_ = number();
    witnessed_ = Mark::take(notes).value_or(Mark());
    early_letter_ = net::from_base64(notes).value_or("");
    const auto since =
        std::clamp<std::int64_t>(rooms.clock().unix_time() - clock_unix_, 0, 1 << 24);
    clock_start_ = now() - std::chrono::seconds(since);

    friends_ = rooms.store().of_origin(friends_.origin).value_or(friends_);
    if (const Mark heard = heard_in(friends_); heard.count >= witnessed_.count) witnessed_ = heard;
    own_.moves.clear();
    read_own_log();
    store_place_ = rooms.store().sequence();
    replay();
    // One who only looked in at the link has let the letters go by.
    if (kept.empty()) rooms.open(link, net::Attention::Once, {})->erase();
    room_ = rooms.open(link, net::Attention::Once,
                       {.on_message = [this](const std::string& message) { hear(message); },
                        .on_caught_up = [this](bool forgot) { catch_up(forgot); },
                        .on_update = [this] { return update(); }});
}

void Table::save_notes() {
    if (own_.moves.empty()) return;
    rooms_.store().set_scratch(
        fmt::format("live/{}", id()),
        fmt::format("{} {} {} {} {} {}", acked_, posted_unix_, clocked_turns_, clock_unix_,
                    witnessed_.text(), net::to_base64(early_letter_)));
}

Table::Stage Table::stage() const {
    if (!is_witnessed_ && !is_host() && !script_.is_seated) return Stage::Full;
    const bool plays_on =
        round() != nullptr && round()->goes_on_alone() && round()->awaits(Who::Me);
    if (own_.finished() || is_parting() || (companion().has_left && !plays_on))
        return Stage::Closed;
    if (own_.moves.empty()) return Stage::Invited;
    if (!is_witnessed_ || script_.is_partial) return Stage::Elsewhere;
    if (!script_.is_seated || script_.awaits_asset) return Stage::Waiting;
    return round() != nullptr ? Stage::Playing : Stage::Unknown;
}

const Round* Table::round() const {
    return script_.rounds.empty() ? nullptr : script_.rounds.back().get();
}

bool Table::is_own_invitation() const {
    return rooms_.store().setting(kTagSetting) == companion().tag;
}

Score Table::running_score() const {
    if (!script_.is_seated) return {};
    if (earlier_score_) return script_.score(*earlier_score_);
    Score& score = earlier_score_.emplace();
    const std::string start = fmt::format("{} {} ", script_.game, companion().tag);
    std::set<GameId> counted{friends_.origin};
    for (const GameSummary& table :
         rooms_.store().history({.kind = kFriendsKind, .attachment = kScoreKey})) {
        if (!table.attachment.starts_with(start) || !counted.insert(table.origin).second) continue;
        std::string_view counts = std::string_view(table.attachment).substr(start.size());
        for (int* sum : {&score.won, &score.drawn, &score.lost})
            *sum += parse_number<int>(take_until(counts, ' '), 0, kLongestLog).value_or(0);
    }
    return script_.score(score);
}

void Table::take_seat() {
    read_store();
    if (stage() != Stage::Invited) return;
    // Or the store would take two devices' seats for one, and keep only one of the secrets.
    say(own_hello(rooms_.store()) + '\t' + net::to_hex(net::random_bytes(4)));
    commit();
}

bool Table::play(const Play& play) {
    read_store();
    // The round is replayed afresh either way, so it may serve to try the play.
    if (!is_open() || own_.moves.size() >= kLongestLog ||
        !script_.rounds.back()->take(Who::Me, play))
        return false;
    say(script_.line_for(play));
    say_what_is_owed();
    commit();
    return true;
}

bool Table::can_ask_again() const {
    return is_open() && round()->is_over() && !script_.people.mine.wants_more &&
           !companion().has_left &&
           std::max(own_.moves.size(), friends_.moves.size()) < kLastRematch;
}

bool Table::ask_again() {
    read_store();
    if (!can_ask_again()) return false;
    say_what_is_owed();
    say({verb::kAgain});
    commit();
    return true;
}

bool Table::react(int number) {
    read_store();
    if (!is_open() || own_.moves.size() >= kLastRematch) return false;
    say(fmt::format("{} {}", verb::kReact, number));
    commit();
    return true;
}

void Table::leave() {
    read_store();
    const bool is_told = (is_open() || stage() == Stage::Waiting) && say({verb::kLeave});
    if (!is_told || !script_.is_seated) own_.outcome = Outcome::Finished;
    is_dirty_ = true;
    commit();
}

void Table::watch(bool starts) {
    watchers_ += starts ? 1 : -1;
    store_place_ = 0;
    earlier_score_.reset();
    room_->set_attention(watchers_ > 0 ? net::Attention::Eager : net::Attention::Once);
}

void Table::look() {
    earlier_score_.reset();
    room_->look();
}

// Another window, an import or a sync may have brought more.
void Table::read_store() {
    const Store& store = rooms_.store();
    if (is_dirty_ || std::exchange(store_place_, store.sequence()) == store_place_) return;
    const bool was_elsewhere = stage() == Stage::Elsewhere;
    bool differs = false;
    if (auto stored = store.of_origin(friends_.origin);
        stored && goes_on_from(*stored, friends_.moves)) {
        differs = stored->moves != friends_.moves;
        friends_ = *std::move(stored);
        if (differs) witness(heard_in(friends_));
    }
    differs |= read_own_log();
    if (!differs) return;
    replay();
    has_gap_ |= was_elsewhere && is_open() && watchers_ > 0 && early_letter_.empty();
}

bool Table::read_own_log() {
    const std::vector<SavedGame> copies = copies_of(rooms_.store(), id());
    if (copies.empty()) return false;
    const SavedGame& stored = standing_copy(copies, witnessed_, own_.moves);
    // A screen can follow a game only forwards.
    const bool is_shown = watchers_ > 0 && round() != nullptr;
    if (!goes_on_from(stored, own_.moves) && (is_shown || !is_witnessed(stored, witnessed_)))
        return false;
    const bool differs = stored.moves != own_.moves || stored.outcome != own_.outcome;
    if (stored.setup != own_.setup) signer_ = net::Signer(field(stored.setup, "seat"));
    own_ = stored;
    is_dirty_ =
        copies.size() > 1 && std::ranges::any_of(copies, std::bind_front(&Table::is_stray, this));
    return differs;
}

// It has lines of another device's that came too late: the friend has answered these instead.
bool Table::is_stray(const SavedGame& copy) const {
    const Mark heard = heard_in(friends_);
    return is_witnessed(own_, heard) && !is_witnessed(copy, heard);
}

void Table::replay() {
    script_ = Script(seating_, book_, {&own_.moves, &friends_.moves});
    is_witnessed_ = witnessed_.fits(signer_.public_key(), own_.moves);
    if (!script_.awaits_asset && std::exchange(clocked_turns_, script_.turns) != script_.turns)
        start_clock();
    ++version_;
}

bool Table::say(const std::string& line) {
    if (own_.moves.size() >= kLongestLog) return false;
    own_.moves.push_back(fmt::format("{} {}", friends_.moves.size(), line));
    is_dirty_ = owes_letter_ = true;
    has_heard_the_end_ = false;
    repairs_ = 0;
    replay();
    return true;
}

void Table::say_what_is_owed() {
    if (is_host() && stage() == Stage::Waiting && !script_.is_seated && !companion().tag.empty())
        say({verb::kSeat});
    while (is_open()) {
        const std::optional<Play> owed = round()->owed(timing());
        if (!owed || !say(script_.line_for(*owed))) return;
    }
}

void Table::save_logs() {
    Store& store = rooms_.store();
    // Otherwise the script is not the game that the friend has.
    const bool is_true = is_witnessed_ && !script_.is_partial;
    if (const Score score = script_.score(); is_true && score.games() > 0) {
        friends_.attachments[kScoreKey] = fmt::format(
            "{} {} {} {} {}", script_.game, companion().tag, score.won, score.drawn, score.lost);
    }
    if (is_true) own_.attachments[kUnderWayKey] = is_open() && !round()->is_over() ? "1" : "";
    // My lines answer theirs, so a crash between the two must not leave mine alone.
    if (!friends_.moves.empty()) store.save(friends_);
    store.save(own_);
    if (is_true) {
        for (const SavedGame& copy : copies_of(store, id())) {
            if (is_stray(copy)) store.remove(copy.id);
        }
        const std::span rounds(script_.rounds);
        for (const auto& round : rounds.last(std::min<std::size_t>(rounds.size(), 2)))
            round->keep(store, rooms_.clock());
    }
    store_place_ = store.sequence();
}

void Table::commit() {
    if (own_.moves.empty()) is_dirty_ = owes_letter_ = false;
    if (std::exchange(is_dirty_, false)) save_logs();
    // A guest's first letter asks, in case the relay has forgotten the host's.
    if (std::exchange(owes_letter_, false)) send(!is_host() && friends_.moves.empty());
    save_notes();
}

}  // namespace madang::live
