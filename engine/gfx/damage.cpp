#include "engine/gfx/damage.hpp"

#include <bit>
#include <functional>
#include <utility>

namespace madang {
namespace {

constexpr int kCell = 32;

std::uint64_t combine(std::uint64_t hash, std::uint64_t value) {
    return (std::rotl(hash, 23) ^ value) * 0x9E3779B97F4A7C15;
}

std::uint64_t hash_of(const DrawCommand& c) {
    std::uint64_t hash = std::hash<std::string>()(c.content);
    const PixelRect shown = c.visible();
    for (const int value :
         {static_cast<int>(c.kind), c.target.x, c.target.y, c.target.w, c.target.h, shown.x,
          shown.y, shown.w, shown.h, std::bit_cast<int>(c.color), c.radius, c.stroke, c.font.pixels,
          static_cast<int>(c.font.weight), int{c.font.tabular}, c.width, c.height, int{c.mirrored},
          int{c.upside_down}}) {
        hash = combine(hash, static_cast<std::uint32_t>(value));
    }
    return hash;
}

// Adds a run of cells, as more of the area above it if they line up.
void add_run(std::vector<PixelRect>& areas, PixelRect run) {
    const auto above = std::ranges::find_if(areas, [&](PixelRect area) {
        return area.x == run.x && area.w == run.w && area.bottom() == run.y;
    });
    if (above == areas.end()) {
        areas.push_back(run);
    } else {
        above->h += run.h;
    }
}

}  // namespace

std::vector<PixelRect> DamageTracker::compare(const DrawList& frame) {
    const PixelRect window{0, 0, frame.width, frame.height};
    const int columns = (frame.width + kCell - 1) / kCell;
    const int rows = (frame.height + kCell - 1) / kCell;
    std::vector<std::uint64_t> cells(static_cast<std::size_t>(columns * rows));
    for (const DrawCommand& command : frame.commands) {
        const std::uint64_t hash = hash_of(command);
        const PixelRect shown = command.visible();
        for (int row = shown.y / kCell; row * kCell < shown.bottom(); ++row) {
            for (int column = shown.x / kCell; column * kCell < shown.right(); ++column) {
                auto& cell = cells[row * columns + column];
                cell = combine(cell, hash);
            }
        }
    }

    cells_.swap(cells);
    if (std::exchange(window_, window) != window || cells.empty()) return {window};
    std::vector<PixelRect> areas;
    for (int row = 0; row < rows; ++row) {
        const auto changed = [&](int column) {
            return column < columns &&
                   cells[row * columns + column] != cells_[row * columns + column];
        };
        for (int column = 0; column < columns; ++column) {
            const int first = column;
            while (changed(column)) ++column;
            const PixelRect run{first * kCell, row * kCell, (column - first) * kCell, kCell};
            if (!run.empty()) add_run(areas, run.overlap(window));
        }
    }
    return areas;
}

}  // namespace madang
