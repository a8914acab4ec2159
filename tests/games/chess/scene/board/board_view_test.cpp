#include "games/chess/scene/board/board_view.hpp"

#include "engine/ui/screen.hpp"
#include "games/chess/notation/fen.hpp"
#include "games/chess/notation/san.hpp"
#include "games/chess/scene/board/move_box.hpp"
#include "games/chess/text/wording.hpp"
#include "tests/games/chess/scene/board_driver.hpp"
#include "tests/support/catch.hpp"

namespace madang::chess {
namespace {

using enum madang::Key;

struct BareBoard final : Screen {
    BareBoard(Context& context, std::string_view fen)
        : Screen(context),
          position(parse_fen(fen).value()),
          view(context, {.on_move = [this](Move move) { play(move); },
                         .on_edit = [this](const Board& board) { edited = board; }}) {}

    void play(Move move) {
        played += (played.empty() ? "" : " ") + to_san(position, move);
        position.play(move);
    }

    void draw(Ui& ui) override {
        edited ? view.show_for_editing(*edited, brush) : view.show(position, {}, movable);
        view.draw(ui, {20, 20, 480, 480});
        box.draw(ui, {20, 510, 480, 40}, view);
    }

    Position position;
    BoardView view;
    MoveBox box;
    Movable movable = Movable::SideToMove;
    std::optional<Board> edited;
    std::optional<Piece> brush;
    std::string played;
};

struct Fixture : BoardStage {
    explicit Fixture(std::string_view fen = kStartFen) {
        auto scene = std::make_unique<BareBoard>(context(), fen);
        board = scene.get();
        open(std::move(scene));
    }

    BareBoard* board;
};

BoardChange change_after(std::string_view fen, std::string_view san, bool backwards = false) {
    const Position before = parse_fen(fen).value();
    const Board after = before.after(parse_move(before, san).value()).board();
    return backwards ? compare_boards(after, before.board())
                     : compare_boards(before.board(), after);
}

TEST_CASE("comparing boards finds what slides and what fades") {
    using enum Square;
    using Slides = std::vector<Slide>;
    CHECK(change_after("4k3/8/8/8/8/8/8/R3K2R w KQ", "O-O").slides == Slides{{H1, F1}, {E1, G1}});

    const BoardChange en_passant = change_after("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6");
    CHECK(en_passant.slides == Slides{{E5, D6}});
    CHECK(en_passant.vanished == bit(D5));

    const BoardChange unpromotion = change_after("1r5k/P7/8/8/8/8/8/7K w", "axb8=Q", true);
    CHECK(unpromotion.slides == Slides{{B8, A7}});
    CHECK(unpromotion.appeared == bit(B8));
}

TEST_CASE("a move is made by two clicks, a drag, typing or the cursor") {
    Fixture stage;
    stage.click_squares("d2 e2 e4");
    stage.drag(stage.at("e7"), stage.at("e5"));
    stage.type("nf3\n");
    stage.tab_to("board");
    stage.press_times(Up, 7);
    stage.press_times(Left, 3);
    stage.press(Enter);
    stage.press_times(Down, 2);
    stage.press(Right);
    stage.press(Space);
    CHECK(stage.board->played == "e4 e5 Nf3 Nc6");
}

TEST_CASE("a flipped board takes the same moves") {
    Fixture stage;
    stage.board->view.flip();
    stage.bottom = Color::Black;
    stage.click_squares("g1 f3");
    CHECK(stage.board->played == "Nf3");
}

TEST_CASE("a piece is put back by a second click, off the board, or by the right button") {
    Fixture stage;
    stage.click_squares("e2 e2 e4");
    stage.drag(stage.at("e2"), {700, 300});
    stage.click_squares("e4");
    stage.mouse_down(stage.at("e2"));
    stage.mouse_move(stage.at("e4"));
    stage.click_at(stage.at("e4"), MouseButton::Right);
    stage.mouse_up(stage.at("e4"));
    CHECK(stage.board->played.empty());
    CHECK(stage.toast().empty());
}

TEST_CASE("a refused move gives its reason") {
    Fixture stage;
    const auto reason = [](Refusal::Kind kind, Square from, Square to, PieceType piece) {
        return describe(Refusal{kind, from, to, piece}, Language::English);
    };
    stage.type("Nf3\na6\n");
    stage.click_squares("f2 f4");
    CHECK(stage.toast() == reason(Refusal::Kind::Blocked, Square::F2, Square::F4, PieceType::Pawn));
    stage.click_squares("e7");
    CHECK(stage.toast() ==
          reason(Refusal::Kind::OpponentsPiece, Square::E7, Square::E7, PieceType::Pawn));
    stage.type("e5\ne4\n");
    CHECK(stage.board->played == "Nf3 a6 e4");
}

TEST_CASE("the king castles by stepping two squares or onto its rook") {
    Fixture stage("r3k2r/8/8/8/8/8/8/R3K2R w KQkq");
    stage.click_squares("e1 g1 e8 a8");
    CHECK(stage.board->played == "O-O O-O-O");
}

TEST_CASE("a double tap on the last rank makes a queen") {
    Fixture stage("1r5k/P7/8/8/8/8/8/7K w");
    const Vec2 last_rank = stage.at("b8");
    for (const Vec2 point : {stage.at("a7"), last_rank, last_rank}) stage.tap_at(point);
    CHECK(stage.board->played == "axb8=Q+");
}

TEST_CASE("a promotion waits for the choice of piece") {
    Fixture stage("1r5k/P7/8/8/8/8/8/7K w");
    stage.click_squares("a7 b8");
    SECTION("cancelled") {
        stage.press(Escape);
        CHECK(stage.board->played.empty());
    }
    SECTION("by mouse") {
        stage.click("promote.N");
        CHECK(stage.board->played == "axb8=N");
    }
    SECTION("typed") {
        stage.press(Escape);
        stage.type("a8\nr");
        CHECK(stage.board->played == "a8=R");
    }
    SECTION("overtaken by the end of the game") {
        stage.board->movable = Movable::Nobody;
        stage.settle();
    }
    CHECK(stage.depth() == 1);
}

TEST_CASE("a premove is played only if the reply leaves it legal") {
    Fixture stage("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq");
    stage.board->movable = Movable::White;
    stage.click_squares("e4 d5");
    const auto after = [&](std::string_view reply) {
        const Position& position = stage.board->position;
        return stage.board->view.take_premove(position.after(parse_move(position, reply).value()));
    };
    CHECK(stage.board->played.empty());
    SECTION("legal") {
        CHECK(after("d5") == Move(Square::E4, Square::D5));
    }
    SECTION("illegal") {
        CHECK_FALSE(after("e5"));
    }
    CHECK_FALSE(after("d5"));
}

TEST_CASE("drawing a shape twice rubs it out, and another colour replaces it") {
    Sketch sketch;
    const auto draw = [&](Modifiers modifiers) {
        sketch.begin(Square::E2, modifiers);
        sketch.stretch_to(Square::E4);
        sketch.finish();
    };
    draw({});
    draw({.shift = true});
    CHECK(sketch.shapes() == std::vector<Shape>{{Square::E2, Square::E4, kRedMark}});
    draw({.shift = true});
    CHECK(sketch.shapes().empty());
}

TEST_CASE("while editing, any piece goes anywhere") {
    Fixture stage;
    stage.board->edited = Position().board();
    stage.step();
    stage.drag(stage.at("a1"), stage.at("e7"));
    stage.drag(stage.at("b1"), {700, 300});
    stage.click_at(stage.at("c1"), MouseButton::Right);
    stage.board->brush = Piece::BlackQueen;
    stage.step();
    stage.click_squares("d4 d5 d5");
    CHECK(to_fen(Setup{.board = *stage.board->edited}) ==
          "rnbqkbnr/ppppRppp/8/8/3q4/8/PPPPPPPP/3QKBNR w - - 0 1");
}

}  // namespace
}  // namespace madang::chess
