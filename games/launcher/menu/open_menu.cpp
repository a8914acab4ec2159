#include "games/launcher/menu/open_menu.hpp"

#include "games/launcher/settings/settings_screen.hpp"
#include "games/launcher/statistics/statistics_screen.hpp"

namespace madang::launcher {

MenuScreen& open_menu(Context& context, const GameModules& games) {
    const auto statistics = [&] { context.scenes.open<StatisticsScreen>(context, games); };
    const auto settings = [&] { context.scenes.open<SettingsScreen>(context, games); };
    auto menu = std::make_unique<MenuScreen>(
        context, games,
        std::vector<MenuLink>{{"statistics", {"Statistics", "통계"}, statistics},
                              {"settings", {"Settings", "설정"}, settings}});
    MenuScreen& opened = *menu;
    context.scenes.push(std::move(menu));
    return opened;
}

}  // namespace madang::launcher
