// Friends whose devices do not keep to the rules.
#include "tests/games/common/live/players.hpp"
#include "tests/support/catch.hpp"

namespace madang::live {
namespace {

// The host is "me". Each line is written having seen all before it.
struct TwoLogs {
    explicit TwoLogs(const std::string& game_and_terms) {
        add(Who::Me, "h 01 fox QW5u " + game_and_terms);
        add(Who::Friend, "h 02 bear 67Kk");
        add(Who::Me, "s");
    }

    void add(Who who, const std::string& line) {
        logs[who].push_back(fmt::format("{} {}", logs[other(who)].size(), line));
    }

    // Honestly formed, whatever the rules say of it.
    void play(Who who, const Play& play) { add(who, seen_by(who).line_for(play)); }

    [[nodiscard]] Script seen_by(Who who) const {
        Log heard = logs[other(who)];
        for (std::string& line : heard) line = line.substr(0, line.find('\t'));
        return {{1, who == Who::Me, "secret"}, kAllRules, {&logs[who], &heard}};
    }

    [[nodiscard]] Outcome outcome() const { return seen_by(Who::Me).rounds.back()->outcome(); }

    Both<Log> logs;
};

Play hiding(const char* secret, const char* text = "") {
    return {Play::Kind::Hide, text, secret};
}

}  // namespace

TEST_CASE("logs and letters keep their form") {
    const Log host{"0 h 01 fox QW5u chess 5+3", "1 s", "1 m f2f3 300000", "2 m g2g4 301500", "3 a"};
    const Log guest{"0 h 02 bear 67Kk", "3 m e7e5 300000", "4 m d8h4 300000", "4 r 4"};
    const Script script({1, true, "secret"}, kAllRules, {&host, &guest});
    CHECK(script.score() == Score{0, 0, 1});
    CHECK(script.people.friends.persona.name == "벤");
    CHECK(script.people.mine.wants_more);

    const net::Signer signer("seat");
    const std::string message = write_letter({.from_host = true,
                                              .own = Mark::of("key", host),
                                              .heard = Mark::of("key", guest),
                                              .lines = {"3 c SUM \tsecret"}},
                                             signer);
    CHECK(message.substr(96) == "1 host tells 5 b80db3f163d13a38 4 11c72d930e90ee8b\n3 c SUM \n");
    CHECK(read_letter(message)->lines == Log{"3 c SUM "});
    CHECK(!read_letter(message + "3 x resign\n"));
    for (const std::string& line :
         Log{"5 x resign", "m e2e4", "0 m \x1b", "0 m " + std::string(200, 'x')})
        CHECK(!read_letter(write_letter({.own = Mark::of("key", host), .lines = {line}}, signer)));
}

TEST_CASE("chess refuses a friend's illegal move, extra time, and a draw that nobody offered") {
    TwoLogs table("chess 1+2");
    table.add(Who::Friend, "m e7e5 60000");
    table.add(Who::Me, "m e2e4 60000");
    for (const char* line : {"m e7e4 60000", "m e7e5 60001", "m e7e5", "m d2d4 100", "x accept",
                             "x claim 1", "a", "s", "r 6", "h 03 fox QQ wordle en"})
        table.add(Who::Friend, line);
    const Script script = table.seen_by(Who::Me);
    CHECK(script.turns == 2);
    CHECK(script.rounds.back()->awaits(Who::Friend));
    CHECK(script.people.friends.tag == "02");
    CHECK((script.people.friends.reactions == 0 && !script.people.friends.wants_more));
}

TEST_CASE("a hand cannot be changed, or copied from the other's sum") {
    TwoLogs table("mukjjippa 1");
    table.play(Who::Me, hiding("R"));
    const bool copies = GENERATE(false, true);
    const std::string mine = table.logs.mine.back();
    copies ? table.add(Who::Friend, mine.substr(2, mine.find('\t') - 2))
           : table.play(Who::Friend, hiding("S"));
    table.play(Who::Me, {Play::Kind::Show});
    std::string shown = table.logs.mine.back().substr(2);
    if (!copies) {
        shown = table.seen_by(Who::Friend).line_for({Play::Kind::Show});
        shown = shown.substr(0, shown.rfind(' ') + 1) + net::to_base64("P");
    }
    table.add(Who::Friend, shown);
    CHECK(dynamic_cast<const mukjjippa::Bout&>(*table.seen_by(Who::Me).rounds[0])
              .played()
              .turns.empty());
}

TEST_CASE("a false call loses the duel once the code is shown") {
    TwoLogs table("baseball 3");
    table.play(Who::Me, hiding("123"));
    table.play(Who::Friend, hiding("456"));
    table.add(Who::Me, "m 456");
    table.add(Who::Friend, "x 0s0b");
    table.add(Who::Friend, "m 123");
    table.add(Who::Me, "x 3s0b");
    CHECK(table.outcome() == Outcome::Lost);
    table.play(Who::Friend, {Play::Kind::Show});
    CHECK(table.outcome() == Outcome::Won);
}

TEST_CASE("a race goes to fewer guesses, then to the first, and never to false colours") {
    TwoLogs table("wordle en");
    const std::string answer =
        dynamic_cast<const wordle::Race&>(*table.seen_by(Who::Me).rounds[0]).answer.text();
    const bool lies = GENERATE(false, true);
    table.play(Who::Friend, hiding(lies ? "qajaq" : answer.c_str(), "22222"));
    CHECK(table.outcome() == Outcome::Unfinished);
    CHECK(!table.seen_by(Who::Friend).rounds[0]->owed({}));
    table.play(Who::Me, hiding(answer.c_str(), "22222"));
    table.play(Who::Friend, {Play::Kind::Show});
    CHECK(table.outcome() == (lies ? Outcome::Won : Outcome::Lost));
}

}  // namespace madang::live
