// Export and import between the store and a file, for the commands and the Settings screen.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <tl/expected.hpp>
#include <variant>

#include "engine/store/transfer.hpp"
#include "games/common/session/persona.hpp"

namespace madang::launcher {

// A sentence either way: what was done, or why not.
using Transferred = tl::expected<std::string, std::string>;
// How much is done, from 0 to 1, or else the end.
using Headway = std::variant<double, Transferred>;
// Takes one short step. A cancel that comes too late is passed over.
using Transfer = std::function<Headway(bool cancelled)>;

[[nodiscard]] Transfer exporting(const Store& store, std::filesystem::path file, Language language);

// Merging cannot be undone, so an export or a device link with another's name on it waits for the
// player's word.
struct Destination {
    // `into` is the player's store, or its twin.
    Destination(const Store& player, Store* into);
    // Null once, if it is a stranger's.
    Store* for_games_of(const Persona& owner);

    Store* store;
    std::string own_name;
    bool has_played;
    bool is_chosen = false;
    std::optional<Persona> stranger;
};

struct ImportOptions {
    std::string encoding;
    // Fewer than all keep each step short.
    int games_in_a_commit = Store::kAll;
    // Told if the file holds bytes that are not in its encoding.
    std::function<void(const std::string&)> warn;
    // Told whose export it is, before anything changes, and names the store to merge into. With
    // none, the transfer stops on an empty sentence, and asks again at its next step.
    std::function<Store*(const Persona&)> destination{};
    Secrets secrets = Secrets::Withheld;
};

// From an export or a backup.
[[nodiscard]] Transfer importing(Store& store, std::filesystem::path file, Language language,
                                 ImportOptions options);

// Empty if the export is complete.
[[nodiscard]] std::string omissions(const Export& exported, Language language);

}  // namespace madang::launcher
