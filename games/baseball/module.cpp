#include "games/baseball/module.hpp"

#include "games/baseball/cli/command.hpp"
#include "games/baseball/scene/daily_work.hpp"
#include "games/baseball/scene/duel_screen.hpp"
#include "games/baseball/scene/new_game_dialog.hpp"
#include "games/baseball/scene/overview.hpp"
#include "games/baseball/scene/play_screen.hpp"
#include "games/baseball/text/challenge.hpp"
#include "games/baseball/text/wording.hpp"
#include "games/common/challenge/scene/challenge_dialog.hpp"
#include "games/common/scene/await_asset.hpp"

namespace madang::baseball {
namespace {

Opened open_daily(Context& context) {
    Session session(context.store, context.clock, context.random);
    session.switch_to(Mode::Daily);
    return std::make_unique<PlayScreen>(context, std::move(session));
}

Opened open_challenge(Context& context, const Challenge& challenge) {
    Session session(context.store, context.clock, context.random);
    if (!session.accept(challenge)) return unplayable(context);
    return std::make_unique<PlayScreen>(context, std::move(session));
}

class Module final : public GameModule, public DailyJudge {
public:
    [[nodiscard]] GameInfo info() const override {
        return {.name = all_games().kind,
                .title = kTitle,
                .color = kBaseballBlue,
                .mark = "baseball/ball",
                .short_title = {"Baseball", "숫자 야구"}};
    }

    [[nodiscard]] Command command() const override { return baseball::command(); }

    [[nodiscard]] Opened open(Context& context, const Arguments& arguments) const override {
        const auto options = read_options(arguments, context.language());
        if (!options) return tl::unexpected(options.error());
        Session session(context.store, context.clock, context.random, options->secrets);
        if (options->sets_up_game) {
            session.start({.variant = options->variant});
        } else {
            session.resume();
        }
        return std::make_unique<PlayScreen>(context, std::move(session));
    }

    [[nodiscard]] Opened reopen(Context& context, SavedGame game) const override {
        Session session(context.store, context.clock, context.random);
        if (!session.reopen(std::move(game))) return tl::unexpected(context.tr(kUnreadableGame));
        return std::make_unique<PlayScreen>(context, std::move(session));
    }

    [[nodiscard]] CardStatus card_status(Context& context) const override {
        return menu_status(context, [&context] { return open_daily(context); });
    }

    [[nodiscard]] std::optional<DailyWork> judge_daily(
        const SavedGame& own, const std::vector<std::string>& moves) const override {
        return later([&] { return daily_work(own, moves); })();
    }

    [[nodiscard]] std::vector<DailyPuzzle> dailies(Context& context) const override {
        DailyPuzzle row = daily_row(context);
        row.open = [&context] { return open_daily(context); };
        return {row};
    }

    [[nodiscard]] std::vector<ChallengeHost> challenges() const override {
        return {{kCodeChallenge, open_challenge, play_challenge_on_console, kSetACode, set_a_code,
                 my_contest, reveal}};
    }

    [[nodiscard]] std::optional<Command> challenge_command() const override {
        return baseball::challenge_command();
    }

    [[nodiscard]] bool has_opponent(const GameSummary& game) const override {
        return has_two_sides(parse_mode(game.mode).value_or(Mode::Classic));
    }

    [[nodiscard]] const live::Host* live() const override { return &live_host(); }

    [[nodiscard]] Body statistics_page(Context& context) const override {
        return charts_page(context);
    }

    [[nodiscard]] std::vector<Statistic> statistics(const Store& store, Date today,
                                                    Language language) const override {
        return figures(store, today, language);
    }

    [[nodiscard]] std::string describe(const Store& store, const GameSummary& game,
                                       Language language) const override {
        return history_line(store, game, language);
    }
};

}  // namespace

std::unique_ptr<GameModule> make_module() {
    return std::make_unique<Module>();
}

}  // namespace madang::baseball
