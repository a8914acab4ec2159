#include "engine/store/store.hpp"

#include <algorithm>

#include "engine/core/clock.hpp"
#include "engine/core/random.hpp"
#include "engine/platform/files.hpp"
#include "engine/store/keeper.hpp"
#include "engine/store/records.hpp"

namespace madang {
using Changed = Keeper::Changed;

Store::Store(const std::filesystem::path& folder, const Clock& clock)
    : Store(clock, std::make_unique<Keeper>(folder)) {
    if (!DataFolder(folder).shares_device()) return;
    for (const auto& [key, value] : DataFolder(folder).device().peek_settings()) {
        if (!Setting::travels(key)) settings_[key] = value;
    }
}

Store::Store(const Clock& clock, std::unique_ptr<Keeper> keeper)
    : clock_(&clock),
      keeper_(std::move(keeper)),
      writer_{static_cast<std::uint32_t>(fresh_seed())},
      settings_(keeper_->ask(read_settings)) {}

Store::Store(const Clock& clock) : Store({}, clock) {}

Store::~Store() = default;

std::int64_t Store::now() const {
    return clock_->unix_time() * 1000;
}

bool Store::save(SavedGame& game) {
    // A write that fails is run again, and must then start from the same game.
    SavedGame saved;
    bool parted = false;
    keeper_->write([&](Database& database) {
        saved = game;
        parted = save_game(database, saved, next_write(), now());
        return Changed{.origins = {saved.origin}};
    });
    if (saved.id != 0) game = std::move(saved);
    return parted;
}

SavedGame Store::begin(SavedGame game) {
    if (game.id != 0) game.origin = 0;
    game.id = 0;
    game.lineage = {};
    save(game);
    return game;
}

bool Store::revise(const SavedGame& game, const std::function<void(SavedGame&)>& change) {
    bool found = false;
    keeper_->write([&](Database& database) {
        std::optional<SavedGame> stored = read_descendant(database, game);
        found = stored.has_value();
        if (!found) return Changed{};
        change(*stored);
        save_game(database, *stored, next_write(), now());
        return Changed{.origins = {game.origin}};
    });
    return found;
}

void Store::attach(SavedGame& game, const std::string& name, std::string value) {
    const std::string& attached = game.attachments[name] = std::move(value);
    game.contested.erase(name);
    const auto change = [&](SavedGame& stored) {
        stored.attachments[name] = attached;
        stored.contested.erase(name);
    };
    if (!revise(game, change)) save(game);
}

void Store::take_up(GameId id) {
    keeper_->write([&](Database& database) {
        mark_opened(database, id, now());
        return Changed{};
    });
}

void Store::remove(GameId id) {
    keeper_->write([&](Database& database) {
        const std::optional<SavedGame> game = read_game(database, id);
        if (!game) return Changed{};
        remove_game(database, *game, next_write());
        return Changed{.origins = {game->origin}};
    });
}

std::optional<SavedGame> Store::load(GameId id) const {
    return keeper_->ask(read_game, id);
}

std::int64_t Store::sequence() const {
    return keeper_->ask(read_sequence);
}

std::optional<std::string> Store::setting(const Setting& setting) const {
    const auto found = settings_.find(setting.key());
    if (found == settings_.end()) return std::nullopt;
    return found->second;
}

void Store::set_setting(const Setting& setting, const std::string& value) {
    if (this->setting(setting) == value) return;
    settings_[setting.key()] = value;
    Keeper& keeper = Setting::travels(setting.key()) ? *keeper_ : keeper_->of_device();
    keeper.write([&](Database& database) {
        write_setting(database, setting.key(), value);
        return Changed{.settings = {{setting.key(), value}}};
    });
}

bool Store::flag(const Setting& setting, bool fallback) const {
    const auto value = this->setting(setting);
    return value ? *value == "1" : fallback;
}

void Store::set_flag(const Setting& setting, bool on) {
    set_setting(setting, on ? "1" : "0");
}

std::string Store::scratch(std::string_view key) const {
    return keeper_->ask(read_scratch, key);
}

void Store::set_scratch(const std::string& key, std::string_view value) {
    if (scratch(key) != value) set_scratch({{key, std::string(value)}});
}

void Store::set_scratch(const Fields& values) {
    keeper_->write([&](Database& database) {
        Changed changed;
        for (const auto& [key, value] : values) {
            write_scratch(database, key, value);
            changed.scratch.insert(key);
        }
        return changed;
    });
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
    return std::ranges::any_of(keeper_->unsaved().origins, [this](GameId id) {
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
    settings_.merge(keeper_->ask(read_settings));
}

const std::filesystem::path& Store::folder() const {
    return keeper_->folder();
}

}  // namespace madang
