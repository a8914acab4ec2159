#include "games/chess/module.hpp"

#include "engine/core/unicode.hpp"
#include "engine/platform/unpacker.hpp"
#include "games/chess/cli/challenges.hpp"
#include "games/chess/cli/command.hpp"
#include "games/chess/cli/options.hpp"
#include "games/chess/library/scene/rows.hpp"
#include "games/chess/scene/editor/editor_scene.hpp"
#include "games/chess/scene/play/labels.hpp"
#include "games/chess/scene/play/letter_seat.hpp"
#include "games/chess/scene/play/live_seat.hpp"
#include "games/chess/scene/play/overview.hpp"
#include "games/chess/scene/play/welcome_dialog.hpp"
#include "games/chess/scene/window_shell.hpp"
#include "games/chess/school/scene/daily_work.hpp"
#include "games/chess/school/scene/exercise_screen.hpp"
#include "games/chess/school/scene/train_screen.hpp"
#include "games/chess/school/session/challenges.hpp"
#include "games/chess/session/catalogue.hpp"
#include "games/chess/session/challenge/contests.hpp"
#include "games/chess/session/challenge/letter.hpp"
#include "games/chess/sites/site.hpp"
#include "games/common/challenge/scene/challenge_dialog.hpp"
#include "games/common/scene/await_asset.hpp"

namespace madang::chess {
namespace {

constexpr const char* kAssets = "chess";

MatchSetup setup_from(const ChessOptions& options) {
    MatchSetup setup{.start = options.start.value_or(Position()),
                     .opponent = options.level ? Opponent::Level : Opponent::HumanLike,
                     .time = options.clock,
                     .follows = !options.rating};
    setup.rating = options.rating.value_or(setup.rating);
    if (options.engine) setup.opponent = Opponent::Outside;
    if (options.two_players) setup.opponent = Opponent::Person;
    setup.level = options.level.value_or(options.engine ? kMaxLevel : kGentleLevel);
    setup.player = options.side.value_or(setup.two_players() ? Color::White : setup.start.turn());
    return setup;
}

// The same --engine again goes on with its game.
bool wants_new_game(const Store& store, const ChessOptions& options) {
    if (options.sets_up_game()) return true;
    if (!options.engine || options.file) return false;
    const std::optional<SavedGame> last = latest_match(store);
    return !last || last->mode != saved_mode(Opponent::Outside);
}

// Chess opens once its data is there, with one screen and the shell around it.
template <class FirstScreen>
Opened open_chess(Context& context, const FirstScreen& first_screen,
                  std::vector<std::string> assets = {kAssets}) {
    const auto open = [&context, first_screen]() -> Opened {
        return first_screen(*std::make_shared<WindowShell>(context));
    };
    return open_later(context, kChessTitle, open, std::move(assets));
}

Opened open_train(Context& context) {
    return open_chess(context, [](Shell& shell) { return std::make_unique<TrainScreen>(shell); });
}

// The first lesson that is not done, with the list of them to go back to. Null if all are.
std::unique_ptr<Scene> next_lesson(Shell& shell) {
    const SchoolRecord& record = school_record(shell.context().store);
    const auto lesson = std::ranges::find_if(
        all_lessons(), [&record](const Lesson& each) { return record.stars_of(each) == 0; });
    if (lesson == all_lessons().end()) return nullptr;
    auto list = std::make_unique<TrainScreen>(shell);
    list->greet([&shell, course = lesson_course(*lesson, record, shell.context().language())] {
        shell.practise(course);
    });
    return list;
}

// The game is set up again, for an opponent of the strength that they have named.
void welcome(WindowShell& shell, const MatchSetup& setup) {
    ask_for_strength(shell.context(), [&shell, setup](bool knows_the_moves) {
        shell.start(setup);
        if (auto lesson = knows_the_moves ? nullptr : next_lesson(shell))
            shell.context().scenes.push(std::move(lesson));
    });
}

Opened open_table(WindowShell& shell, const ChessOptions& options) {
    Context& context = shell.context();
    const bool is_new = wants_new_game(context.store, options);
    if (!is_new && !options.file && is_learning_the_moves(context.store)) {
        if (auto lesson = next_lesson(shell)) return lesson;
    }
    const bool must_ask = is_new && game_at_stake(context.store);
    auto play_screen = shell.play_screen_for(
        is_new && !must_ask
            ? Session::begin(context.store, context.clock, context.random, setup_from(options))
            : Session::resume(context.store, context.clock, context.random));
    if (must_ask) {
        play_screen->greet([&shell, setup = setup_from(options)] { shell.start(setup); });
    } else if (options.file) {
        play_screen->open_file(*options.file, options.encoding);
    } else if (is_first_visit(context.store)) {
        play_screen->greet(
            [&shell, setup = play_screen->live().match().setup()] { welcome(shell, setup); });
    }
    return play_screen;
}

Opened open_puzzle(Context& context, const Challenge& challenge) {
    const std::optional<Puzzle> puzzle = puzzle_in(challenge);
    if (!puzzle) return unplayable(context);
    const auto exercise = [&context, challenge, puzzle = *puzzle](Shell& shell) {
        // Its themes and rating take the engine, whose data a page has only now.
        const Puzzle rated = make_puzzle(puzzle.before, puzzle.lead_in, puzzle.solution);
        return ExerciseScreen::make(
            shell, challenge_course(challenge, rated, context.clock.today(), context.language()));
    };
    return open_chess(context, exercise, {kAssets, kPuzzlesAsset});
}

Opened open_versus(Context& context, const Challenge& challenge) {
    const std::optional<MatchSetup> setup = versus_in(challenge);
    if (!setup) return unplayable(context);
    return open_chess(context, [&context, challenge, setup = *setup](WindowShell& shell) {
        return shell.play_screen_for(
            Session::accept(context.store, context.clock, challenge, setup));
    });
}

Opened open_letter(Context& context, const Challenge& challenge) {
    const std::optional<Match> letter = read_letter(challenge);
    if (!letter) return unplayable(context);
    return open_chess(context, [&context, letter = *letter](WindowShell& shell) {
        auto [session, post] = Session::receive(context.store, context.clock, letter);
        auto play_screen = shell.play_screen_for(std::move(session));
        play_screen->greet(
            [&context, &live = play_screen->live(), post] { tell_of_letter(context, live, post); });
        return play_screen;
    });
}

void begin_by_message(Context& context) {
    Opened screen = open_chess(context, [&context](WindowShell& shell) {
        return shell.play_screen_for(Session::begin(context.store, context.clock, context.random,
                                                    {.opponent = Opponent::Friend}));
    });
    if (screen) context.scenes.push(*std::move(screen));
}

void set_a_position(Context& context) {
    context.scenes.open<EditorScene>(
        context, Position(), Color::White,
        [&context](const Position& start) {
            show_puzzle(context, kVersusChallenge, versus_terms(versus_from(start)));
        },
        kMakeChallenge);
}

std::vector<ChallengeHost> challenge_hosts() {
    return {{kLetterKind,
             open_letter,
             answer_letter_on_console,
             {"Play chess by message", "메시지로 체스 두기"},
             begin_by_message},
            {kVersusChallenge,
             open_versus,
             play_versus_on_console,
             {"Set a friend a chess position", "친구에게 체스 문제 내기"},
             set_a_position,
             my_versus_contest},
            {.kind = kPuzzleChallenge,
             .open = open_puzzle,
             .play_on_console = solve_on_console,
             .my_contest = my_puzzle_contest}};
}

class Module final : public GameModule, public DailyJudge {
public:
    [[nodiscard]] GameInfo info() const override {
        return {.name = kKind,
                .title = kChessTitle,
                .color = rgb(0xB9803A),
                .mark = "chess/white_queen",
                .history_note = kDigestKey};
    }

    [[nodiscard]] Command command() const override { return chess::command(); }

    [[nodiscard]] Opened open(Context& context, const Arguments& arguments) const override {
        const auto table = [&context, arguments]() -> Opened {
            const auto options = read_options(arguments, context.random, context.language());
            if (!options) return tl::unexpected(options.error());
            const auto engine = path_from(options->engine.value_or(""));
            return open_table(*std::make_shared<WindowShell>(context, engine), *options);
        };
        return open_later(context, kChessTitle, table, {kAssets});
    }

    [[nodiscard]] Opened reopen(Context& context, SavedGame game) const override {
        return open_chess(context,
                          [&context, game = std::move(game)](WindowShell& shell) -> Opened {
                              if (game.mode == kAnalysisMode) return shell.review_of(game);
                              auto session = Session::reopen(context.store, context.clock, game);
                              if (!session) return tl::unexpected(context.tr(kUnreadableGame));
                              return shell.play_screen_for(*std::move(session));
                          });
    }

    [[nodiscard]] bool takes_file(std::string_view path) const override {
        const std::string name = ascii_lower(path);
        return lichess_link_in(path) ||
               std::ranges::any_of(or_compressed({".pgn", ".fen", ".csv", ".tsv"}),
                                   [&](const std::string& end) { return name.ends_with(end); });
    }

    [[nodiscard]] CardStatus card_status(Context& context) const override {
        return menu_status(context.store, context.clock.today(), context.language(),
                           [&context] { return open_train(context); });
    }

    [[nodiscard]] std::optional<DailyWork> judge_daily(
        const SavedGame& own, const std::vector<std::string>& moves) const override {
        return later([&] { return daily_work(own, moves); })();
    }

    [[nodiscard]] std::vector<DailyPuzzle> dailies(Context& context) const override {
        DailyPuzzle row = daily_row(context.store, context.clock.today(), context.language());
        row.open = [&context] {
            const auto exercise = [&context](Shell& shell) {
                return ExerciseScreen::make(
                    shell, daily_course(context.clock.today(), context.language()));
            };
            return open_chess(context, exercise, {kAssets, kPuzzlesAsset});
        };
        return {row};
    }

    // A page has none until its later code has arrived. They are asked before chess's data has.
    [[nodiscard]] std::vector<ChallengeHost> challenges() const override {
        std::vector<ChallengeHost> hosts;
        call_if_arrived([&hosts] { hosts = challenge_hosts(); });
        return hosts;
    }

    [[nodiscard]] std::optional<Command> challenge_command() const override {
        return chess::challenge_command();
    }

    [[nodiscard]] const live::Host* live() const override { return &live_host(); }

    [[nodiscard]] Body statistics_page(Context& context) const override {
        return results_page(context.store);
    }

    [[nodiscard]] std::vector<Statistic> statistics(const Store& store, Date /*today*/,
                                                    Language language) const override {
        return list_statistics(store, language);
    }

    [[nodiscard]] std::string describe(const Store& /*store*/, const GameSummary& game,
                                       Language language) const override {
        return line_in_history(game, language);
    }

    [[nodiscard]] HistoryHeading history_heading(const GameSummary& game, Date today,
                                                 Language language) const override {
        return heading_in_history(game, today, language);
    }

    [[nodiscard]] Body settings_rows(Context& context) const override {
        return chess_settings(context.store);
    }
};

}  // namespace

std::unique_ptr<GameModule> make_module() {
    return std::make_unique<Module>();
}

}  // namespace madang::chess
