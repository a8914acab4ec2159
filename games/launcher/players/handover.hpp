// Giving the window to another player. A screen only asks: whoever runs the frames finds the
// request on top of the stack, drops all that it holds for the old player, and carries it out.
#pragma once

#include "engine/app/scene.hpp"
#include "games/common/session/household.hpp"

namespace madang {
class App;
struct Context;
}  // namespace madang

namespace madang::launcher {

inline constexpr Phrase kAddPlayer{"Add a player", "사람 추가"};

struct Handover {
    std::filesystem::path to;
    // The old player's games are deleted.
    bool removes = false;
    // For the router to open, once the window is the new player's.
    std::string place{};
};

// It refuses, and says why, while the old player has moves that are not saved.
void ask_for_handover(Context& context, Handover handover);
// The same, to one who is added to the household for it.
void hand_to_newcomer(Context& context, const Persona& persona, std::string place = {});
[[nodiscard]] std::optional<Handover> wanted_handover(const Context& context);
// Closes every scene, and puts the new player's store and settings in the old one's place.
void hand_over(App& app, const Handover& handover);

}  // namespace madang::launcher
