#include <filesystem>

#include "engine/ui/screen.hpp"
#include "games/chess/notation/fen.hpp"
#include "games/chess/scene/files/chess_files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/stage/stage.hpp"

using namespace madang;
using namespace madang::testing;

namespace {

constexpr std::string_view kThreeGames = R"([White "Réti"] [Black "Tartakower"] [Date "1910.??.??"]
1. e4 c6 1-0
[White "김민준"] [Black "Carlsen, M/"] [Event "Seoul"]
1. d4 d5 1/2-1/2
[White "Careless"]
1. e5 *
)";

// Stands in for the play scene.
class Host final : public Screen {
public:
    explicit Host(Context& context)
        : Screen(context),
          files(context, {.on_position = [this](const chess::Position& p) { fen = to_fen(p); },
                          .on_game = [this](chess::GameTree read) { game = std::move(read); }}) {}

    std::string fen;
    std::optional<chess::GameTree> game;
    chess::ChessFiles files;

private:
    void draw(Ui& /*ui*/) override {}
    void on_paste(const std::string& text) override { files.paste(text); }
    void on_drop(const std::string& path) override { files.open_path(path); }
};

struct Desk {
    explicit Desk(Language language = Language::English) : stage({.language = language}) {
        auto scene = std::make_unique<Host>(stage.context());
        host = scene.get();
        stage.open(std::move(scene));
    }

    void drop(std::string_view name, std::string_view text) {
        stage.drop_file(folder.write(name, text));
        stage.settle();
    }

    TempFolder folder;
    Stage stage;
    Host* host = nullptr;
};

}  // namespace

TEST_CASE_METHOD(Desk, "a pasted FEN is a position and a pasted PGN a game") {
    stage.paste(" 7k/8/8/8/8/8/8/KQ6 w\r\n");
    stage.settle();
    CHECK(host->fen == "7k/8/8/8/8/8/8/KQ6 w - - 0 1");
    stage.paste("1. e4 e5");
    stage.settle();
    CHECK(host->game.value().main_line().size() == 2);
    CHECK(stage.depth() == 1);
}

TEST_CASE_METHOD(Desk, "what cannot be opened says why") {
    drop("zh.pgn", "[Variant \"Crazyhouse\"]\n1. e4 *");
    CHECK(stage.shows("Crazyhouse"));
    stage.click("ok");
    stage.drop_file(folder.path("gone.pgn"));
    stage.settle();
    CHECK(stage.shows("gone.pgn"));
    CHECK_FALSE(host->game);
}

TEST_CASE_METHOD(Desk, "a file of many games is searched by keys") {
    drop("many.pgn", kThreeGames);
    CHECK(stage.shows("3 games"));
    stage.press(Key::Down);
    stage.type("caro RETI");
    CHECK(stage.shows("1 of 3 games"));
    stage.type("\n");
    CHECK(host->game.value().tag("Black") == "Tartakower");
    CHECK(stage.depth() == 1);
}

TEST_CASE_METHOD(Desk, "a bad game is listed with its fault, and the others open by mouse") {
    drop("many.pgn", kThreeGames);
    stage.click("errors");
    CHECK(stage.shows("Game 3, line 6, move 1. e5"));
    stage.click("errors");
    stage.click("games.1");
    CHECK(host->game.value().tag("White") == "김민준");
}

TEST_CASE_METHOD(Desk, "a long file arrives whole, in batches") {
    std::string text;
    for (int round = 1; round <= 1001; ++round)
        text += fmt::format("[Round \"r{}.\"] e4 *\n", round);
    drop("long.pgn", text);
    CHECK(stage.shows("1,001 games"));
    stage.type("r1001.\n");
    CHECK(host->game.value().tag("Round") == "r1001.");
}

TEST_CASE_METHOD(Desk, "the Open dialog walks folders and names a missing file") {
    std::filesystem::create_directory(folder.path("대회"));
    folder.write("대회/one.PGN", "1. c4 *");
    folder.write("photo.png", "");
    host->files.open_dialog();
    stage.settle();
    stage.type(folder.path() + "\nnope.pgn\n");
    CHECK(stage.shows("does not exist"));
    CHECK_FALSE(stage.shows("photo.png"));
    stage.click("files.0");
    stage.click("files.0");
    stage.settle();
    CHECK(host->game.value().main_line().size() == 1);
}

TEST_CASE_METHOD(Desk, "Save asks before it overwrites, and reports a failure") {
    drop("game.pgn", "1. e4 *");
    host->files.save(*host->game);
    stage.settle();
    stage.type("\n");
    stage.click("cancel");
    CHECK(read_file(folder.path("game.pgn")) == "1. e4 *");
    stage.click("accept");
    stage.click("confirm");
    CHECK_THAT(read_file(folder.path("game.pgn")), StartsWith("[Event "));
    CHECK(stage.depth() == 1);

    host->files.save(chess::Position());
    stage.settle();
    stage.type("no/such/folder\n");
    CHECK(stage.depth() == 2);
    stage.ctrl('a');
    stage.type("start\n");
    CHECK(read_file(folder.path("start.fen")) == std::string(chess::kStartFen) + '\n');
}

TEST_CASE("the file dialogs fit every window in both languages") {
    Desk desk(GENERATE(Language::English, Language::Korean));
    desk.drop("many.pgn", kThreeGames);
    CHECK(desk.stage.layout_faults() == "");
    desk.stage.click("games.1");
    desk.host->files.save(*desk.host->game);
    desk.stage.settle();
    CHECK(desk.stage.shows("김민준-Carlsen-M.pgn"));
    CHECK(desk.stage.layout_faults() == "");
}
