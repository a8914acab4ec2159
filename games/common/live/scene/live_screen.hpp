// A live game's screen: the friend along the top, the game's board, and under it the game's keys or
// the ending.
#pragma once

#include "games/common/live/scene/company.hpp"
#include "games/common/live/scene/host.hpp"
#include "games/common/scene/game_screen.hpp"

namespace madang::live {

class LiveScreen : public GameScreen {
public:
    LiveScreen(Context& context, const GameModule& game, std::shared_ptr<Table> table);

    [[nodiscard]] bool shows_ended_game() const final { return was_over_; }

protected:
    // The first round that is shown, or a rematch, has begun.
    virtual void on_deal() = 0;
    // Anything may have been played. Returns how long it takes to show.
    virtual Duration on_play() = 0;
    virtual void draw_board(Ui& ui, Rect area) = 0;
    virtual void draw_deck(Ui& ui, Rect area) = 0;
    [[nodiscard]] virtual float deck_height(const Ui& ui, Rect area) const = 0;
    // What is to happen next, in a few words.
    [[nodiscard]] virtual std::string prompt() const = 0;
    // Once the player has no more to do: a sentence to go under the result.
    [[nodiscard]] virtual std::optional<std::string> ending() const = 0;

    // Shows it at once. False if the table refuses it.
    bool play(const Play& play);
    void on_update() override;

    [[nodiscard]] Table& table() const { return company_.table(); }
    [[nodiscard]] const Company& company() const { return company_; }

private:
    void declare_commands(Ui& ui) final;
    Header header() final;
    void draw_main(Ui& ui, Rect area) final;
    void draw_strip(Ui& ui, Rect strip);
    void draw_ending(Ui& ui, Rect deck);
    [[nodiscard]] std::string headline() const;
    [[nodiscard]] std::string detail() const;
    void review();

    const GameModule& game_;
    Company company_;
    int round_number_ = -1;
    bool was_over_ = false;
    bool was_done_ = false;
    bool is_saved_ = false;
    Tween finale_;
    Tween confetti_;
};

// For Host::open.
template <class Kind>
Opened open_screen(Context& context, const GameModule& game, const std::shared_ptr<Table>& table) {
    auto screen = std::make_unique<Kind>(context, game, table);
    screen->update();
    return screen;
}

}  // namespace madang::live
