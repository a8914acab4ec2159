#include "tests/games/launcher/live/live_yard.hpp"

namespace madang::live {

double figure(LiveYard& yard, std::string_view game, std::string_view key) {
    const auto all =
        yard.router.game_named(game)->statistics(yard.store(), yard.clock().today(), {});
    return std::ranges::find(all, key, &Statistic::key)->value;
}

TEST_CASE("live chess has premoves, draw offers and a rematch, and no engine") {
    LiveYard yard(GENERATE(Language::English, Language::Korean));
    yard.visit("chess", "3+2");
    const auto moves = [&] {
        return yard.mina.round<chess::LiveRound>().match().game().moves().size();
    };
    yard.mina_plays("e4");
    yard.i_play("e5\n");
    yard.i_play("Nc6\n");
    CHECK(moves() == 2);
    yard.pass(7s);
    yard.mina_plays("Nf3");
    CHECK(moves() == 4);
    CHECK((yard.shows("2:55") && yard.shows("3:02")));

    CHECK((!yard.has("hint") && !yard.has("undo")));
    yard.click("tab.review");
    CHECK(yard.depth() == 2);
    CHECK(!yard.toast().empty());

    yard.pass(5s);
    yard.mina.table->react(1);
    yard.pass();
    CHECK(yard.shows(yard.context().tr({"Nice one!", "잘한다!"})));
    CHECK(yard.layout_faults().empty());
    yard.click("react");
    CHECK(yard.layout_faults().empty());
    yard.click("say.2");
    yard.pass();
    CHECK(yard.mina.table->companion().last_reaction == 2);

    yard.click("draw");
    yard.pass();
    CHECK(yard.mina.round<chess::LiveRound>().match().draw_offer() == chess::Color::Black);
    yard.mina_plays("Bb5");
    yard.mina_plays("draw");
    yard.click("draw");
    yard.pass(5s);
    CHECK(yard.mina.outcome() == Outcome::Drawn);
    CHECK(yard.store().latest({.kind = "chess"})->outcome == Outcome::Drawn);

    yard.mina.table->ask_again();
    yard.pass();
    CHECK(yard.layout_faults().empty());
    yard.click("rematch");
    yard.pass();
    yard.i_play("d4\n");
    CHECK(moves() == 1);
    yard.click("resign");
    yard.click("confirm");
    yard.pass(2s);
    CHECK(yard.mina.table->running_score() == Score{1, 1, 0});
    CHECK(yard.store().count({}) == 2);
    CHECK(figure(yard, "chess", "drawn") == 1);
    CHECK(figure(yard, "chess", "lost") == 1);
    yard.click("review");
    CHECK(yard.depth() == 3);
}

TEST_CASE("a nameless friend goes by their animal at the board") {
    LiveYard yard(Language::Korean);
    Persona{"", kAnimals[2]}.save(yard.mina.store);
    yard.visit("chess", "untimed");
    CHECK(yard.shows("곰"));
    yard.mina_plays("e4");
    yard.click("resign");
    yard.click("confirm");
    yard.pass(2s);
    CHECK(yard.shows("곰이 이겼어요"));
    yard.ctrl('c');
    CHECK_THAT(yard.clipboard(), ContainsSubstring("[White \"Bear\"]"));
    yard.go_home();
    yard.go("statistics");
    CHECK_THAT(yard.reading(), !ContainsSubstring("Bear"));
}

TEST_CASE("a live clock runs while its screen is closed, and its flag falls on both sides") {
    LiveYard yard;
    yard.visit("chess", "1+0");
    yard.mina_plays("e4");
    yard.i_play("e5\n");
    yard.press(Key::Escape);
    yard.mina_plays("Nf3");
    yard.pass(30s);
    yard.router.open("chess");
    yard.pass();
    // Five of those seconds are forgiven as lag.
    CHECK_THAT(yard.text(), ContainsSubstring("0:35"));
    yard.pass(36s);
    CHECK(yard.mina.outcome() == Outcome::Won);
    CHECK(yard.store().history({}).size() == 1);
    CHECK(yard.store().latest({.kind = "chess"})->outcome == Outcome::Lost);
}

TEST_CASE("a duel is called by the devices, says when it is offline, and is reviewed") {
    LiveYard yard(GENERATE(Language::English, Language::Korean));
    yard.visit("baseball", "3");
    yard.type("12");
    CHECK(yard.layout_faults().empty());
    yard.i_play("3\n");
    yard.mina_plays("456");
    yard.mina_plays("145");
    yard.relay.set_down(true);
    yard.i_play("465\n");
    yard.pass(4s);
    CHECK(yard.shows(yard.context().tr({"Offline: sends later", "연결되면 보내요"})));
    yard.relay.set_down(false);
    yard.pass(6s);
    yard.mina_plays("132");
    yard.type("45");
    yard.pass(1s);
    CHECK(yard.layout_faults().empty());
    yard.i_play("6\n");
    yard.pass(3s);
    CHECK(yard.mina.outcome() == Outcome::Lost);
    CHECK(yard.layout_faults().empty());
    yard.go("review");
    CHECK(yard.shows("456"));
    CHECK(yard.store().latest({})->outcome == Outcome::Won);
    CHECK(figure(yard, "baseball", "duels_won") == 1);
}

TEST_CASE("muk-jji-ppa shows only that the friend has chosen") {
    LiveYard yard(GENERATE(Language::English, Language::Korean));
    yard.visit("mukjjippa", "1");
    yard.mina_plays("S");
    CHECK(yard.shows(yard.context().tr({"Has chosen", "골랐어요"})));
    CHECK(yard.layout_faults().empty());
    yard.i_play("r");
    yard.pass(2s);
    CHECK(yard.shows(yard.context().tr({"You attack!", "내 공격!"})));
    yard.i_play("p");
    yard.mina_plays("P");
    yard.pass(3s);
    CHECK(yard.mina.outcome() == Outcome::Lost);
    CHECK(yard.layout_faults().empty());

    yard.go("review");
    yard.press(Key::Escape);
    yard.mina.table->leave();
    yard.pass();
    yard.go("leave");
    CHECK(yard.depth() == 1);
    CHECK(figure(yard, "mukjjippa", "won") == 1);
    CHECK_THAT(yard.router.game_named("mukjjippa")->card_status(yard.context()).text,
               !ContainsSubstring("1"));
    yard.router.open("mukjjippa");
    yard.enter("r");
    CHECK(yard.store().latest({})->mode != mukjjippa::kLiveMode);
}

TEST_CASE("a game that the friend leaves halfway is won, and opens from the history") {
    const bool is_duel = GENERATE(true, false);
    LiveYard yard(is_duel ? Language::English : Language::Korean);
    yard.visit(is_duel ? "baseball" : "mukjjippa", "3");
    for (const auto& [mine, hers] : {std::pair("123\n", "456"), {"465\n", "145"}}) {
        yard.i_play(is_duel ? mine : "r");
        yard.mina_plays(is_duel ? hers : "S");
        yard.pass(2s);
    }
    yard.mina.table->leave();
    yard.pass(3s);
    CHECK((yard.shows(is_duel ? "You win! 민아 has left." : "이겼어요! 민아가 나갔어요.")));
    CHECK(yard.layout_faults().empty());
    yard.go("review");
    CHECK(yard.shows(is_duel ? "left before its end" : "도중에 한쪽이 나갔어요"));
    CHECK(yard.layout_faults().empty());
}

TEST_CASE("a race shows the friend's colours, and their words only at the end") {
    const bool korean = GENERATE(false, true);
    LiveYard yard(korean ? Language::Korean : Language::English);
    yard.visit("wordle", korean ? "ko" : "en");
    const wordle::Word answer = yard.mina.round<wordle::Race>().answer;
    const auto words = yard.mina.round<wordle::Race>().book->answers();
    const std::string miss = words[words[0] == answer ? 1 : 0].text();
    yard.mina_plays(miss);
    yard.mina_plays(answer.text());
    yard.paste(miss);
    yard.i_play("\n");
    yard.pass(3s);
    CHECK_THAT(yard.reading(), ContainsSubstring("민아 2:") && !ContainsSubstring(answer.text()));
    CHECK(yard.layout_faults().empty());
    yard.paste(answer.text());
    yard.i_play("\n");
    yard.pass(5s);
    CHECK(yard.mina.outcome() == Outcome::Won);
    CHECK_THAT(yard.reading(), ContainsSubstring(answer.text()));
    CHECK(yard.layout_faults().empty());
    CHECK(yard.store().latest({})->moves.size() == 2);
    yard.go("review");
    CHECK(yard.depth() >= 3);
}

}  // namespace madang::live
