// Says where each new game left the repertoire, however the game reached the store.
#pragma once

#include "engine/ui/ui.hpp"
#include "games/common/figures/upkeep.hpp"

namespace madang::chess {

class LineNews {
public:
    explicit LineNews(Store& store);

    // In each frame. It waits until games have stopped arriving, and the last toast has been read.
    void tell(Ui& ui);

private:
    Store& store_;
    FigureWatch watch_;
    // Places among the store's results.
    std::int64_t told_;
    std::int64_t newest_;
    Instant arrived_;
};

}  // namespace madang::chess
