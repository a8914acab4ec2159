// For the friends' screen: the player's tables with whose move it is, and the games to invite to.
// While it lives those tables look for news, once and at each refresh().
#pragma once

#include <set>

#include "games/common/live/scene/host.hpp"

namespace madang::live {

class Lounge {
public:
    Lounge(Context& context, const GameModules& games);

    // Whenever it comes into view.
    void refresh();
    // On each frame, since sync may bring a table.
    void follow_store();
    // Another device has gone further in some game.
    [[nodiscard]] bool awaits_sync() const;
    [[nodiscard]] std::set<std::string> relays() const;
    // "Your move: Chess", or empty.
    [[nodiscard]] std::string summons() const;

    // Each with its heading. The controls are "table.0" and so on, and "live.GAME".
    void draw_tables(Ui& ui, Rect& flow) const;
    void draw_games(Ui& ui, Rect& flow) const;

private:
    void draw_table(Ui& ui, Rect rect, const std::shared_ptr<Table>& held, int index) const;

    Context& context_;
    const GameModules& games_;
    std::vector<std::shared_ptr<Table>> tables_;
    std::int64_t store_place_ = 0;
    Instant next_look_{};
};

}  // namespace madang::live
