// Finds what changed between frames: the window is a grid of cells, each with a hash of the
// commands that touch it. Scenes never say what is dirty, so they cannot get it wrong.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/gfx/draw_list.hpp"

namespace madang {

class DamageTracker {
public:
    // The areas, none overlapping, in which `frame` differs from the one given before.
    std::vector<PixelRect> compare(const DrawList& frame);
    // Makes the next frame differ everywhere.
    void forget() { cells_.clear(); }

private:
    std::vector<std::uint64_t> cells_;
    PixelRect window_;
};

}  // namespace madang
