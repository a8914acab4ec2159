#include "engine/store/transfer.hpp"

#include <fmt/core.h>

#include <map>
#include <utility>

#include "engine/store/backup.hpp"
#include "engine/store/export_reader.hpp"
#include "engine/store/json.hpp"
#include "engine/store/keeper.hpp"

namespace madang {
namespace {

using Refusal = TransferError::Kind;

constexpr std::size_t kStepBytes = std::size_t{64} << 10U;
// Reconciling a game costs the square of its copies. Each takes another device or window.
constexpr std::size_t kMostCopies = 100;

Fields a_persons(Fields settings) {
    std::erase_if(settings, [](const auto& each) { return !Setting::travels(each.first); });
    return settings;
}

bool is_withheld(const Copy& copy, Secrets secrets) {
    return secrets == Secrets::Withheld &&
           (copy.removed() ? copy.game.mode : copy.game.kind).starts_with(kSecretMark);
}

std::optional<Copy> read_lone_line(std::string_view line) {
    // Later writes are stamped after it, and must still have a date.
    constexpr std::int64_t kLatestStamp = 200'000'000'000'000;
    std::optional<Copy> found;
    const auto read =
        ExportReader().read(fmt::format("{{\"games\":[{}]", line),
                            [&](const Copy& copy, std::string_view) { found = copy; });
    return read && found && found->game.updated < kLatestStamp ? found : std::nullopt;
}

enum class Meeting : std::uint8_t { Replaces, Mingles, Overflows };

// What would come of merging `copy`.
Meeting foresee(const Database& database, const Copy& copy) {
    std::vector<Copy> all = read_copies(database, copy.game.origin);
    if (all.empty()) return Meeting::Replaces;
    all.push_back(copy);
    all = reconcile(std::move(all));
    if (all == reconcile({copy})) return Meeting::Replaces;
    const auto reads_back = [](const Copy& each) {
        return read_export_line(export_line(each)).has_value();
    };
    return all.size() <= kMostCopies && std::ranges::all_of(all, reads_back) ? Meeting::Mingles
                                                                             : Meeting::Overflows;
}

Import::Arrival merge_arrivals(Database& database, const std::vector<Copy>& copies) {
    Import::Arrival arrival{.after = read_sequence(database)};
    const auto take = [&](const Copy& copy) {
        const Merged outcome = merge_copy(database, copy);
        if (copy.game.kind.starts_with(kUnlistedMark)) return;
        if (outcome == Merged::Added) ++arrival.report.added;
        if (outcome == Merged::Updated) ++arrival.report.updated;
        if (outcome == Merged::AlreadyHere && !copy.removed()) ++arrival.report.already_here;
    };
    std::vector<const Copy*> others;
    for (const Copy& copy : copies)
        foresee(database, copy) == Meeting::Replaces ? take(copy) : others.push_back(&copy);
    arrival.upto = read_sequence(database);
    for (const Copy* copy : others) {
        if (foresee(database, *copy) == Meeting::Overflows) {
            ++arrival.refused;
        } else {
            take(*copy);
        }
    }
    return arrival;
}

double share(std::int64_t part, std::int64_t whole) {
    return part >= whole ? 1 : static_cast<double>(part) / static_cast<double>(whole);
}

}  // namespace

struct Export::State {
    enum class Part : std::uint8_t { Opening, Games, Removals, End };

    // Oldest first. Asked for afresh at each step, so that no lock is held between them.
    void add_lines(const Database& database, std::string& piece) {
        Statement rows = database.query(
            fmt::format(
                "SELECT updated, id FROM games WHERE kind {} ?1 AND (updated, id) > (?2, ?3) "
                "ORDER BY updated, id",
                part == Part::Games ? "<>" : "="),
            std::string_view(kRemovedKind), last.first, last.second);
        while (piece.size() < kStepBytes) {
            if (!rows.step()) return end_part(piece);
            last = {rows.int64(0), rows.int64(1)};
            const std::optional<Copy> copy = read_copy(database, last.second);
            if (copy && is_withheld(*copy, secrets)) continue;
            if (part == Part::Games) ++(copy ? games : unreadable);
            if (copy) piece += (lines++ == 0 ? "\n" : ",\n") + export_line(*copy);
        }
    }

    void end_part(std::string& piece) {
        piece += part == Part::Games ? kExportMiddle : kExportClosing;
        part = part == Part::Games ? Part::Removals : Part::End;
        last = kBeforeAll;
        lines = 0;
    }

    static constexpr std::pair<std::int64_t, GameId> kBeforeAll{-1, 0};

    const Store& store;
    Secrets secrets;
    Part part = Part::Opening;
    std::pair<std::int64_t, GameId> last = kBeforeAll;
    int lines = 0;
    int games = 0;
    int unreadable = 0;
    std::int64_t total = 0;
};

Export::Export(const Store& store, Secrets secrets) : state_(new State{store, secrets}) {}

Export::~Export() = default;

tl::expected<std::string, TransferError> Export::next() {
    State& state = *state_;
    std::string piece;
    bool begun = false;
    const auto read = [&](const Database& database) {
        // Damage was met halfway, and what is written cannot be taken back.
        if (std::exchange(begun, true)) return piece.clear();
        if (state.part == State::Part::Opening) {
            state.total = database.number("SELECT count(*) FROM games");
            piece = export_opening(a_persons(read_settings(database)));
            state.part = State::Part::Games;
        }
        state.add_lines(database, piece);
    };
    if (state.part == State::Part::End) return piece;
    const bool is_readable = state.store.save_state() != SaveState::NewerVersion;
    if (is_readable && state.store.keeper_->read(read) && !piece.empty()) return piece;
    return tl::unexpected(TransferError{Refusal::Unreadable});
}

double Export::done() const {
    return share(state_->games, state_->total);
}

int Export::games() const {
    return state_->games;
}

int Export::unreadable_games() const {
    return state_->unreadable;
}

std::string Export::line_of(const Store& store, GameId id) {
    const std::optional<Copy> copy = store.keeper_->ask(read_copy, id);
    return copy ? export_line(*copy) : std::string();
}

Fields Export::settings_of(const Store& store) {
    return a_persons(store.keeper_->ask(read_settings));
}

struct Import::State {
    static GameId part_of(GameId origin) { return origin >> 60; }

    void put_by(const Copy& copy, std::string_view line) {
        const GameId part = part_of(copy.game.origin);
        if (!waiting.contains(part)) {
            Database lines = Database::temporary();
            // One transaction that is never committed, so that only what overflows memory is
            // written.
            lines.run_script(
                "PRAGMA journal_mode = OFF; PRAGMA cache_size = -400; BEGIN;"
                "CREATE TABLE lines (origin INTEGER, line TEXT);"
                "CREATE INDEX lines_by_origin ON lines (origin)");
            waiting.emplace(part, std::move(lines));
        }
        waiting.at(part).run("INSERT INTO lines VALUES (?, ?)", copy.game.origin, line);
        ++total;
    }

    // In the order of their ids, which is that of the table.
    Keeper::Changed merge_some(Database& database, int most, MergeReport& counts) {
        reached = merged_up_to;
        taken = 0;
        for (auto part = waiting.begin(); part != waiting.end() && taken < most; ++part) {
            merge_part(part->second, database, most, counts);
        }
        if (merged + taken == total) merge(database, {.settings = a_persons(settings)});
        return {};
    }

    void merge_part(const Database& lines, Database& database, int most, MergeReport& counts) {
        Statement rows = lines.query(
            "SELECT origin, line FROM lines WHERE origin > ? ORDER BY origin", merged_up_to);
        for (; rows.step() && (taken < most || rows.int64(0) == reached); ++taken) {
            reached = rows.int64(0);
            Copy copy = read_export_line(rows.text(1)).value();
            const bool is_game = !copy.removed();
            const Merged outcome = merge_copy(database, std::move(copy));
            if (outcome == Merged::Updated) ++counts.updated;
            if (outcome == Merged::Added) ++counts.added;
            if (outcome == Merged::AlreadyHere && is_game) ++counts.already_here;
            if (read_copy(database, id_of_copy(reached, kMostCopies))) {
                throw TransferError{.kind = Refusal::BadField, .field = "origin"};
            }
        }
    }

    // Eight parts, each dropped once it is merged: a page's files are in memory, and it would
    // otherwise end up holding every game twice.
    std::map<GameId, Database> waiting;
    Fields settings;
    std::int64_t total = 0;

    Secrets secrets = Secrets::Withheld;
    ExportReader reader;
    std::optional<Database> backup;
    GameId read_up_to = 0;

    GameId merged_up_to = 0;
    std::int64_t merged = 0;
    // The same two for the commit under way.
    GameId reached = 0;
    int taken = 0;
    MergeReport report;
};

Import::Import(Secrets secrets) : state_(std::make_unique<State>()) {
    state_->secrets = secrets;
}

Import::~Import() = default;

tl::expected<void, TransferError> Import::read_text(std::string_view piece) {
    State& state = *state_;
    if (piece.empty()) {
        return state.reader.finish().map([&](Fields read) { state.settings = std::move(read); });
    }
    try {
        return state.reader.read(piece, [&state](const Copy& copy, std::string_view line) {
            if (!is_withheld(copy, state.secrets)) state.put_by(copy, line);
        });
    } catch (const SqlError& error) {
        return tl::unexpected(
            TransferError{.kind = Refusal::NotSaved, .state = error.save_state()});
    }
}

tl::expected<double, TransferError> Import::read_backup(const std::filesystem::path& file) {
    State& state = *state_;
    if (!state.backup) state.backup = open_backup(file);
    if (!state.backup) return tl::unexpected(TransferError{Refusal::Unreadable});
    try {
        Statement ids =
            state.backup->query("SELECT id FROM games WHERE id > ? ORDER BY id", state.read_up_to);
        for (std::size_t bytes = 0; ids.step();) {
            state.read_up_to = ids.int64(0);
            const std::optional<Copy> copy = read_copy(*state.backup, state.read_up_to);
            if (!copy) continue;
            const std::string line = export_line(*copy);
            if (!read_export_line(line)) continue;
            state.put_by(*copy, line);
            bytes += line.size();
            // Ids are spread evenly.
            const double done = share(state.read_up_to, std::numeric_limits<GameId>::max());
            if (bytes >= kStepBytes) return std::min(done, 0.99);
        }
        state.settings = read_settings(*state.backup);
        return 1;
    } catch (const SqlError&) {
        return tl::unexpected(TransferError{Refusal::Unreadable});
    }
}

tl::expected<double, TransferError> Import::merge_into(Store& store, int most) {
    State& state = *state_;
    MergeReport report;
    try {
        const SaveState saved = store.keeper_->write_to_file([&](Database& database) {
            report = state.report;
            return state.merge_some(database, most, report);
        });
        if (saved != SaveState::Saved) {
            return tl::unexpected(TransferError{.kind = Refusal::NotSaved, .state = saved});
        }
    } catch (const TransferError& error) {
        return tl::unexpected(error);
    }
    state.report = report;
    state.merged_up_to = state.reached;
    state.waiting.erase(state.waiting.begin(),
                        state.waiting.lower_bound(State::part_of(state.reached)));
    state.merged += state.taken;
    if (state.merged == state.total) store.read_new_settings();
    return share(state.merged, state.total);
}

const MergeReport& Import::report() const {
    return state_->report;
}

std::optional<Import::Arrival> Import::merge_lines(Store& store,
                                                   std::span<const std::string_view> lines) {
    std::vector<Copy> copies;
    for (const std::string_view line : lines) {
        if (auto copy = read_lone_line(line)) copies.push_back(*std::move(copy));
    }
    Arrival arrival;
    const SaveState saved = store.keeper_->write_to_file([&](Database& database) {
        arrival = merge_arrivals(database, copies);
        return Keeper::Changed{};
    });
    arrival.refused += static_cast<int>(lines.size() - copies.size());
    return saved == SaveState::Saved ? std::optional(arrival) : std::nullopt;
}

void Import::take_setting(Store& store, const std::string& key, const std::string& value) {
    if (!Setting::travels(key)) return;
    store.settings_[key] = value;
    store.keeper_->write([&](Database& database) {
        write_setting(database, key, value);
        return Keeper::Changed{.settings = {{key, value}}};
    });
}

}  // namespace madang
