// A person's games and settings, out of a store and into one. Both go a step at a time, with one
// game in memory, so that any amount stalls nothing. After a fault, take no further step.
#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <tl/expected.hpp>

#include "engine/store/store.hpp"

namespace madang {

// A kind that starts with this holds the key to a room. People pass exports around, so none carries
// it, out or in, but for one that only takes a player to a new home. Backups and sync do.
inline constexpr std::string_view kSecretMark = "__";
enum class Secrets : bool { Withheld, Carried };

class Export {
public:
    explicit Export(const Store& store, Secrets secrets = Secrets::Withheld);
    Export(const Export&) = delete;
    Export& operator=(const Export&) = delete;
    Export(Export&&) = delete;
    Export& operator=(Export&&) = delete;
    ~Export();

    // The next piece of the text, which is empty at the end.
    [[nodiscard]] tl::expected<std::string, TransferError> next();
    [[nodiscard]] double done() const;
    [[nodiscard]] int games() const;
    // They are left out.
    [[nodiscard]] int unreadable_games() const;

    // For sync: one game or removal as its line, which is empty if it cannot be read.
    [[nodiscard]] static std::string line_of(const Store& store, GameId id);
    [[nodiscard]] static Fields settings_of(const Store& store);

private:
    struct State;
    std::unique_ptr<State> state_;
};

// First all of an export or a backup is checked and put by. Only then is the store changed.
class Import {
public:
    explicit Import(Secrets secrets = Secrets::Withheld);
    Import(const Import&) = delete;
    Import& operator=(const Import&) = delete;
    Import(Import&&) = delete;
    Import& operator=(Import&&) = delete;
    ~Import();

    // A piece of an export. The empty one ends it.
    tl::expected<void, TransferError> read_text(std::string_view piece);
    // Or some more of a backup, or of another madang.db. Returns how much is read, up to 1.
    tl::expected<double, TransferError> read_backup(const std::filesystem::path& file);

    // Merges up to `most` more games, all or none. Returns how much is merged, up to 1.
    tl::expected<double, TransferError> merge_into(Store& store, int most = Store::kAll);
    [[nodiscard]] const MergeReport& report() const;

    struct Arrival {
        MergeReport report{};
        int refused = 0;
        // The writes between these places hold just what arrived, and nothing of this store's.
        std::int64_t after = 0;
        std::int64_t upto = 0;
    };

    // For sync: each line that is sound, in one commit. Nothing if the store cannot be written.
    static std::optional<Arrival> merge_lines(Store& store,
                                              std::span<const std::string_view> lines);
    // Only a person's.
    static void take_setting(Store& store, const std::string& key, const std::string& value);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace madang
