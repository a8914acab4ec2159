#include "tests/games/common/live/two_friends.hpp"

namespace madang::live {

TEST_CASE_METHOD(TwoFriends, "clocks start once both have moved, and run through a reload") {
    begin("chess", "1+2");
    pass(2min);
    play({"e4", "e5"});
    CHECK(match_of(ben).times() == std::vector<Duration>{60s, 60s});
    pass(10s);
    ann.reload();
    pass(5s);
    play({"Nf3"});
    CHECK(match_of(ben).times().back() == 47s);
    pass(59s);
    CHECK(ben.outcome() == Outcome::Unfinished);
    pass(1s);
    CHECK(ann.outcome() == Outcome::Won);
    CHECK(match_of(ann).game().outcome()->ending == chess::Ending::Timeout);
}

TEST_CASE_METHOD(TwoFriends, "a locked phone's clock runs, less the lag that is forgiven") {
    begin("chess", "1+0");
    play({"e4", "e5"});
    const GameId bens = ben.table->id();
    ben.quit();
    CHECK(ann.enter("Nf3"));
    pass(20s);
    ben.sit(Table::reopen(*ben.rooms, kAllRules, bens));
    pass();
    CHECK(ben.table->timing().waited == 17s);
}

TEST_CASE_METHOD(TwoFriends, "a silent friend loses on time, but not while the relay is down") {
    begin("chess", "0.5+0");
    play({"e4", "e5", "Nf3"});
    const GameId bens = ben.table->id();
    // Ben moves in time, into a dead line.
    ben.rooms->fetch = testing::meddled(
        relay.fetch(), [](const std::string& /*sealed*/) { return std::vector<std::string>(); });
    CHECK(ben.enter("Nc6"));
    ben.quit();
    relay.set_down(true);
    pass(2min);
    CHECK(ann.outcome() == Outcome::Unfinished);
    relay.set_down(false);
    pass(16s);
    CHECK(ann.outcome() == Outcome::Won);

    ben.sit(Table::reopen(*ben.rooms, kAllRules, bens));
    pass(30s);
    for (const Device* device : {&ann, &ben}) CHECK(match_of(*device).game().moves().size() == 4);
    CHECK(ann.outcome() == Outcome::Won);
    const auto saved = chess::Form::read(*ben.store.latest({.kind = chess::kKind}));
    CHECK(saved->game().outcome() == match_of(ann).game().outcome());
    CHECK(saved->game().moves().size() == 4);
}

}  // namespace madang::live
