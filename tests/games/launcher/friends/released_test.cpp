// What released versions wrote. Neither the codes nor the fixture is ever changed.
#include "games/chess/school/session/attempt_form.hpp"
#include "games/common/figures/daily.hpp"
#include "tests/games/launcher/friends/yard.hpp"
#include "tests/support/files.hpp"
#include "tests/support/saving.hpp"

using namespace madang;
using testing::Yard;

TEST_CASE("codes of version 1 open") {
    const auto [code, keys, shown] = GENERATE(table<std::string, std::string, std::string>(
        {{"madang1-00gr6v5gx3pfpjjy8e9hmjq1rmyzrshm4yn", "akekd\n", "Solved in 1"},
         {"madang1-00e6tk5h5mkeve3yv1szhna2pr638gk2", "4025\n", "Found in 1 pitch"},
         {"madang1-01b5kfjg50h56e3vgs3z2he8zpqk0pvemh6j9zgb1wm9kqk2r0dtdms5espn3hg9wwfec233mb8s5h0",
          "Ra8\n", "Solved in 1 try"},
         {"madang1-"
          "01cg810v3a0rxpap0djz6bb3hmnqtk8prj2geb887hk803w8gsp6c014agyctdd1y3y0t2bmwh83n26p",
          "", "Bandal 1500"},
         {"madang1-00g010jkgc9d3n3c45b0fdch3k8f77cq47q", "", "Nf3"},
         {"madang1-00jjk8b1kvqx3m4f4jjcw3gh14cwbvtvcvxqm0g", "", "Friend Solved in 1"}}));
    Yard yard;
    yard.receive(code);
    yard.enter(keys);
    CAPTURE(code, yard.text());
    CHECK(yard.shows(shown));
}

TEST_CASE("a reply to a challenge of version 1 is not called someone else's") {
    Yard yard;
    yard.receive(write_code(Challenge{'w', 5, {"en", "plumb"}}.reply({.tries = 2})).value());
    CHECK(yard.shows("Your friend's reply"));
    CHECK(yard.shows("Friend Solved in 2"));
    CHECK_FALSE(yard.shows("PLUMB"));
}

TEST_CASE("the saved challenges, games for two, rated games and lessons of version 1 open whole") {
    Yard yard;
    Store& store = yard.store();
    REQUIRE(testing::import_text(
        store, testing::read_file(
                   testing::source_path("tests/games/launcher/friends/fixtures/every_mode.json"))));
    const auto tallies = tally_results(store, {});
    int opened = 0;
    for (const auto& game : yard.games) {
        for (const GameSummary& past : store.history({.kind = game->info().name})) {
            const SavedGame saved = store.load(past.id).value();
            CAPTURE(saved.kind, saved.mode);
            CHECK(challenge_answered_by(saved).has_value() ==
                  saved.attachments.contains(kRivalKey));
            opened += game->reopen(yard.context(), saved) ? 1 : 0;
        }
    }
    for (const GameSummary& attempt : store.history({.kind = chess::kTrainingKind})) {
        opened += chess::AttemptForm::read(store.load(attempt.id).value()) ? 1 : 0;
    }
    CHECK(opened == 14);
    CHECK(tally_results(store, {}) == tallies);
}
