#include "games/mukjjippa/scene/bout_screen.hpp"

#include "games/common/live/scene/live_screen.hpp"
#include "games/common/scene/sounds.hpp"
#include "games/mukjjippa/live/bout.hpp"
#include "games/mukjjippa/scene/arena.hpp"
#include "games/mukjjippa/scene/commentary.hpp"
#include "games/mukjjippa/scene/hand_cards.hpp"
#include "games/mukjjippa/scene/help.hpp"
#include "games/mukjjippa/text/wording.hpp"

namespace madang::mukjjippa {
namespace {

using live::Who;

constexpr Duration kLiveBeat = 220ms;

class BoutScreen final : public live::LiveScreen {
public:
    using LiveScreen::LiveScreen;

private:
    [[nodiscard]] const Bout& bout() const { return static_cast<const Bout&>(*table().round()); }

    void on_deal() override {
        shown_ = table_of(bout().played());
        show_choices();
    }

    // Both hands are known by now, and open when the chant ends.
    Duration on_play() override {
        if (shown_.turn_count == bout().played().turns.size()) {
            bout().was_left() ? on_deal() : show_choices();
        } else if (!shown_.chant) {
            shown_.chant = {context().clock.now(), context().motion(kLiveBeat)};
            if (shown_.phase == Phase::Opening) {
                shown_.match_winner.reset();
                shown_.last_turn.reset();
            }
        }
        return context().motion(Chant::kCalls * kLiveBeat);
    }

    void on_update() override {
        LiveScreen::on_update();
        if (!shown_.chant || context().clock.now() < shown_.chant->end()) return;
        const Phase before = shown_.phase;
        on_deal();
        shown_.phase_before = before;
        shown_.change = context().tween(260ms);
        context().audio.play(shown_.phase == before ? sound::kMove : sound::kCall);
        context().announce(report(shown_, context().language()));
    }

    void show_choices() {
        // Of the friend's, only that there is one.
        shown_.held = {bout().my_choice(),
                       bout().has_chosen(Who::Friend) ? std::optional(Hand::Rock) : std::nullopt};
    }

    [[nodiscard]] std::string prompt() const override {
        if (shown_.series_winner) return series_name(shown_.setup.matches, context().language());
        if (shown_.held_by(Side::Computer)) return tr({"Has chosen", "골랐어요"});
        return tr({"Choosing…", "고르는 중…"});
    }

    [[nodiscard]] std::optional<std::string> ending() const override {
        if (!bout().is_over()) return std::nullopt;
        const Series& series = bout().played().series;
        return score_line(series.wins(Side::Player), series.wins(Side::Computer),
                          context().language(), shown_.setup);
    }

    [[nodiscard]] float deck_height(const Ui& /*ui*/, Rect area) const override {
        return std::clamp(area.h * 0.25F, 142.F, 168.F);
    }

    void draw_board(Ui& ui, Rect area) override {
        if (shown_.chant) ui.keep_moving();
        draw_arena(ui, card(ui, area, 10), shown_);
    }

    void draw_deck(Ui& ui, Rect area) override {
        draw_hand_cards(ui, area.cut_bottom(std::min(area.h, 168.F)), shown_, Side::Player,
                        [this](Hand hand, Side /*side*/) { choose(hand); });
    }

    void draw_help(Ui& ui, Rect& flow) override { draw_rules(ui, flow, rules_in_full_); }

    bool on_key(const KeyPress& press) override {
        const std::optional<int> digit = press.digit();
        const std::optional<Hand> hand =
            digit ? hand_for_key(shown_.phase, *digit) : hand_for_letter(press.letter());
        if (hand && !press.repeat) choose(*hand);
        return hand.has_value();
    }

    // A second tap during the chant would choose blind.
    void choose(Hand hand) {
        if (!shown_.chant && play(Bout::play_of(hand))) context().audio.play(sound::kKey);
    }

    Table shown_;
    bool rules_in_full_ = false;
};

}  // namespace

const live::Host& live_host() {
    static constexpr live::Host kHost{
        .rules = kLiveRules,
        .title = kTitle,
        .choice = {"Best of", "판 수"},
        .option = "--matches",
        .terms =
            [](Language language) {
                return std::vector<live::Terms>{{"1", series_name(1, language)},
                                                {"3", series_name(3, language)},
                                                {"5", series_name(5, language)}};
            },
        .usual = [](const Store& /*store*/, Language /*language*/) { return std::string("3"); },
        .open = live::open_screen<BoutScreen>,
        .gist = {"The hands open once both have chosen.", "둘 다 고르면 동시에 손을 내요."}};
    return kHost;
}

}  // namespace madang::mukjjippa
