// The base of chess's screens. The shell lives for as long as one of them does.
#pragma once

#include "games/chess/scene/shell/shell.hpp"
#include "games/common/scene/game_screen.hpp"

namespace madang::chess {

class ChessScreen : public GameScreen {
public:
    explicit ChessScreen(Shell& shell);
    ~ChessScreen() override;

    // What is to open over it must wait until it is on the stack.
    void greet(Action greeting) { after(0ms, std::move(greeting)); }
    void open_file(const std::string& path, const std::string& encoding = {});

protected:
    [[nodiscard]] Shell& shell() const { return *shell_; }
    // A screen that speaks of its board asks this before each frame, however the position came
    // there. If it would help an unfinished game, the screen is covered while the player is asked.
    // Should they decline, it closes, unless it can step back.
    [[nodiscard]] bool may_show(const EngineLook& look,
                                const std::function<bool()>& step_back = {}) {
        return shell_->may_show(*this, look, step_back);
    }
    // For the header.
    [[nodiscard]] Tabs tab_bar(ChessTab selected) const;

    // Ctrl+N and Ctrl+O. A screen that would also list one declares it again.
    void declare_commands(Ui& ui) override;
    UiCommand& new_game_command(Ui& ui);
    UiCommand& open_command(Ui& ui);
    UiCommand& find_games_command(Ui& ui, const Position& position);

    void on_paste(const std::string& text) override { shell_->files().paste(text); }
    void on_drop(const std::string& path) override { open_file(path); }

private:
    std::shared_ptr<Shell> shell_;
};

}  // namespace madang::chess
