// What may travel, and what is refused.
#include "engine/net/sync/packing.hpp"
#include "engine/store/json.hpp"
#include "tests/engine/net/sync/phones.hpp"

namespace madang::net {
namespace {

const Setting kPersonsSetting{"test.name", Owner::Person};
const Setting kDevicesSetting{"test.engine", Owner::Device};

// As anyone who has the link could.
void post_as_stranger(Pair& pair, const std::string& message) {
    testing::Gadget stranger(pair.relay);
    stranger.rooms.open(pair.link, Attention::Once, {})->send(message);
    let_pass({&stranger}, 0ms);
}

Note strangers_note(std::string lines) {
    return {.key = Signer("stranger").public_key(), .upto = 1, .lines = std::move(lines)};
}

}  // namespace

TEST_CASE("a person's settings fill gaps and then follow changes, and a device's never move") {
    MemoryRelay relay;
    Phone one(relay);
    Phone other(relay);
    Phone blank(relay);
    for (const Setting* setting : {&kPersonsSetting, &kLookSetting, &kDevicesSetting})
        one.store.set_setting(*setting, "one");
    other.store.set_setting(kPersonsSetting, "other");
    const RoomLink link = one.start();
    blank.sync->join(link);
    let_pass({&one, &blank});
    other.sync->join(link);
    let_pass({&one, &other, &blank});
    CHECK(blank.store.setting(kPersonsSetting) == "one");
    CHECK(other.store.setting(kPersonsSetting) == "other");
    blank.store.set_setting(kPersonsSetting, "new");
    let_pass({&one, &other, &blank});
    CHECK(one.store.setting(kPersonsSetting) == "new");
    CHECK(other.store.setting(kPersonsSetting) == "new");
    CHECK(!blank.store.setting(kLookSetting));
    CHECK(!blank.store.setting(kDevicesSetting));
}

TEST_CASE_METHOD(Pair, "what is unsound is left out, and changes neither a setting nor a move") {
    const SavedGame game = one.play();
    const std::string line = Export::line_of(one.store, game.id);
    Copy shorter = read_export_line(line).value();
    shorter.game.moves.clear();
    shorter.game.outcome = Outcome::Unfinished;
    Copy crowded = read_export_line(line).value();
    const auto contested = [&](std::uint32_t first) {
        crowded.revisions.clear();
        for (std::uint32_t writer = first; writer < first + 80; ++writer)
            crowded.revisions.push_back({"note", 0, std::to_string(writer), {{writer, 1}}});
        return export_line(crowded) + '\n';
    };
    Note note =
        strangers_note(export_line(shorter) + "\n{}\n{\"revisions\":" + std::string(200'000, '[') +
                       "\n" + contested(1) + contested(100));
    for (const char* key : {"test.engine", "test.theme", "relay.address", "unknown"})
        note.settings[key] = "9 https://elsewhere.invalid";
    for (const std::string& message : {write_note(note), pack(std::string(4 << 20, 'a')),
                                       std::string("999999999 BZh"), std::string()})
        post_as_stranger(*this, message);
    pass();
    CHECK(one.store.load(game.id).value().moves == game.moves);
    CHECK(one.sync->traffic().refused == 3);
    CHECK(Export::settings_of(one.store).empty());
    CHECK(!one.store.setting(kDevicesSetting));
    CHECK(one.rooms.relay() == MemoryRelay::kAddress);
}

TEST_CASE_METHOD(Pair, "one who never owns to anything is answered ever more seldom") {
    one.play(5);
    pass();
    other.sync.reset();
    const int before = one.sync->traffic().sent;
    for (int asked = 0; asked < 200; ++asked) {
        post_as_stranger(*this, write_note(strangers_note("")));
        pass(15s);
    }
    CHECK(one.sync->traffic().sent - before <= 5 * 10);
}

TEST_CASE_METHOD(Pair, "a game too large for any message is named, and holds nothing up") {
    std::ignore = one.store.begin({.kind = "sum", .moves = {to_hex(random_bytes(300'000))}});
    std::ignore = one.store.begin({.kind = "sum", .moves = {std::string(2 << 20, '1')}});
    one.play();
    pass(20min);
    CHECK(other.games() == 1);
    CHECK(one.sync->state().has_left_out);
    CHECK(one.sync->has_all_of_ours(one.peer()));
}

TEST_CASE_METHOD(Pair, "a secret kind follows by sync, but no export carries it out or in") {
    const SavedGame key = one.store.begin({.kind = "__key", .moves = {"sesame"}});
    pass(5min);
    CHECK(other.store.load(key.id));
    const std::string text = testing::exported(one.store);
    CHECK(text.find("sesame") == std::string::npos);
    CHECK(text.find(link.code()) == std::string::npos);
    Store friends(one.clock);
    REQUIRE(testing::import_text(friends, export_opening({}) + Export::line_of(one.store, key.id) +
                                              std::string(kExportClosing)));
    CHECK(friends.sequence() == 0);
}

TEST_CASE("the forms of a note and of a device's state are pinned") {
    const std::string key = Signer("pinned").public_key();
    const std::string id = device_id(key);
    const auto note = read_note(pack(fmt::format(
        R"({{"sync":"1","key":"{}","sort":"phone","time":"7","has":"{}:9 ","after":"2","upto":"9",)"
        R"("whole":"1","settings":"{{\"a\":\"1 b\"}}","later":"x"}})"
        "\nline\n",
        to_base64(key), id)));
    CHECK(note == Note{.key = key,
                       .sort = "phone",
                       .time = 7,
                       .has = {{id, 9}},
                       .after = 2,
                       .upto = 9,
                       .lines = "line\n",
                       .is_whole = true,
                       .settings = {{"a", "1 b"}}});
    const std::string text = fmt::format(
        R"({{"copied":"1 4 {0} 9 ","has":"{0}:9 ","link":"room=s1","marks":"5 6 1 0 0",)"
        R"("peers":"{1} 70 3 8 7 1 {0}:9 \n","secret":"61","settings":"{{}}","signposts":"room=s0 YQ "}})",
        id, to_hex(key));
    const SyncState state = SyncState::read(text);
    CHECK(state.text() == text);
    CHECK(state.peers.at(id).heard_at == 8);
    CHECK(state.wrote == 5);
}

}  // namespace madang::net
