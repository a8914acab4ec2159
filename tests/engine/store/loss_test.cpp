#include <fstream>

#include "engine/store/keeper.hpp"
#include "tests/engine/store/store_fixture.hpp"

namespace madang::testing {
namespace {

namespace fs = std::filesystem;

struct Deleted : StoreFixture {
    Deleted() {
        {
            Store store = open();
            for (int day = 0; day < 5; ++day) play_daily(store, day);
        }
        fs::remove(file());
    }
    [[nodiscard]] fs::path backup() const { return DataFolder(folder.at()).last_backup(); }
};

TEST_CASE_METHOD(Deleted, "a deleted file's backup is offered until there are games again") {
    for (int launch = 0; launch < 2; ++launch) {
        Store store = open();
        store.set_setting("launch", std::to_string(launch));
        REQUIRE(store.incident());
        CHECK(store.incident()->kind == Incident::Kind::Missing);
        CHECK(read_backup(store.incident()->backup)->games.size() == 5);
    }
    CHECK(open().import_backup(backup())->added == 5);
    CHECK_FALSE(open().incident());
}

TEST_CASE_METHOD(Deleted, "no backup is replaced by one that lacks its games") {
    for (int day = 1; day <= 5; ++day) {
        // As if it had been made on an earlier day, so that the oldest backups are dropped.
        fs::rename(backup(), folder.at(fmt::format("backups/madang-2001-01-0{}.db", day)));
        Store store = open();
        play_daily(store, 100 + day);
    }
    CHECK(std::distance(fs::directory_iterator(folder.at("backups")), {}) == 3);
    CHECK(read_backup(backup())->games.size() == 10);
}

TEST_CASE_METHOD(Deleted, "a backup that cannot be read is kept under another name") {
    std::ofstream(backup(), std::ios::in | std::ios::binary) << "damaged";
    open().set_setting("theme", "dark");
    CHECK(std::distance(fs::directory_iterator(folder.at("backups")), {}) == 2);
}

// A hard link where there are no symbolic ones.
void link_to(const fs::path& target, const fs::path& link) {
    std::error_code unsupported;
    fs::create_symlink(target, link, unsupported);
    if (unsupported) fs::create_hard_link(target, link);
}

TEST_CASE_METHOD(StoreFixture, "the live database is neither read nor replaced, by any name") {
    {
        Store store = open();
        play_daily(store, 1);
        link_to(file(), folder.at("game.pgn"));
        for (const char* name : {"madang.db", "madang.db-shm", "madang.db-wal", "game.pgn"}) {
            CHECK(TextStream::open(folder.at(name)).error().fault == FileFault::Reserved);
            CHECK(write_file_atomically(folder.at(name), "").error().fault == FileFault::Reserved);
        }
    }
    CHECK(TextStream::open(file()));
}

TEST_CASE_METHOD(StoreFixture, "a new data folder is its owner's alone", "[posix]") {
    const fs::path path = folder.at(GENERATE("a/b", "c/"));
    const Store store(path, clock);
    CHECK(fs::status(path).permissions() == fs::perms::owner_all);
}

TEST_CASE_METHOD(StoreFixture, "an export of any length is imported as it is read") {
    // More than any one game may take, between games.
    const std::string gap(kMebibyte, ' ');
    Store store = open();
    int pieces = 0;
    std::string piece;
    const auto report = store.import_from([&] {
        const int number = pieces++;
        piece = number == 0 ? export_opening({}) : std::string(number == 271 ? kExportClosing : "");
        if (number > 0 && number <= 270) piece = gap + export_line({.id = number}, number == 1);
        return std::string_view(piece);
    });
    CHECK(report.value().added == 270);
}

TEST_CASE_METHOD(StoreFixture, "an endless game is refused, and a cancelled import adds nothing") {
    const bool endless = GENERATE(true, false);
    const std::string start = export_opening({}) + export_line({.moves = {"e4"}, .id = 1}, true);
    const std::string gap(kMebibyte, ' ');
    Store store = open();
    const auto report =
        store.import_from([&, first = true]() mutable -> std::optional<std::string_view> {
            if (std::exchange(first, false)) return start;
            return endless ? std::optional<std::string_view>(gap) : std::nullopt;
        });
    CHECK(report.error().kind ==
          (endless ? TransferError::Kind::TooLarge : TransferError::Kind::Cancelled));
    CHECK(store.count({}) == 0);
}

}  // namespace
}  // namespace madang::testing
