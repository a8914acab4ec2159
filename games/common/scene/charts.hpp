// Figures and charts for statistics. Each cuts its height off the top of `flow`.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/ui/ui.hpp"

namespace madang {

struct Figure {
    std::string value;
    std::string label;
};

// Numbers of one size, each over its label: side by side, or in rows if they are too long.
void figure_row(Ui& ui, Rect& flow, const std::vector<Figure>& figures);

struct BarPart {
    float amount = 0;
    Color color;
};

struct Bar {
    std::string label;
    // Stacked from the left.
    std::vector<BarPart> parts;
    std::string value;
};

// One bar that its parts fill.
void stacked_bar(Ui& ui, Rect rect, std::vector<BarPart> parts);
// For won, drawn and lost, as this player can tell them apart.
std::array<Color, 3> result_colors(const Ui& ui);

// A row for each bar. A full bar is `full`, or else the longest one.
void bar_chart(Ui& ui, Rect& flow, const std::vector<Bar>& bars, float full = 0);

struct LegendEntry {
    std::string label;
    Color color;
};

void legend(Ui& ui, Rect& flow, const std::vector<LegendEntry>& entries);

// The values from left to right, over a round scale that just holds them and ends by `ceiling`.
void line_chart(Ui& ui, Rect& flow, std::span<const float> values, Color color, float height,
                std::optional<float> ceiling = {});

}  // namespace madang
