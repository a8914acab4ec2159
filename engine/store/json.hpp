// The store's JSON: two columns of the games table, and the export format.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <vector>

#include "engine/store/saved_game.hpp"
#include "engine/store/store_status.hpp"

namespace madang {

// Games and settings on their way from one place to another.
struct Archive {
    std::vector<SavedGame> games{};
    Fields settings{};
};

[[nodiscard]] std::string fields_to_json(const Fields& fields);
[[nodiscard]] std::string moves_to_json(const std::vector<std::string>& moves);
[[nodiscard]] std::string archive_to_json(const Archive& archive);

[[nodiscard]] std::optional<Fields> fields_from_json(std::string_view json);
[[nodiscard]] std::optional<std::vector<std::string>> moves_from_json(std::string_view json);
[[nodiscard]] tl::expected<Archive, TransferError> archive_from_json(std::string_view json);

// An export a game at a time: its opening, a line for each game, and its closing.
[[nodiscard]] std::string export_opening(const Fields& settings);
[[nodiscard]] std::string export_line(const SavedGame& game, bool is_first);
inline constexpr std::string_view kExportClosing = "\n]}\n";

using GameVisitor = std::function<void(SavedGame)>;
// Returns the settings. A fault may come to light after `take` has had some games.
[[nodiscard]] tl::expected<Fields, TransferError> read_export(const TextSource& source,
                                                              const GameVisitor& take);

}  // namespace madang
