// The bar beside the board: White's share of it is White's winning chances.
#pragma once

#include "engine/ui/ui.hpp"
#include "games/chess/ai/score.hpp"
#include "games/chess/rules/types.hpp"

namespace madang::chess {

class EvalBar {
public:
    // `score` is White's. Without one the bar stays where it is.
    void draw(Ui& ui, Rect rect, std::optional<ai::Score> score, Color bottom);

private:
    float from_ = 0.5F;
    float to_ = 0.5F;
    Tween slide_;
};

}  // namespace madang::chess
