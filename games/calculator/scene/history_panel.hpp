#pragma once

#include "engine/ui/scroll_view.hpp"
#include "games/calculator/session/session.hpp"

namespace madang::calculator {

class HistoryPanel {
public:
    static constexpr Phrase kTitle{"History", "기록"};

    void draw(Ui& ui, Rect area, const std::vector<Entry>& entries,
              const std::function<void(GameId)>& on_recall);
    void show_newest() { list_.select(0); }

private:
    ListView list_;
};

}  // namespace madang::calculator
