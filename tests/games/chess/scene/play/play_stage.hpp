// The chess module on a stage.
#pragma once

#include "games/chess/module.hpp"
#include "games/chess/scene/analysis/analyst.hpp"
#include "games/chess/session/form.hpp"
#include "games/chess/session/help.hpp"
#include "games/chess/session/rating.hpp"
#include "tests/games/chess/scene/board_driver.hpp"

namespace madang::chess {

inline constexpr const char* kFoolsMate = "f3\ne5\ng4\nQh4\n";
inline const testing::OptionValues kTwo{{"--two-players", ""}};

struct PlayStage : BoardStage {
    explicit PlayStage(const testing::OptionValues& options = {},
                       const testing::StageOptions& stage = {})
        : BoardStage(stage) {
        store().set_flag(kLiveSetting, false);
        store().set_setting(kStrengthSetting, "0");
        open(*module, options);
    }

    [[nodiscard]] SavedGame saved() { return latest_match(store()).value(); }
    [[nodiscard]] Match match() { return Form::read(saved()).value(); }
    [[nodiscard]] std::size_t plies() { return saved().moves.size(); }

    // A rated game as White, as another window would store it.
    GameId store_rated(std::vector<std::string> moves,
                       madang::Outcome outcome = madang::Outcome::Unfinished) {
        return store()
            .begin({.kind = kKind,
                    .mode = "rated",
                    .setup = {{"rating", "1500"}, {"side", "white"}},
                    .moves = std::move(moves),
                    .outcome = outcome})
            .id;
    }

    void relaunch() {
        close_all();
        open(*module);
    }

    void choose_from_more(std::string_view id) {
        click("more");
        click(id);
    }

    // Unlike settle(), this lets no more time pass than the computer's pause.
    void await_reply() {
        finish_jobs();
        advance(450ms);
        // One who plays as a person may linger.
        for (int step = 0; step < 60 && match().computers_turn(); ++step) advance(250ms);
    }

    std::unique_ptr<GameModule> module = make_module();
};

}  // namespace madang::chess
