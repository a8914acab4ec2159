// Against stock ntfy. Time passes quickly, so that no backoff is waited for.
#include "tests/engine/net/caller.hpp"
#include "tests/support/relay/memory_relay.hpp"
#include "tests/support/relay/real_relay.hpp"

namespace madang::net {
namespace {

using testing::RealRelay;
using HttpState = platform::HttpNews::State;

bool comes_to(Caller& one, Caller& other, const std::function<bool()>& done) {
    return testing::pass_messages_until({&*one.rooms, &*other.rooms}, [&] {
        for (Caller* caller : {&one, &other}) {
            if (caller->room->reach() > Reach::Connecting) caller->clock.advance(200ms);
        }
        return done();
    });
}

}  // namespace

TEST_CASE("a request gives its status and body, and goes nowhere that it may not") {
    RealRelay relay;
    const auto posted = testing::await_answer({relay.address() + "/topic", "안녕"});
    CHECK(posted.state == HttpState::Done);
    CHECK(posted.status == 200);
    CHECK_THAT(posted.body, ContainsSubstring("안녕"));
    CHECK(testing::await_answer({relay.address() + "/no/such/page"}).status == 404);
    for (const std::string& url : {std::string("https://relay.invalid/"), relay.address() + "/a b"})
        CHECK(platform::start_http({url})->take().state == HttpState::Forbidden);
    relay.kill();
    CHECK(testing::await_answer({relay.address()}).state == HttpState::Failed);
}

TEST_CASE("rooms work through ntfy, which reads nothing, even when it is killed") {
    RealRelay relay;
    const RoomLink link = link_on(relay.address());
    Caller ann(platform::start_http);
    Caller ben(platform::start_http);
    ann.enter(link);
    ben.enter(link);
    const std::string large = random_bytes(kLargestMessage);
    ann.room->send("a secret move");
    // More than a call holds before it stops reading.
    for (int count = 0; count < 6; ++count) ann.room->send(large);
    REQUIRE(ann.rooms->wait([&] { return ann.room->is_settled(); }, 60s));
    REQUIRE(comes_to(ann, ben, [&] { return ben.heard.size() == 7; }));
    CHECK(ben.heard.front() == "a secret move");
    CHECK(std::ranges::count(ben.heard, large) == 6);
    const std::string seen =
        testing::await_answer(listening(link.relay, RoomKey(link.secret).topic(), "", false)).body;
    CHECK(seen.size() > 6 * large.size());
    CHECK(seen.find("secret") == std::string::npos);

    const bool forgets = GENERATE(false, true);
    relay.kill();
    ben.room->send("meanwhile");
    REQUIRE(comes_to(ann, ben, [&] {
        return ann.room->reach() == Reach::Unreachable && ben.room->reach() == Reach::Unreachable;
    }));
    relay.start(forgets);
    // One after the other: a line that opens while the relay is storing a message may miss it.
    REQUIRE(comes_to(ben, ben, [&] { return ben.room->is_settled(); }));
    REQUIRE(comes_to(ann, ben, [&] { return !ann.heard.empty() && ann.room->is_settled(); }));
    CHECK(ann.heard == Messages{"meanwhile"});
    if (forgets) CHECK(ann.gaps == 1);
}

TEST_CASE("repeated, reordered and altered pieces make each message once") {
    const RealRelay relay;
    const RoomLink link = link_on(relay.address());
    std::string held;
    Caller ann(testing::meddled(platform::start_http, [&](const std::string& sealed) {
        if (held.empty()) {
            held = sealed;
            return Messages{"not sealed at all", sealed.substr(1), "x" + sealed};
        }
        return Messages{sealed, std::exchange(held, ""), sealed};
    }));
    Caller ben(platform::start_http);
    ann.enter(link);
    ben.enter(link);
    const std::string large = random_bytes(3 * kPieceBytes);
    for (const std::string& message : Messages{large, "one", "two", "three"})
        ann.room->send(message);
    REQUIRE(comes_to(ann, ben, [&] { return ben.heard.size() == 4 && ann.room->is_settled(); }));
    CHECK(std::ranges::is_permutation(ben.heard, Messages{large, "one", "two", "three"}));
}

TEST_CASE("ntfy's 429 only delays") {
    const RealRelay relay(
        {"--visitor-request-limit-burst", "6", "--visitor-request-limit-replenish", "1s"});
    const RoomLink link = link_on(relay.address());
    Caller ann(platform::start_http);
    Caller ben(platform::start_http);
    ann.enter(link, Attention::Once);
    ben.enter(link);
    REQUIRE(comes_to(ann, ben, [&] { return ben.room->is_settled(); }));
    std::size_t sent = 0;
    REQUIRE(comes_to(ann, ben, [&] {
        if (ann.room->unsent() == 0) ann.room->send(std::to_string(++sent));
        return ann.room->reach() == Reach::Limited;
    }));
    CHECK(comes_to(ann, ben, [&] { return ben.heard.size() == sent; }));
}

TEST_CASE("an address that is no relay is told from one that is down") {
    const RealRelay relay;
    Caller ann(platform::start_http);
    ann.enter(link_on(relay.address() + "/no/relay"));
    CHECK(ann.rooms->wait([&] { return ann.room->reach() == Reach::Refused; }, 30s));
}

}  // namespace madang::net
