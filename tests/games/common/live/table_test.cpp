#include "games/chess/session/help.hpp"
#include "tests/games/common/live/two_friends.hpp"

namespace madang::live {

TEST_CASE_METHOD(TwoFriends, "a move costs one message, and the game is saved on both sides") {
    begin("chess", "untimed");
    const int before = relay.posts();
    CHECK(before <= 4);
    CHECK(!ben.enter("e4"));
    play({"f3", "e5", "g4", "Qh4#"});
    pass(10min);
    CHECK(relay.posts() == before + 5);
    CHECK(ben.table->companion().persona.name == "Ann");

    const auto anns = ann.store.history({});
    const auto bens = ben.store.history({});
    REQUIRE((anns.size() == 1 && bens.size() == 1));
    CHECK(anns[0].outcome == Outcome::Lost);
    CHECK(bens[0].outcome == Outcome::Won);
    CHECK(field(anns[0].setup, kFriendKey) == "벤");
    CHECK(chess::Form::read(*ben.store.load(bens[0].id))->game().moves().size() == 4);
}

TEST_CASE_METHOD(TwoFriends,
                 "a rematch needs both, swaps the sides, and adds to the running score") {
    begin("chess", "untimed");
    CHECK(!ann.table->ask_again());
    play({"e4", "resign"});
    CHECK(ben.table->ask_again());
    CHECK(!ben.table->ask_again());
    pass();
    CHECK(ann.table->companion().wants_more);
    CHECK(ann.table->ask_again());
    pass();
    CHECK(ben.table->awaits(Who::Me));
    play({"d4", "draw"});
    CHECK(ben.enter("draw"));
    pass();
    CHECK(ann.table->running_score() == Score{1, 1, 0});

    begin("chess", "5+3");
    CHECK(ben.table->running_score() == Score{0, 1, 1});
    begin("mukjjippa", "1");
    CHECK(ben.table->running_score() == Score{});
    CHECK(ann.store.count({}) == 2);
}

TEST_CASE_METHOD(TwoFriends, "a third holder of the link gets no seat, and can move for nobody") {
    begin("chess", "untimed");
    third.join(link);
    pass();
    CHECK(third.table->stage() == Stage::Full);
    CHECK(Table::recent(third.store, 9).empty());

    third.quit();
    const net::Signer forger("forger");
    const auto room = third.rooms->open(link, net::Attention::Once, {});
    for (const bool as_host : {true, false}) {
        const Log lines{"0 h 00 fox  chess untimed", "0 s", "0 m e2e4", "0 x resign"};
        room->send(write_letter(
            {.from_host = as_host, .own = Mark::of(forger.public_key(), lines), .lines = lines},
            forger));
    }
    pass();
    play({"d4", "d5"});
    CHECK(match_of(ben).game().moves() == match_of(ann).game().moves());
    CHECK(ann.outcome() == Outcome::Unfinished);
}

TEST_CASE_METHOD(TwoFriends, "a move made offline goes at the next launch, with no table open") {
    begin("chess", "untimed");
    relay.set_down(true);
    CHECK(ann.enter("e4"));
    pass(5s);
    ann.quit();
    relay.set_down(false);
    pass(6s);
    CHECK(ben.table->awaits(Who::Me));
}

TEST_CASE_METHOD(TwoFriends, "an untimed game outlasts the relay's memory") {
    begin("chess", "untimed");
    const GameId bens = ben.table->id();
    ben.quit();
    CHECK(ann.enter("e4"));
    pass();
    const GameId anns = ann.table->id();
    ann.quit();
    // A glance at the list of games, on two days on each of which the relay has forgotten.
    for (int day = 0; day < 2; ++day) {
        relay.forget();
        ann.clock.advance(24h);
        const auto listed = Table::reopen(*ann.rooms, kAllRules, anns);
        pass();
    }
    const auto listed = Table::reopen(*ben.rooms, kAllRules, bens);
    pass();
    CHECK(listed->awaits(Who::Me));
}

TEST_CASE_METHOD(TwoFriends, "a guest who comes after the invitation has expired still gets in") {
    link = ann.host("baseball", "4", testing::MemoryRelay::kAddress);
    pass();
    relay.forget();
    ben.join(link);
    pass();
    CHECK(ben.round<baseball::Duel>().variant.digits == 4);
}

TEST_CASE_METHOD(TwoFriends, "a table that is not watched looks for the reply, and then rests") {
    link = ann.host("chess", "untimed", testing::MemoryRelay::kAddress);
    ann.table->watch(false);
    pass();
    ben.join(link);
    pass(21s);
    play({"e4", "e5"});
    pass(21s);
    play({"Nf3"});
    pass(10min);
    ben.quit();
    const int requests = relay.requests();
    pass(2min);
    CHECK(relay.requests() == requests);
    CHECK(!ann.rooms->due());
}

TEST_CASE_METHOD(TwoFriends, "no engine is shown the last three moves of a live game") {
    begin("chess", "untimed");
    play({"e4", "e5", "Nf3", "Nc6", "Bb5", "a6", "Ba4", "Nf6"});
    save_board(ann);
    const auto& positions = match_of(ann).game().positions();
    for (std::size_t ply = 0; ply < positions.size(); ++ply) {
        const chess::EngineLook look{.positions = {positions[ply]}};
        CHECK(chess::games_helped_by(ann.store, look).empty() == (ply < 2));
    }
}

TEST_CASE_METHOD(TwoFriends, "a hidden move reaches the friend's device only once it may be seen") {
    const auto [game, terms, secret] = GENERATE(table<const char*, const char*, const char*>(
        {{"baseball", "3", "397"}, {"mukjjippa", "1", "R"}, {"wordle", "en", "vivid"}}));
    begin(game, terms);
    REQUIRE(ann.enter(secret));
    pass();
    const std::string opened = " " + net::to_base64(secret) + "\"";
    CHECK_THAT(testing::exported(ann.store, Secrets::Carried), ContainsSubstring(opened));
    CHECK_THAT(testing::exported(ben.store, Secrets::Carried), !ContainsSubstring(opened));

    Random random(1);
    while (ann.outcome() == Outcome::Unfinished) {
        Device& mover = ben.table->awaits(Who::Me) ? ben : ann;
        REQUIRE(mover.enter(some_line(*mover.table->round(), random)));
        pass();
    }
    CHECK_THAT(testing::exported(ben.store), ContainsSubstring(opened));
}

TEST_CASE_METHOD(TwoFriends,
                 "opening a link sends and saves nothing, and the friend gets the seat") {
    link = ann.host("chess", "5+3", testing::MemoryRelay::kAddress);
    pass();
    const int posts = relay.posts();
    for (int launch = 0; launch < 2; ++launch) {
        third.quit();
        third.visit(link);
        pass(50s);
        CHECK(third.table->stage() == Stage::Invited);
        CHECK(third.table->companion().persona.name == "Ann");
        CHECK(third.table->script().terms == "5+3");
    }
    CHECK(relay.posts() == posts);
    ben.join(link);
    pass();
    play({"e4", "e5"});
    third.table->take_seat();
    CHECK(third.table->stage() == Stage::Full);
    CHECK(third.store.sequence() == 0);
}

TEST_CASE_METHOD(TwoFriends, "two nameless friends go by their animal, and have a score each") {
    Persona().save(ben.store);
    begin("chess", "untimed");
    play({"e4", "resign"});
    const std::string name = field(ann.store.latest({})->setup, kFriendKey);
    CHECK((name == "Fox" && friend_called(name, Language::Korean) == "여우"));
    third.join(ann.host("chess", "untimed", link.relay));
    pass();
    CHECK(ann.table->running_score() == Score{});
    begin("chess", "untimed");
    CHECK(ann.table->running_score() == Score{1, 0, 0});
}

TEST_CASE_METHOD(TwoFriends, "an export has the running score, but no link, seat or hidden code") {
    begin("mukjjippa", "1");
    play({"R", "S", "R", "R"});
    begin("baseball", "3");
    play({"397"});
    const std::string text = testing::exported(ann.store);
    CHECK_THAT(text, !ContainsSubstring("room=") && !ContainsSubstring("seat") &&
                         !ContainsSubstring(' ' + net::to_base64("397")));
    REQUIRE(testing::import_text(third.store, text));
    third.visit(link);
    pass();
    CHECK(third.table->stage() == Stage::Full);
    ben.join(third.host("mukjjippa", "1", link.relay));
    pass();
    CHECK(third.table->running_score() == Score{1, 0, 0});
    CHECK(ben.table->running_score() == Score{0, 0, 1});
}

TEST_CASE_METHOD(TwoFriends, "a game under way is not crowded off the list by later ones") {
    begin("chess", "untimed");
    const GameId waiting = ann.table->id();
    for (int game = 0; game < 3; ++game) {
        begin("chess", "untimed");
        play({"e4", "resign"});
    }
    CHECK(Table::recent(ann.store, 2).front().origin == waiting);
}

TEST_CASE_METHOD(TwoFriends, "a move made on the board as the friend resigns gives way") {
    begin("chess", "untimed");
    play({"e4", "e5"});
    auto board = chess::Session::meet(ann.store, ann.clock, match_of(ann).setup());
    board.follow(match_of(ann));
    REQUIRE(board.make_move(chess::legal_moves(board.match().position())[0]));
    REQUIRE(ben.enter("resign"));
    pass();
    board.follow(match_of(ann));
    CHECK(board.match().game().is_over());
    REQUIRE(ann.store.count({}) == 1);
    CHECK(ann.store.latest({})->outcome == Outcome::Won);
}

}  // namespace madang::live
