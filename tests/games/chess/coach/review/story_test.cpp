#include "games/chess/coach/review/story.hpp"

#include "games/chess/notation/pgn_reader.hpp"
#include "games/chess/rules/movegen.hpp"
#include "tests/games/chess/coach/review/hasty_engine.hpp"
#include "tests/support/catch.hpp"

namespace madang::chess {
namespace {

StoryRequest request_for(const GameTree& game, Color side, int rating = 1200,
                         Language language = Language::English) {
    HastyEngine engine;
    return story_request(game, review_game(game, engine).value(), side, true, rating, language);
}

// White is given a bishop, and then gives the queen.
GameTree thrown_away() {
    return parse_pgn(
               "1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. d3 Ba3 5. Nxa3 h6 6. Qd2 d6 7. Qg5 hxg5 8. Bxg5 "
               "Qe7 0-1")
        .value();
}

TEST_CASE("a story has a summary, the turning point and a good move") {
    const Story story = story_of(request_for(thrown_away(), Color::White));
    CHECK_THAT(story.summary,
               StartsWith("You had a winning game at one point, but 7. Qg5 turned it"));
    REQUIRE(story.moments.size() >= 3);
    CHECK(story.moments.size() <= 5);
    CHECK(std::ranges::is_sorted(story.moments, {}, &Moment::place));

    REQUIRE(std::ranges::count(story.moments, 9U, &Moment::place) == 1);
    const Moment& find = *std::ranges::find(story.moments, 9U, &Moment::place);
    CHECK(find.title == "5. Nxa3 takes the chance");
    CHECK(find.sentence == "You found 5. Nxa3, which wins Black's bishop on a3.");
    CHECK(find.share > 15);

    REQUIRE(std::ranges::count(story.moments, 13U, &Moment::place) == 1);
    const Moment& turn = *std::ranges::find(story.moments, 13U, &Moment::place);
    CHECK(turn.turning_point);
    CHECK(turn.title == "7. Qg5 loses your queen");
    CHECK_THAT(turn.sentence, StartsWith("Your queen on g5 is left hanging. Black can"));
    CHECK(turn.advice == "Before you let go of a piece, see what attacks its new square.");
    CHECK(turn.line.at(0) == Move(Square::H6, Square::G5));
    CHECK(turn.marks.at(0).kind == Moment::Mark::Kind::Threat);
    CHECK(std::ranges::count(story.moments, true, &Moment::turning_point) == 1);
}

TEST_CASE("a player who was let off is not said to have stayed in the game") {
    const GameTree game = parse_pgn("1. f3 e5 2. g4 Qe7 3. Bg2 Qd8 4. Bf1 Qh4# 0-1").value();
    CHECK_THAT(story_of(request_for(game, Color::White)).summary,
               StartsWith("You had been in trouble before, but 4. Bf1 lost it"));
}

TEST_CASE("stronger players find a combination more often") {
    const GameTree game =
        parse_pgn(R"([FEN "3q2k1/pp3ppp/8/8/8/3B4/PP3PPP/3R2K1 w - - 0 25"] 25. a3 g6 *)").value();
    const auto share = [&](int rating) {
        const Moment moment = story_of(request_for(game, Color::White, rating)).moments.at(0);
        CHECK(moment.best == Move(Square::D3, Square::H7));
        return moment.share;
    };
    CHECK(share(2200) > share(800) + 20);
}

TEST_CASE("a story waits for the review's gaps to close") {
    StoryRequest request = request_for(thrown_away(), Color::Black);
    request.review.positions[3].reset();
    CHECK(story_of(request).summary.empty());
    CHECK(story_of(request_for(GameTree(), Color::White)).moments.empty());
}

TEST_CASE("every moment of a random game can be shown, and told in the window's Korean") {
    Random random(GENERATE(4U, 5U));
    Game game;
    while (!game.is_over() && game.moves().size() < 50) {
        const MoveList moves = legal_moves(game.position());
        game.play(moves[random.next() % moves.size()]);
    }
    const StoryRequest request =
        request_for(GameTree(game), Color::Black, 400, Language(Language::Korean).in_window());
    const auto story =
        from_bytes<Story>(to_bytes(story_of(from_bytes<StoryRequest>(to_bytes(request)))));
    CHECK(story.summary.ends_with("요."));
    CHECK(story.moments.size() >= 3);
    for (const Moment& moment : story.moments) {
        CHECK(moment.title.ends_with("요"));
        CHECK(moment.sentence.ends_with("요."));
        CHECK(moment.advice.ends_with("요."));
        CHECK_FALSE(moment.marks.empty());
        Position position = moment.from;
        for (const Move move : moment.line) {
            REQUIRE(is_legal(position, move));
            position.play(move);
        }
    }
}

}  // namespace
}  // namespace madang::chess
