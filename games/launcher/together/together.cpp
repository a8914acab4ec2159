#include "games/launcher/together/together.hpp"

#include "engine/platform/devices.hpp"
#include "engine/platform/later.hpp"
#include "games/common/relay/consent.hpp"
#include "games/launcher/settings/preferences.hpp"

namespace madang::launcher {
namespace {

constexpr Duration kPartingTime = 1500ms;

}  // namespace

net::Sync::Device this_device() {
    const auto page = platform::viewport();
    return {.sort = !page         ? "computer"
                    : page->touch ? "phone"
                                  : "browser",
            .own_settings = {kLanguageSetting.key(), kThemeSetting.key(), kColorBlindSetting.key(),
                             kReduceMotionSetting.key(), kSoundSetting.key()}};
}

Together::Together(Context& context, const GameModules& games) : context_(context), games_(games) {
    context.store.cache<Together*>() = this;
}

Together::~Together() {
    context_.store.cache<Together*>() = nullptr;
}

Together* Together::of(const Store& store) {
    return store.cache<Together*>();
}

bool Together::attend() {
    bool has_news = false;
    if (sync_ || context_.rooms.in_use()) call_if_arrived([&] { has_news = follow(); });
    return has_news;
}

bool Together::follow() {
    const bool is_first = !sync_;
    std::ignore = sync();
    read_store();
    const bool is_on_menu = context_.scenes.depth() == 0 && !was_hidden_;
    if (!std::exchange(was_on_menu_, is_on_menu) && is_on_menu) lounge().refresh();
    lounge().follow_store();
    // One who takes up this device need not wait until the other sends by itself.
    if (was_hidden_ || (is_on_menu && !lounge().awaits_sync())) has_asked_ = false;
    if (!was_hidden_ && lounge().awaits_sync() && !std::exchange(has_asked_, true))
        sync_->hurry(true);
    if (std::exchange(summons_, lounge().summons()) != summons_) ++version_;
    int sum = 0;
    for (const auto& each : groups_) sum += each->version();
    if (std::exchange(groups_version_, sum) != sum) ++version_;
    if (std::exchange(row_version_, version_) == version_) return is_first;
    row_ = make_row();
    return true;
}

bool Together::after_frame(std::optional<platform::Pause>& pause, bool is_hidden) {
    if (pause && attend()) pause->most = 0ms;
    const bool has_gone = !std::exchange(was_hidden_, is_hidden) && is_hidden;
    const Instant now = context_.clock.now();
    if (has_gone) parts_by_ = now + kPartingTime;
    if (!sync_ || (pause && now >= parts_by_)) return true;
    bool waits = false;
    call_if_arrived([&] {
        if (has_gone || !pause) hurry();
        waits = is_posting();
        if (waits && !pause && platform::has_console())
            context_.rooms.wait([this] { return !is_posting(); }, kPartingTime);
    });
    if (waits && pause) pause->most = std::min(parts_by_ - now, pause->most.value_or(kPartingTime));
    return !waits;
}

void Together::hurry() {
    read_store();
    sync_->hurry();
    for (const auto& each : groups_) each->hurry();
}

void Together::withdraw() {
    if (!sync_) return;
    call_if_arrived([this] {
        const bool plays_elsewhere = !sync_->state().peers.empty();
        sync_->leave();
        if (plays_elsewhere) return;
        for (const auto& each : groups()) each->leave();
    });
}

void Together::ask_for_relays() {
    lounge().refresh();
    std::set<std::string> relays = lounge().relays();
    for (const auto& each : groups()) relays.insert(each->room()->link().relay);
    for (const std::string& relay : relays) with_consent(context_, relay, [] {});
}

bool Together::is_posting() const {
    const auto is_reached = [](const net::Room* room) {
        return room != nullptr && room->reach() <= net::Reach::Connecting;
    };
    return (is_reached(sync_->room()) && !sync_->is_idle()) ||
           std::ranges::any_of(groups_, [&](const auto& each) {
               return is_reached(each->room()) && each->room()->unsent() > 0;
           });
}

net::Sync& Together::sync() {
    if (!sync_) sync_ = std::make_unique<net::Sync>(context_.rooms, this_device());
    return *sync_;
}

live::Lounge& Together::lounge() {
    if (!lounge_) lounge_ = std::make_unique<live::Lounge>(context_, games_);
    return *lounge_;
}

const std::vector<std::unique_ptr<group::Group>>& Together::groups() {
    read_store();
    return groups_;
}

const Today& Together::today() {
    read_store();
    return today_;
}

void Together::read_store() {
    Store& store = context_.store;
    const std::tuple now(store.sequence(), context_.clock.today(), context_.language(),
                         store.setting(kListSetting).value_or(""));
    if (std::exchange(read_, now) == now) return;
    if (sync_) sync_->reload();
    std::vector<GameId> ids = group::memberships(store);
    if (ids.empty() && groups_.empty()) return;
    ++version_;
    for (const auto& each : groups_) each->reload();
    std::erase_if(groups_, [](const auto& each) { return each->room() == nullptr; });
    for (const GameId id : ids) {
        if (groups_.size() >= kMostGroups || std::ranges::count(groups_, id, &group::Group::id) > 0)
            continue;
        auto joined = std::make_unique<group::Group>(
            context_.rooms, id, [this]() -> const group::Results& { return mine_; });
        if (joined->room() != nullptr) groups_.push_back(std::move(joined));
    }
    read_results();
}

void Together::read_results() {
    today_ = Today::read(context_, games_);
    mine_.clear();
    for (const DailyPuzzle& puzzle : today_.offered) {
        const auto* judge = dynamic_cast<const DailyJudge*>(puzzle.game);
        for (int ago = 0; judge != nullptr && ago < group::kDaysOnACard; ++ago) {
            GameFilter filter = puzzle.games;
            filter.day = filter.day.value_or(0) - ago;
            const auto game = context_.store.first_finished(filter);
            const auto work = game ? judge->judge_daily(*game, game->moves) : std::nullopt;
            if (!work) continue;
            mine_[{today_.date - ago, puzzle.id()}] = {work->solved, work->own_was_helped,
                                                       work->tries, game->moves};
        }
    }
}

std::optional<DailyWork> Together::judge(const DailyPuzzle& puzzle,
                                         const std::vector<std::string>& moves) const {
    const auto* rules = dynamic_cast<const DailyJudge*>(puzzle.game);
    const auto own = context_.store.first_finished(puzzle.games);
    return rules != nullptr && own ? rules->judge_daily(*own, moves) : std::nullopt;
}

std::vector<group::Member> Together::members(const group::Group& group) {
    std::vector<group::Member> all{{Persona::of(context_.store), true, mine_}};
    for (const group::Card* card : group.friends())
        all.push_back({card->persona, false, card->results});
    std::ranges::stable_sort(all.begin() + 1, all.end(), {},
                             [](const group::Member& member) { return member.persona.name; });
    std::vector<std::string> puzzles;
    for (const DailyPuzzle& puzzle : today_.offered) {
        puzzles.push_back(puzzle.id());
        for (group::Member& member : all) {
            const group::Result* told = member.result(today_.date, puzzle.id());
            if (member.is_me || told == nullptr || told->moves.empty() || !puzzle.done()) continue;
            const auto work = judge(puzzle, told->moves);
            if (!work || work->solved != told->solved || work->tries != told->tries)
                member.results.erase({today_.date, puzzle.id()});
        }
    }
    group::rank_members(all, puzzles, today_.date);
    return all;
}

std::optional<MenuEntry> Together::make_row() {
    std::optional<MenuEntry> row = group_row();
    if (summons_.empty()) return row;
    if (row) {
        row->detail = summons_ + " · " + row->detail;
    } else {
        row = MenuEntry{.id = "group",
                        .emblem = {rgb(0xD4A017), Persona::of(context_.store).animal.face()},
                        .title = summons_};
    }
    row->dotted = true;
    return row;
}

std::optional<MenuEntry> Together::group_row() {
    if (groups_.empty()) return std::nullopt;
    const group::Group& first = *groups_.front();
    const auto has_played = [this](const group::Card* card) {
        const auto found = card->results.lower_bound({today_.date, ""});
        return found != card->results.end() && found->first.first == today_.date;
    };
    const std::vector<const group::Card*> friends = first.friends();
    const auto players = std::ranges::count_if(friends, has_played);
    const auto shown = players > 0 ? std::ranges::find_if(friends, has_played) : friends.begin();
    return MenuEntry{
        .id = "group",
        .emblem =
            {rgb(0xD4A017),
             (friends.empty() ? Persona::of(context_.store) : (*shown)->persona).animal.face()},
        .title = first.title().empty() ? context_.tr(kOurGroup) : first.title(),
        .detail = friends.empty()
                      ? context_.tr({"Nobody else is here yet", "아직 아무도 오지 않았어요"})
                  : players == 0 ? context_.tr({"No friend has played today yet",
                                                "오늘 문제를 푼 친구가 아직 없어요"})
                                 : context_.tr({"{} [friend has|friends have] played today",
                                                "{}명이 오늘 문제를 풀었어요"},
                                               players)};
}

}  // namespace madang::launcher
