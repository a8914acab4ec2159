#include "games/common/challenge/exchange.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/fake_clock.hpp"

using namespace madang;
using enum Receipt::Kind;

namespace {

constexpr ChallengeKind kRiddle{'r', {"", ""}, {"", ""}, {"", ""}};

struct Person {
    testing::FakeClock clock;
    Store store{clock};

    // A finished game, which began as `challenge` if there is one.
    Contest solve(int tries, const std::optional<Challenge>& challenge = {}) {
        SavedGame game{.kind = "riddle", .moves = {"echo"}, .outcome = Outcome::Won};
        if (challenge) game.setup[kChallengeKey] = std::to_string(challenge->id);
        store.save(game);
        return {kRiddle, {"echo"}, game, {.tries = tries}};
    }

    Receipt open(const Challenge& code, const std::optional<Contest>& mine = {}) {
        return receive(store, read_code(write_code(code).value()).value(), mine);
    }
};

}  // namespace

TEST_CASE("one challenge goes to many friends, and each pair sees one verdict") {
    Person ana;
    const Challenge challenge = challenge_from(ana.store, ana.solve(4));
    for (const int tries : {3, 4, 5}) {
        Person other;
        CHECK(other.open(challenge).kind == ToPlay);
        const Receipt theirs = other.open(challenge, other.solve(tries, challenge));
        REQUIRE(theirs.kind == Answered);
        for (int times = 0; times < 2; ++times) {
            const Receipt hers = ana.open(theirs.to_send.value());
            CHECK(hers.kind == ReplyToMe);
            CHECK(hers.mine == theirs.friends);
            CHECK(hers.friends == Performance{.tries = tries});
        }
        CHECK(other.open(theirs.to_send.value()).to_send == theirs.to_send);
    }
    CHECK(ana.open(challenge).kind == MyChallenge);
    CHECK(ana.store.count({}) == 1);
}

TEST_CASE("a reply stays as it was made, whatever is played afterwards") {
    Person ana;
    Person ben;
    const Challenge challenge = challenge_from(ana.store, ana.solve(4));
    const Challenge reply = reply_to(ben.store, challenge, ben.solve(6, challenge));
    CHECK(reply_to(ben.store, challenge, ben.solve(1, challenge)) == reply);
}

TEST_CASE("a third friend gets no verdict from a reply, even with the challenger's result") {
    Person ana;
    Person ben;
    Person cho;
    const Challenge challenge = challenge_from(ana.store, ana.solve(4));
    const Challenge reply = reply_to(ben.store, challenge, ben.solve(2, challenge));
    const Contest chos = cho.solve(4, challenge);
    CHECK(cho.open(reply, chos).kind == ReplyToAnother);
    CHECK_FALSE(cho.open(reply, chos).mine);

    const Challenge to_ben = cho.open(reply.as_challenge(), chos).to_send.value();
    CHECK(ben.open(to_ben).kind == ReplyToMe);
    CHECK(ana.open(to_ben).kind == ReplyToAnother);
}

TEST_CASE("a puzzle that is passed on is not dealt again to the one who sent it") {
    Person ana;
    Person ben;
    Random random(1);
    const bool played = GENERATE(false, true);
    const Challenge first = played ? challenge_from(ana.store, ana.solve(4))
                                   : set_puzzle(ana.store, kRiddle, {"echo"}, random);
    const Challenge passed_on = challenge_from(ben.store, ben.solve(3, first));
    CHECK_FALSE(passed_on.is_reply);
    const Receipt receipt = ana.open(passed_on);
    CHECK(receipt.kind == (played ? Answered : ReplyToMe));
    CHECK(receipt.mine == first.sender_result);
    CHECK(receipt.friends == Performance{.tries = 3});
}

TEST_CASE("the first version's reply to a puzzle that I set is mine") {
    Person ana;
    Random random(1);
    Challenge reply =
        set_puzzle(ana.store, ana.solve(1).kind, {"other"}, random).reply({.tries = 2});
    reply.to = 0;
    CHECK(ana.open(reply).kind == ReplyToMe);
}

TEST_CASE("a reply without marks is mine only if it quotes my result") {
    Person ana;
    const Challenge reply =
        Challenge{'r', 9, {"echo"}, Performance{.tries = 4}}.reply({.tries = 2});
    CHECK(ana.open(reply).kind == ReplyToAnother);
    CHECK(ana.open(reply, ana.solve(5)).kind == ReplyToAnother);
    CHECK(ana.open(reply, ana.solve(4)).kind == ReplyToMe);
}
