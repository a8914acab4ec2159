#include "games/mukjjippa/module.hpp"

#include "games/common/scene/await_asset.hpp"
#include "games/mukjjippa/cli/command.hpp"
#include "games/mukjjippa/scene/bout_screen.hpp"
#include "games/mukjjippa/scene/commentary.hpp"
#include "games/mukjjippa/scene/hand_art.hpp"
#include "games/mukjjippa/scene/overview.hpp"
#include "games/mukjjippa/scene/play_screen.hpp"
#include "games/mukjjippa/text/wording.hpp"

namespace madang::mukjjippa {
namespace {

constexpr Phrase kUnreadable{"Unreadable", "읽을 수 없음"};

// Neither of two players is "the player", so the outcome names no winner, and the series is read.
std::string result_of_two(const Store& store, GameId id, Language language) {
    const std::optional<SavedGame> saved = store.load(id);
    const std::optional<Transcript> played = saved ? Form::read(*saved) : std::nullopt;
    if (!played) return tr(language, kUnreadable);
    const int red = played->series.wins(Side::Player);
    const int blue = played->series.wins(Side::Computer);
    return tr(language,
              red > blue ? Phrase{"Red won {} : {}", "빨강 승리 {} : {}"}
                         : Phrase{"Blue won {} : {}", "파랑 승리 {} : {}"},
              std::max(red, blue), std::min(red, blue));
}

std::string result_of(const GameSummary& game, const Setup& setup, Language language) {
    if (game.outcome == Outcome::Unfinished || setup.matches == 1) {
        return tr(language, {"{} [throw|throws]", "{}번 겨룸"}, game.move_count);
    }
    const int needed = setup.matches / 2 + 1;
    const bool won = game.outcome != Outcome::Lost;
    return fmt::format("{} : {}", won ? needed : game.score, won ? game.score : needed);
}

// The score once there is one, and until then who attacks.
std::string standing(const Transcript& played, Language language) {
    const int player = played.series.wins(Side::Player);
    const int computer = played.series.wins(Side::Computer);
    if (player + computer > 0) return fmt::format("{} : {}", player, computer);
    return tr(language, effect_of(played.turns.back(), played.setup));
}

Opened open_series(Context& context, const Arguments& arguments) {
    const auto options = read_options(arguments, context.language());
    if (!options) return tl::unexpected(options.error());
    Session session = Session::resume(context.store, context.random.split());
    if (options->sets_up_game()) {
        session.start({.level = options->level.value_or(Level::Casual),
                       .matches = options->matches.value_or(1),
                       .script = options->computer});
    } else if (!session.setup().script.empty() &&
               (session.turns().empty() || session.series().winner())) {
        // A script lasts for the launch that asked for it, and to the end of its series.
        session.start({});
    }
    return std::make_unique<PlayScreen>(context, std::move(session));
}

class Module final : public GameModule {
public:
    [[nodiscard]] GameInfo info() const override {
        return {.name = kKind, .title = kTitle, .color = kRed, .mark = "mukjjippa/scissors"};
    }

    [[nodiscard]] Command command() const override { return mukjjippa::command(); }

    [[nodiscard]] Opened open(Context& context, const Arguments& arguments) const override {
        return open_later(context, kTitle,
                          [&context, arguments] { return open_series(context, arguments); });
    }

    [[nodiscard]] Opened reopen(Context& context, SavedGame game) const override {
        return open_later(context, kTitle, [&context, game]() -> Opened {
            auto session = Session::reopen(context.store, context.random.split(), game);
            if (!session) return tl::unexpected(context.tr(kUnreadableGame));
            return std::make_unique<PlayScreen>(context, *std::move(session));
        });
    }

    [[nodiscard]] CardStatus card_status(Context& context) const override {
        const Language language = context.language();
        if (const auto played = series_under_way(context.store)) {
            return {tr(language, {"Continue · {}", "이어 하기 · {}"}, standing(*played, language)),
                    true};
        }
        const Statistics every = read_statistics(context.store);
        const WinLoss stats{every.all.won - every.live.won, every.all.lost - every.live.lost};
        if (stats.played() > 0) return {score_line(stats.won, stats.lost, language)};
        return {tr(language, {"Outguess the computer", "컴퓨터와 눈치 싸움"})};
    }

    [[nodiscard]] const live::Host* live() const override { return &live_host(); }

    [[nodiscard]] Body statistics_page(Context& context) const override {
        return mukjjippa::statistics_page(context.store);
    }

    [[nodiscard]] std::vector<Statistic> statistics(const Store& store, Date /*today*/,
                                                    Language language) const override {
        return mukjjippa::statistics(store, language);
    }

    [[nodiscard]] std::string describe(const Store& store, const GameSummary& game,
                                       Language language) const override {
        const auto setup = read_setup(game.mode, game.setup);
        if (!setup) return tr(language, kUnreadable);
        return opponent_name(*setup, language) + " · " + series_name(setup->matches, language) +
               (setup->timed ? tr(language, {" · timed", " · 박자 모드"}) : "") + " · " +
               (game.outcome == Outcome::Finished ? result_of_two(store, game.id, language)
                                                  : result_of(game, *setup, language));
    }
};

}  // namespace

std::unique_ptr<GameModule> make_module() {
    return std::make_unique<Module>();
}

}  // namespace madang::mukjjippa
