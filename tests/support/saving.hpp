// Short ways for a test to change a store.
#pragma once

#include <string>

#include "engine/store/transfer.hpp"

namespace madang::testing {

inline std::string exported(const Store& store, Secrets secrets = Secrets::Withheld) {
    Export games(store, secrets);
    std::string text;
    for (std::string piece; !(piece = games.next().value()).empty();) text += piece;
    return text;
}

inline int games_exported(const Store& store) {
    Export games(store);
    while (!games.next().value().empty()) continue;
    return games.games();
}

inline tl::expected<MergeReport, TransferError> import_text(Store& store, std::string_view text,
                                                            Secrets secrets = Secrets::Withheld) {
    Import games(secrets);
    return games.read_text(text)
        .and_then([&] { return games.read_text({}); })
        .and_then([&] { return games.merge_into(store); })
        .map([&](double /*done*/) { return games.report(); });
}

inline tl::expected<MergeReport, TransferError> import_backup(Store& store,
                                                              const std::filesystem::path& file) {
    Import games;
    auto read = games.read_backup(file);
    while (read && *read < 1) read = games.read_backup(file);
    return read.and_then([&](double /*done*/) { return games.merge_into(store); })
        .map([&](double /*done*/) { return games.report(); });
}

inline void save_move(Store& store, SavedGame& game, std::string move) {
    game.moves.push_back(std::move(move));
    store.save(game);
}

inline void save_result(Store& store, SavedGame& game, Outcome outcome, int score = 0) {
    game.outcome = outcome;
    game.score = score;
    store.save(game);
}

}  // namespace madang::testing
