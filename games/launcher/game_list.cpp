#include "games/launcher/game_list.hpp"

#include "games/baseball/module.hpp"
#include "games/calculator/module.hpp"
#include "games/chess/module.hpp"
#include "games/mukjjippa/module.hpp"
#include "games/wordle/module.hpp"

namespace madang::launcher {

GameModules all_games() {
    GameModules games;
    games.push_back(wordle::make_module());
    games.push_back(chess::make_module());
    games.push_back(baseball::make_module());
    games.push_back(mukjjippa::make_module());
    games.push_back(calculator::make_module());
    return games;
}

}  // namespace madang::launcher
