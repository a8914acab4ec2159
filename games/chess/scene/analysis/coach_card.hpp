// The card that talks: about the current move, or about the puzzle being retried.
#pragma once

#include "engine/ui/ui.hpp"
#include "games/chess/scene/analysis/retry.hpp"

namespace madang::chess {

struct Remark {
    std::optional<Label> badge{};
    std::string title;
    std::string text{};
    // A better line, and the position that it starts from.
    NodeId line_from = kRootNode;
    std::vector<Move> line{};
};

Remark remark_on_move(const Study& study, Language language);
Remark remark_on_retry(const Study& study, const Retry& retry, Language language);

// For a screen reader: a move's label with its reason, and every fault of the game.
std::string spoken_verdict(const Verdict& verdict, Language language);
std::string spoken_faults(const Study& study, Language language);

float coach_card_height(Ui& ui, float width, const Remark& remark);
// With `on_line`, the line is the control "best".
void draw_coach_card(Ui& ui, Rect rect, const Study& study, const Remark& remark, Action on_line);

}  // namespace madang::chess
