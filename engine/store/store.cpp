#include "engine/store/store.hpp"

#include <algorithm>

#include "engine/core/clock.hpp"
#include "engine/platform/files.hpp"
#include "engine/store/keeper.hpp"
#include "engine/store/queries.hpp"
#include "engine/store/records.hpp"

namespace madang {
namespace {

using Changed = Keeper::Changed;

// The query's answer, or an empty one if the database cannot be read.
template <typename Query, typename... Arguments>
auto ask(Keeper& keeper, Query query, const Arguments&... arguments) {
    std::invoke_result_t<Query, const Database&, const Arguments&...> answer{};
    keeper.read([&](const Database& database) { answer = query(database, arguments...); });
    return answer;
}

}  // namespace

Store::Store(const std::filesystem::path& folder, const Clock& clock)
    : Store(clock, std::make_unique<Keeper>(folder)) {}

Store::Store(const Clock& clock, std::unique_ptr<Keeper> keeper)
    : clock_(&clock), keeper_(std::move(keeper)), settings_(ask(*keeper_, read_settings)) {}

Store::Store(const Clock& clock) : Store({}, clock) {}

Store::~Store() = default;

void Store::save(SavedGame& game) {
    const std::int64_t now = clock_->unix_time() * 1000;
    // A write that fails is run again, and must then start from the same game.
    SavedGame saved = game;
    keeper_->write([&](Database& database) {
        saved = game;
        save_game(database, saved, now);
        return Changed{.games = {saved.id}};
    });
    game.id = saved.id;
    game.started = saved.started;
    game.updated = saved.updated;
}

SavedGame Store::begin(SavedGame game) {
    game.id = 0;
    save(game);
    return game;
}

void Store::append(SavedGame& game, std::string move) {
    game.moves.push_back(std::move(move));
    save(game);
}

void Store::take_back(SavedGame& game, std::size_t moves) {
    game.moves.resize(game.moves.size() - std::min(moves, game.moves.size()));
    game.outcome = Outcome::Unfinished;
    save(game);
}

void Store::finish(SavedGame& game, Outcome outcome, int score) {
    game.outcome = outcome;
    game.score = score;
    save(game);
}

void Store::attach(SavedGame& game, const std::string& name, std::string value) {
    const std::string& attached = game.attachments[name] = std::move(value);
    if (game.id == 0) return save(game);
    keeper_->write([&](Database& database) {
        write_attachment(database, game.id, name, attached);
        return Changed{.games = {game.id}};
    });
}

bool Store::revise(GameId id, const std::function<void(SavedGame&)>& change, Place place) {
    std::optional<std::int64_t> now;
    if (place == Place::Latest) now = clock_->unix_time() * 1000;
    bool found = false;
    keeper_->write([&](Database& database) {
        found = revise_game(database, id, change, now);
        return found ? Changed{.games = {id}} : Changed{};
    });
    return found;
}

void Store::remove(GameId id) {
    keeper_->write([&](Database& database) {
        delete_game(database, id);
        return Changed{.games = {id}};
    });
}

std::optional<SavedGame> Store::load(GameId id) const {
    return ask(*keeper_, read_game, id);
}

std::optional<SavedGame> Store::latest(const GameFilter& filter) const {
    return ask(*keeper_, queries::latest, filter);
}

std::optional<SavedGame> Store::first_finished(const GameFilter& filter) const {
    return ask(*keeper_, queries::first_finished, filter);
}

std::vector<GameSummary> Store::history(const GameFilter& filter, int limit, int offset) const {
    return ask(*keeper_, queries::history, filter, limit, offset);
}

int Store::count(const GameFilter& filter) const {
    return ask(*keeper_, queries::count, filter);
}

std::vector<Tally> Store::tally(const GameFilter& filter, std::string_view setup_key) const {
    return ask(*keeper_, queries::tally, filter, setup_key);
}

int Store::streak(const GameFilter& filter, int today) const {
    return ask(*keeper_, queries::streak, filter, today);
}

int Store::best_streak(const GameFilter& filter) const {
    return ask(*keeper_, queries::best_streak, filter);
}

int Store::days_finished(const GameFilter& filter, int last_day) const {
    return ask(*keeper_, queries::days_finished, filter, last_day);
}

std::optional<std::string> Store::setting(std::string_view key) const {
    const auto found = settings_.find(key);
    if (found == settings_.end()) return std::nullopt;
    return found->second;
}

void Store::set_setting(const std::string& key, const std::string& value) {
    if (setting(key) == value) return;
    settings_[key] = value;
    keeper_->write([&](Database& database) {
        write_setting(database, key, value);
        return Changed{.settings = {{key, value}}};
    });
}

bool Store::flag(std::string_view key, bool fallback) const {
    const auto value = setting(key);
    return value ? *value == "1" : fallback;
}

void Store::set_flag(const std::string& key, bool on) {
    set_setting(key, on ? "1" : "0");
}

SaveState Store::save_state() const {
    if (keeper_->state() != SaveState::Saved) return keeper_->state();
    switch (platform::keeping()) {
    case platform::Keeping::Full: return SaveState::DiskFull;
    case platform::Keeping::Denied: return SaveState::Denied;
    case platform::Keeping::OtherTab: return SaveState::OtherTab;
    case platform::Keeping::Kept: break;
    }
    return SaveState::Saved;
}

bool Store::has_unsaved_play() const {
    return std::ranges::any_of(keeper_->unsaved().games, [this](GameId id) {
        const std::optional<SavedGame> game = load(id);
        return game && (game->finished() || !game->moves.empty() || !game->attachments.empty());
    });
}

void Store::retry_saving() {
    keeper_->retry();
}

const std::optional<Incident>& Store::incident() const {
    return keeper_->incident();
}

void Store::dismiss_incident() {
    keeper_->dismiss_incident();
}

std::unique_ptr<Store> Store::twin() const {
    return std::unique_ptr<Store>(new Store(*clock_, keeper_->twin()));
}

void Store::read_new_settings() {
    settings_.merge(ask(*keeper_, read_settings));
}

const std::filesystem::path& Store::folder() const {
    return keeper_->folder();
}

}  // namespace madang
