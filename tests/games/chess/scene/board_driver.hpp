// Points at the squares of whichever screen has the "board" control.
#pragma once

#include "games/chess/notation/symbols.hpp"
#include "games/chess/scene/board/board_grid.hpp"
#include "tests/support/stage/stage.hpp"

namespace madang::chess {

struct BoardStage : testing::Stage {
    using Stage::Stage;

    [[nodiscard]] Vec2 at(std::string_view square) {
        return BoardGrid{rect_of("board"), bottom}.rect(parse_square(square).value()).center();
    }

    // Squares separated by spaces: "e2 e4".
    void click_squares(std::string_view squares) {
        for (std::size_t i = 0; i < squares.size(); i += 3) click_at(at(squares.substr(i, 2)));
    }

    void press_times(madang::Key key, int times) {
        for (int i = 0; i < times; ++i) press(key);
    }

    Color bottom = Color::White;
};

}  // namespace madang::chess
