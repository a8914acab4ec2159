// The part of Store that moves all of it in or out, with one game in memory at a time.
#include <utility>

#include "engine/store/keeper.hpp"
#include "engine/store/records.hpp"
#include "engine/store/store.hpp"

namespace madang {
namespace {

using Refusal = TransferError::Kind;
// Hands over each game, and returns the settings.
using Feed = std::function<tl::expected<Fields, TransferError>(const GameVisitor&)>;

tl::expected<MergeReport, TransferError> merge_into(Keeper& keeper, const Feed& feed) {
    MergeReport report;
    try {
        const SaveState state = keeper.write_to_file([&](Database& database) {
            report = {};
            auto settings =
                feed([&](SavedGame game) { merge_game(database, std::move(game), report); });
            if (!settings) throw TransferError(settings.error());  // rolls back
            merge(database, {.settings = *std::move(settings)});
            return Keeper::Changed{};
        });
        if (state == SaveState::Saved) return report;
        return tl::unexpected(TransferError{.kind = Refusal::NotSaved, .state = state});
    } catch (const TransferError& error) {
        return tl::unexpected(error);
    }
}

}  // namespace

tl::expected<Exported, TransferError> Store::export_to(const Sink& sink,
                                                       const Progress& progress) const {
    Exported exported;
    bool begun = false;
    const auto write = [&](std::string_view piece) {
        if (!sink(piece)) throw TransferError{Refusal::Cancelled};
    };
    const auto write_all = [&](const Database& database) {
        // Damage was met halfway, and what is written cannot be taken back.
        if (std::exchange(begun, true)) throw TransferError{Refusal::Unreadable};
        write(export_opening(read_settings(database)));
        exported.unreadable_games = visit_games(
            database,
            [&](const SavedGame& game) { write(export_line(game, exported.games++ == 0)); },
            progress);
        write(kExportClosing);
    };
    try {
        if (save_state() != SaveState::NewerVersion && keeper_->read(write_all)) return exported;
        return tl::unexpected(TransferError{Refusal::Unreadable});
    } catch (const TransferError& error) {
        return tl::unexpected(error);
    }
}

tl::expected<Exported, TransferError> Store::export_json() const {
    std::string json;
    const auto append = [&](std::string_view piece) {
        json += piece;
        return true;
    };
    const bool was_sound = !incident();
    auto exported = export_to(append);
    if (!exported && was_sound && incident()) return export_json();  // of what was rescued
    if (exported) exported->json = std::move(json);
    return exported;
}

tl::expected<MergeReport, TransferError> Store::import_from(const TextSource& source) {
    bool begun = false;
    auto report = merge_into(*keeper_, [&](const GameVisitor& take) {
        // Damage was met halfway, and what is read cannot be read again.
        if (std::exchange(begun, true)) {
            throw TransferError{.kind = Refusal::NotSaved, .state = SaveState::Failed};
        }
        return read_export(source, take);
    });
    read_new_settings();
    return report;
}

tl::expected<MergeReport, TransferError> Store::import_json(std::string_view json) {
    auto report = merge_into(*keeper_, [json](const GameVisitor& take) {
        return read_export([rest = json]() mutable { return std::exchange(rest, {}); }, take);
    });
    read_new_settings();
    return report;
}

tl::expected<MergeReport, TransferError> Store::import_backup(const std::filesystem::path& file,
                                                              const Progress& progress) {
    // Checked first, so that its damage is not taken for ours.
    const std::optional<Database> backup = open_backup(file);
    if (!backup) return tl::unexpected(TransferError{Refusal::Unreadable});
    auto report = merge_into(*keeper_, [&](const GameVisitor& take) {
        visit_games(*backup, take, progress);
        return read_settings(*backup);
    });
    read_new_settings();
    return report;
}

}  // namespace madang
