// What the store has to report: whether it is saving, what befell its file, how a transfer went.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "engine/core/language.hpp"

namespace madang {

// Anything but Saved means that play goes on in memory only.
enum class SaveState : std::uint8_t {
    Saved,
    DiskFull,
    ReadOnly,
    Busy,
    NewerVersion,
    Failed,
    Denied,
    OtherTab
};

struct Incident {
    enum class Kind : std::uint8_t { Damaged, NewerVersion, Missing };

    Kind kind = Kind::Damaged;
    std::filesystem::path file{};    // where the file in question is now
    std::filesystem::path backup{};  // the last automatic backup, if there is one
    int rescued_games = 0;           // Damaged: how many could still be read, and were kept
};

struct MergeReport {
    int added = 0;
    int updated = 0;
    int already_here = 0;

    bool operator==(const MergeReport&) const = default;
};

struct TransferError {
    enum class Kind : std::uint8_t {
        NotJson,
        NotAnExport,
        NewerExport,
        BadField,
        Unreadable,
        NotSaved,
        TooLarge,
        TooManyMoves,
        TooManySettings,
        Cancelled,
    };

    Kind kind = Kind::NotJson;
    int position = 0;                    // BadField: the game, from 1, or 0 for none; else the line
    std::string field{};                 // BadField
    SaveState state = SaveState::Saved;  // NotSaved
};

// A few words for a notice: "Not saved: the disk is full".
[[nodiscard]] std::string describe(SaveState state, Language language);
[[nodiscard]] std::string describe(const Incident& incident, Language language);
[[nodiscard]] std::string describe(const MergeReport& report, Language language);
[[nodiscard]] std::string describe(const TransferError& error, Language language);

}  // namespace madang
