#include "engine/net/outbox.hpp"
#include "games/launcher/players/handover.hpp"
#include "games/launcher/together/device_link.hpp"
#include "tests/games/launcher/together/porch.hpp"
#include "tests/support/files.hpp"

namespace madang::launcher {
namespace {

TEST_CASE("a device is added, tells the truth, and is cut off") {
    const bool is_korean = GENERATE(false, true);
    Porch porch(
        {.language = is_korean ? Language::Korean : Language::English, .dark_theme = !is_korean});
    porch.finish_word({"spill"});
    porch.go("settings");
    porch.go("sync");
    CHECK(porch.layout_faults() == "");
    porch.go("add");
    CHECK(porch.layout_faults() == "");
    porch.go("copy");

    Gadget phone(porch.relay);
    std::optional<net::Sync> sync(std::in_place, phone.rooms, net::Sync::Device{"phone"});
    sync->join(net::read_room_link(porch.clipboard()).value());
    porch.meet({&phone});
    CHECK(phone.store.count({}) == 1);
    CHECK(!porch.has("copy"));
    CHECK(porch.shows(is_korean ? "마지막 동기화: 방금" : "Last synced just now"));
    CHECK(porch.layout_faults() == "");

    sync.reset();
    porch.advance(3h);
    porch.finish_word({"crane", "spill"});
    porch.meet({});
    porch.go("now");
    porch.meet({});
    CHECK(porch.shows(is_korean ? "3시간 전 새 기록을 받았는지"
                                : "3 hours ago It has yet to confirm"));
    porch.relay.set_down(true);
    porch.meet({});
    CHECK(porch.shows(is_korean ? "연결할 수 없어요" : "Cannot reach"));
    CHECK(porch.layout_faults() == "");
    porch.relay.set_down(false);

    porch.go("cut.0");
    porch.go("confirm");
    sync.emplace(phone.rooms, net::Sync::Device{});
    porch.meet({&phone});
    CHECK(sync->state().was_cut_off);
    CHECK(!porch.has("cut.0"));
}

TEST_CASE("a change of player waits a moment for what was due to be posted") {
    Porch porch;
    Gadget phone(porch.relay);
    net::Sync sync(phone.rooms, {});
    sync.join(phone.rooms.new_link(net::kSyncLink));
    Together& together = porch.router.together();
    together.sync().join(sync.room()->link());
    porch.meet({&phone});
    std::ignore = porch.store().begin({.kind = "dice", .moves = {"six"}});

    struct Silence final : platform::HttpCall {
        platform::HttpNews take() override { return {}; }
    };
    const bool is_answered = GENERATE(true, false);
    if (!is_answered)
        porch.context().rooms.fetch = [](const auto& /*request*/) {
            return std::make_unique<Silence>();
        };
    std::optional<platform::Pause> pause = platform::Pause();
    CHECK(!together.after_frame(pause, true));
    porch.advance(is_answered ? 100ms : 1500ms);
    porch.step();
    CHECK(together.after_frame(pause, true));
    testing::let_pass({&phone}, 0ms);
    CHECK(phone.store.count({}) == (is_answered ? 1 : 0));
}

TEST_CASE("a device link asks first, and then brings the player's name and group") {
    Porch porch;
    Relative phone(porch.relay, kFamily, {"Ann"}, "Kims");
    net::Sync sync(phone.rooms, {});
    sync.join(phone.rooms.new_link(net::kSyncLink));
    porch.receive(sync.room()->link().text());
    porch.meet({&phone});
    CHECK(porch.shows("Is it your own device?"));
    CHECK(porch.store().sequence() == 0);
    porch.go("confirm");
    porch.meet({&phone});
    porch.go_home();
    CHECK(Persona::of(porch.store()).name == "Ann");
    porch.go("group");
    CHECK(porch.shows("Kims"));
    CHECK(porch.shows("1 person"));
}

TEST_CASE("another person's device link is kept apart, unless it is claimed") {
    const testing::TempFolder folder;
    Porch porch({.language = GENERATE(Language::English, Language::Korean),
                 .data_folder = folder.path("data")});
    Persona{"Dad"}.save(porch.store());
    Relative phone(porch.relay, kFamily, Persona::from("엄마 폰", "bear"));
    net::Sync sync(phone.rooms, {});
    sync.join(phone.rooms.new_link(net::kSyncLink));
    const net::RoomLink link = device_link(sync, phone.store);
    porch.receive(link.text());
    CHECK(porch.shows("엄마 폰"));
    CHECK(porch.layout_faults() == "");
    SECTION("apart") {
        porch.click("apart");
        const Handover handover = wanted_handover(porch.context()).value();
        CHECK(handover.place == link.code());
        CHECK(Persona::of(Store(handover.to, porch.clock())).animal.id == "bear");
        CHECK(porch.router.together().sync().room() == nullptr);
    }
    SECTION("claimed") {
        porch.go("mix");
        porch.go("confirm");
        porch.meet({&phone});
        CHECK(sync.state().peers.size() == 1);
        porch.receive(link.text());
        CHECK_FALSE(porch.has("mix"));
    }
}

TEST_CASE("a removed player leaves their group, unless they play on from another device") {
    Porch porch;
    Together& together = porch.router.together();
    Relative bear(porch.relay, kFamily, {"Bob"});
    Gadget phone(porch.relay);
    net::Sync sync(phone.rooms, {});
    const bool has_a_phone = GENERATE(false, true);
    if (has_a_phone) {
        sync.join(phone.rooms.new_link(net::kSyncLink));
        together.sync().join(sync.room()->link());
    }
    porch.receive(kFamily.text());
    porch.enter("Ann\n");
    porch.meet({&bear, &phone});
    REQUIRE(bear.group.friends().size() == 1);

    porch.relay.set_down(true);
    together.withdraw();
    Gadget heir(porch.relay);
    heir.rooms.allow(kFamily.relay);
    heir.store.set_scratch(net::Outbox::all_unsent(porch.store()));
    porch.relay.set_down(false);
    testing::let_pass({&bear, &phone, &heir});
    CHECK(bear.group.friends().size() == (has_a_phone ? 1 : 0));
    CHECK(sync.state().peers.empty());
}

}  // namespace
}  // namespace madang::launcher
