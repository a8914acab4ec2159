#include "games/common/scene/charts.hpp"

#include <fmt/ranges.h>
#include <numeric>

#include "engine/ui/widgets.hpp"

namespace madang {
namespace {

float total(const Bar& bar) {
    return std::accumulate(bar.parts.begin(), bar.parts.end(), 0.F,
                           [](float sum, BarPart part) { return sum + part.amount; });
}

void draw_bar(Ui& ui, Rect track, const Bar& bar, float full) {
    const float radius = track.h / 2;
    ui.canvas.fill(track, ui.theme.sunken, radius);
    if (total(bar) <= 0) return;
    track.w = std::max(track.h, track.w * std::min(1.F, total(bar) / full));
    Rect rest = track;
    for (const BarPart part : bar.parts) {
        const auto clip = ui.canvas.clipped(rest.cut_left(track.w * part.amount / total(bar)));
        ui.canvas.fill(track, part.color, radius);
    }
}

constexpr int kSteps = 4;

struct Scale {
    float bottom = 0;
    float step = 1;
};

Scale scale_for(std::span<const float> values, std::optional<float> ceiling) {
    const auto [least, most] = std::ranges::minmax(values);
    Scale scale;
    for (const float step : {1.F, 2.F, 5.F, 10.F, 25.F, 50.F, 100.F, 200.F, 500.F, 1000.F}) {
        scale = {step * std::floor(least / step), step};
        if (scale.bottom + step * kSteps >= most) break;
    }
    if (ceiling) scale.bottom = std::min(scale.bottom, *ceiling - scale.step * kSteps);
    return scale;
}

}  // namespace

void figure_row(Ui& ui, Rect& flow, const std::vector<Figure>& figures) {
    constexpr float kLeastSize = 18;
    const auto count = static_cast<int>(figures.size());
    TextStyle number{
        .size = 30, .weight = Weight::Bold, .align = Align::Center, .fit = Fit::Shrink};
    float widest = 1;
    for (const Figure& figure : figures)
        widest = std::max(widest, ui.canvas.text_width(figure.value, number));
    const auto fitting_size = [&](int columns) {
        return std::floor(number.size * flow.column(0, columns, 20).w / widest);
    };
    int columns = count;
    while (columns > 2 && fitting_size(columns) < kLeastSize) columns = (columns + 1) / 2;
    const bool crowded = flow.column(0, columns, 8).w < 76;
    number.size = std::min(crowded ? 24.F : 30.F, fitting_size(columns));
    const TextStyle label{
        .size = crowded ? 12.F : 13.F, .color = ui.theme.soft_ink, .align = Align::Center};
    float tallest = 0;
    for (int i = 0; i < count; ++i) {
        Rect cell = flow.column(i % columns, columns, crowded ? 4 : 8);
        const Rect value = cell.cut_top(42, 2);
        const auto spoken = ui.canvas.read_as(value, figures[i].label + ": " + figures[i].value);
        ui.canvas.text(value, figures[i].value, number);
        tallest = std::max(tallest, ui.canvas.paragraph(cell, figures[i].label, label));
        if (i + 1 == count || (i + 1) % columns == 0)
            flow.cut_top(45 + std::round(std::exchange(tallest, 0)), i + 1 == count ? 16 : 4);
    }
}

void stacked_bar(Ui& ui, Rect rect, std::vector<BarPart> parts) {
    const Bar bar{.parts = std::move(parts)};
    draw_bar(ui, rect, bar, total(bar));
}

std::array<Color, 3> result_colors(const Ui& ui) {
    if (ui.context.settings.color_blind) return {rgb(0x85C0F9), ui.theme.soft_ink, rgb(0xF5793A)};
    return {ui.theme.good, ui.theme.soft_ink, ui.theme.danger};
}

void bar_chart(Ui& ui, Rect& flow, const std::vector<Bar>& bars, float full) {
    const TextStyle label{.size = 14, .color = ui.theme.soft_ink};
    const TextStyle value{.size = 14, .weight = Weight::Semibold, .align = Align::Right};
    float label_width = 0;
    float value_width = 0;
    float longest = 0;
    for (const Bar& bar : bars) {
        label_width = std::max(label_width, ui.canvas.text_width(bar.label, label));
        value_width = std::max(value_width, ui.canvas.text_width(bar.value, value));
        longest = std::max(longest, total(bar));
    }
    for (const Bar& bar : bars) {
        Rect row = flow.cut_top(28);
        const auto spoken = ui.canvas.read_as(row, bar.label + ": " + bar.value);
        ui.canvas.text(row.cut_left(label_width, 12), bar.label, label);
        ui.canvas.text(row.cut_right(value_width, 12), bar.value, value);
        draw_bar(ui, row.centered(row.w, 10), bar, full > 0 ? full : longest);
    }
    flow.cut_top(12);
}

void legend(Ui& ui, Rect& flow, const std::vector<LegendEntry>& entries) {
    Rect row = flow.cut_top(20, 4);
    for (const LegendEntry& entry : entries) {
        if (18 + ui.canvas.text_width(entry.label, {.size = 13}) > row.w) row = flow.cut_top(20, 4);
        ui.canvas.fill(row.cut_left(12, 6).centered(12, 12), entry.color, 3);
        const Rect used =
            ui.canvas.text(row, entry.label, {.size = 13, .color = ui.theme.soft_ink});
        row.cut_left(used.w, 16);
    }
    flow.cut_top(8);
}

void line_chart(Ui& ui, Rect& flow, std::span<const float> values, Color color, float height,
                std::optional<float> ceiling) {
    constexpr std::size_t kMostDots = 60;
    Rect plot = flow.cut_top(height, 12).inset(0, 8);
    const Rect axis = plot.cut_left(28, 8);
    if (values.empty()) return;
    const Scale scale = scale_for(values, ceiling);
    const auto spoken =
        ui.canvas.read_as(plot, ui.listening() ? fmt::format("{:g}", fmt::join(values, ", ")) : "");
    const auto y_of = [&](float value) {
        return plot.bottom() - plot.h * (value - scale.bottom) / (scale.step * kSteps);
    };
    for (int i = 0; i <= kSteps; ++i) {
        const float value = scale.bottom + scale.step * static_cast<float>(i);
        divider(ui, {plot.x, y_of(value), plot.w, 0});
        ui.canvas.text(
            {axis.x, y_of(value) - 8, axis.w, 16}, std::to_string(static_cast<int>(value)),
            {.size = 12, .color = ui.theme.soft_ink, .align = Align::Right, .fit = Fit::Shrink});
    }
    std::vector<Vec2> points;
    const auto count = static_cast<int>(values.size());
    points.reserve(values.size());
    for (int i = 0; i < count; ++i) {
        points.push_back({plot.column(i, count).center().x, y_of(values[i])});
    }
    ui.canvas.polyline(points, color, 2.5F);
    if (points.size() > kMostDots) return;
    for (const Vec2 point : points) ui.canvas.circle(point, 4, color);
}

}  // namespace madang
