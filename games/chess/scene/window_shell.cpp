#include "games/chess/scene/window_shell.hpp"

#include "engine/ui/dialog.hpp"
#include "games/chess/library/scene/library_screen.hpp"
#include "games/chess/notation/fen.hpp"
#include "games/chess/notation/pgn_reader.hpp"
#include "games/chess/openings/scene/openings_screen.hpp"
#include "games/chess/scene/analysis/analysis_screen.hpp"
#include "games/chess/scene/insights/dialogs.hpp"
#include "games/chess/scene/insights/insights_screen.hpp"
#include "games/chess/scene/play/labels.hpp"
#include "games/chess/scene/play/new_game_dialog.hpp"
#include "games/chess/school/scene/exercise_screen.hpp"
#include "games/chess/school/scene/train_screen.hpp"

namespace madang::chess {

WindowShell::WindowShell(Context& context, std::filesystem::path engine)
    : context_(context),
      engine_(std::move(engine)),
      files_(context, {.on_position = [this](const Position& position) { open_position(position); },
                       .on_game = [this](GameTree game) { review({.game = std::move(game)}); },
                       .keeps_list_open = true,
                       .on_review_all =
                           [this](const auto& games) {
                               if (find<LibraryScreen>() == nullptr) show(ChessTab::Insights);
                               review_all(context_, backlog_, games);
                           },
                       .takes_link = [this](std::string_view text) { return open_link(text); }}),
      backlog_(context.store, context.jobs) {}

template <class Kind>
Kind* WindowShell::find() const {
    for (ChessScreen* screen : screens_) {
        if (auto* found = dynamic_cast<Kind*>(screen)) return found;
    }
    return nullptr;
}

Session WindowShell::session() const {
    auto* play_screen = find<PlayScreen>();
    return play_screen != nullptr
               ? play_screen->live().session()
               : Session::resume(context_.store, context_.clock, context_.random);
}

std::unique_ptr<PlayScreen> WindowShell::play_screen_for(Session session) {
    return std::make_unique<PlayScreen>(*this, std::move(session));
}

void WindowShell::close_tabs() {
    const auto* play_screen = find<PlayScreen>();
    play_screen != nullptr ? context_.scenes.return_to(*play_screen)
                           : context_.scenes.close(*screens_.front());
}

void WindowShell::show(ChessTab tab) {
    const auto* play_screen = find<PlayScreen>();
    if (screens_.back() == play_screen) review_again_ = nullptr;
    if (tab == ChessTab::Review) return show_review_tab();
    if (tab == ChessTab::Games) return show_games_tab({});
    close_tabs();
    if (tab == ChessTab::Train) context_.scenes.open<TrainScreen>(*this);
    if (tab == ChessTab::Openings) context_.scenes.open<OpeningsScreen>(*this);
    if (tab == ChessTab::Insights) context_.scenes.open<InsightsScreen>(*this, backlog_);
    if (tab == ChessTab::Play && play_screen == nullptr)
        context_.scenes.push(play_screen_for(session()));
}

void WindowShell::find_games(const Position& position) {
    show_games_tab(to_fen(position));
}

void WindowShell::show_games_tab(std::string_view query) {
    const auto open = [this](const FoundGame& game) {
        review(game.card->id,
               {.bottom = game.mine.value_or(Color::White), .player = game.mine, .ply = game.ply});
    };
    close_tabs();
    context_.scenes.open<LibraryScreen>(*this, LibraryScreen::Staff{backlog_, fetcher_, librarian_},
                                        open, query);
}

bool WindowShell::open_link(std::string_view text) {
    const std::optional<LichessLink> link = lichess_link_in(text);
    if (!link) return false;
    context_.toast(context_.tr({"Asking lichess…", "lichess에서 받는 중…"}));
    fetcher_.get_link(*link, [this, link](const tl::expected<std::string, std::string>& pgn) {
        screens_.back()->greet([this, link, pgn] {
            context_.last_toast = {};
            pgn ? open_fetched(*link, *pgn) : files_.refuse(pgn.error());
        });
    });
    return true;
}

void WindowShell::open_fetched(const LichessLink& link, const std::string& pgn) {
    if (!link.is_study) {
        return review({.game = parse_pgn(pgn).value(),
                       .bottom = link.from_black ? Color::Black : Color::White,
                       .ply = link.ply});
    }
    if (screens_.back() != find<OpeningsScreen>()) show(ChessTab::Openings);
    auto* openings = static_cast<OpeningsScreen*>(screens_.back());
    openings->greet([openings, pgn] { openings->offer(pgn); });
}

void WindowShell::tell_news(Ui& ui) {
    if (const auto wait = fetcher_.update(ui.language())) ui.redraw_in(*wait);
    line_news_.tell(ui);
}

void WindowShell::show_review_tab() {
    const auto* play_screen = find<PlayScreen>();
    close_tabs();
    if (review_again_) return Action(review_again_)();
    review(play_screen != nullptr ? play_screen->analysis()
                                  : analysis_of(session(), context_.language()));
}

void WindowShell::ask_about_help(const EngineLook& look, Action go_on) {
    if (!object_to(look, go_on, {})) go_on();
}

bool WindowShell::may_show(const ChessScreen& screen, const EngineLook& look,
                           const std::function<bool()>& step_back) {
    const auto turn_away = [this, &screen, step_back] {
        if (step_back && step_back()) return;
        review_again_ = nullptr;
        screens_.size() > 1 ? context_.scenes.close(screen) : show(ChessTab::Play);
    };
    return question_.expired() && !object_to(look, [] {}, turn_away);
}

bool WindowShell::object_to(const EngineLook& look, const Action& on_taken,
                            const Action& turn_away) {
    auto* play_screen = find<PlayScreen>();
    if (play_screen != nullptr && play_screen->live().match().position() != Position())
        play_screen->live().session().keep_if_help_matters();
    const auto games = games_helped_by(context_.store, look);
    if (games.empty()) return false;
    const auto is_live = [](const auto& game) {
        return customs_of(game.game().setup().opponent).at_a_table;
    };
    if (std::ranges::any_of(games, is_live)) {
        context_.toast(context_.tr({"No engine may look at a live game until it ends.",
                                    "실시간 대국은 끝난 뒤에 복기할 수 있어요."}));
        if (turn_away) turn_away();
        return true;
    }
    // The computer may move while the player is asked.
    const EngineLook asked{look.positions, games.front().id()};
    const auto take = std::make_shared<const Action>([this, asked, play_screen, on_taken] {
        note_help(context_.store, asked);
        if (play_screen != nullptr) play_screen->live().session().merge_help_from_copies();
        on_taken();
    });
    // An Enter that was meant for the board must not cost a game.
    const bool unasked = turn_away != nullptr;
    if (unasked) question_ = take;
    show_dialog(context_,
                {.title = context_.tr({"Take the engine's help?", "엔진의 도움을 받을까요?"}),
                 .text = cost_of_help(games.front().game(), context_.language()),
                 .buttons = {{.id = "cancel",
                              .label = context_.tr({"Cancel", "취소"}),
                              .primary = unasked,
                              .on_press = turn_away},
                             {.id = "confirm",
                              .label = context_.tr({"Take help", "도움받기"}),
                              .primary = !unasked,
                              .on_press = [take] { (*take)(); }}},
                 .on_dismiss = turn_away,
                 // Other dialogs let the screen below copy its game, which would bring the review.
                 .on_key = [](const KeyPress& press) { return press.is_ctrl('c'); },
                 .hides_screen = unasked});
    return true;
}

Opened WindowShell::review_of(AnalysisSetup setup) {
    review_again_ = [this, setup] { review(setup); };
    StudyRecord record(context_.store, setup.game, setup.played);
    return std::make_unique<AnalysisScreen>(*this, std::move(setup), std::move(record));
}

Opened WindowShell::review_of(const SavedGame& saved, AnalysisSetup setup) {
    std::optional<ShelvedGame> found = unshelve(saved);
    if (!found) return tl::unexpected(context_.tr(kUnreadableGame));
    setup.game = std::move(found->game);
    if (saved.mode != kAnalysisMode) {
        setup.played = saved.id;
        return review_of(std::move(setup));
    }
    review_again_ = [this, id = saved.id, setup] {
        if (context_.store.load(id)) return review(id, setup);
        review_again_ = nullptr;
        show_review_tab();
    };
    return std::make_unique<AnalysisScreen>(*this, std::move(setup),
                                            StudyRecord(context_.store, saved));
}

void WindowShell::review(AnalysisSetup setup) {
    show_review(review_of(std::move(setup)));
}

void WindowShell::review(GameId game, Color side, int ply) {
    review(game, {.bottom = side, .player = side, .ply = ply});
}

void WindowShell::review(GameId game, const AnalysisSetup& setup) {
    show_review(review_of(context_.store.load(game).value_or(SavedGame()), setup));
}

void WindowShell::show_review(Opened screen) {
    if (!screen) return context_.toast(screen.error());
    if (const auto* old = find<AnalysisScreen>(); old != screen->get()) context_.scenes.close(*old);
    context_.scenes.push(*std::move(screen));
}

void WindowShell::practise(Course course) {
    const std::vector<Situation> wanted =
        looks_wanted(context_.store, std::exchange(course.mistakes, {}));
    if (!wanted.empty()) {
        context_.toast(context_.tr({"The coach is thinking…", "코치가 생각하는 중…"}));
        looking_ = context_.jobs.run<look_closely>(wanted, [this, course](Looks looks) {
            *course.looks = std::move(looks);
            practise(course);
        });
        return;
    }
    const std::string title = course.title;
    Opened screen = ExerciseScreen::make(*this, std::move(course));
    screen ? context_.scenes.push(*std::move(screen))
           : show_message(context_, title, screen.error());
}

void WindowShell::open_file(const std::string& path, const std::string& encoding) {
    if (open_link(path)) return;
    if (!is_puzzle_table(path)) return files_.open_path(path, encoding);
    if (screens_.back() != find<TrainScreen>()) show(ChessTab::Train);
    train_on_file(*this, path);
}

void WindowShell::open_position(const Position& position) {
    auto* play_screen = find<PlayScreen>();
    screens_.back() == play_screen ? play_screen->play_from(position)
                                   : review({.game = GameTree(position)});
}

void WindowShell::ask_for_new_game(std::optional<Position> from) {
    const auto* play_screen = find<PlayScreen>();
    const Match match = session().match();
    show_new_game_dialog(
        context_, {.last = match.setup(),
                   .position = from.value_or(play_screen != nullptr ? play_screen->shown_position()
                                                                    : match.position()),
                   .from_position = from.has_value(),
                   .outside_engine = outside_program(context_.store, engine_),
                   .own_rating = read_rating(context_.store).now,
                   .on_start = [this](const MatchSetup& setup) { start(setup); }});
}

void WindowShell::resign_what_is_at_stake() {
    const std::optional<SavedGame> saved = game_at_stake(context_.store);
    auto* play_screen = find<PlayScreen>();
    if (!saved) return;
    if (play_screen != nullptr && play_screen->live().session().id() == saved->id)
        return play_screen->live().resign();
    Session::reopen(context_.store, context_.clock, *saved).value().resign();
}

void WindowShell::start(const MatchSetup& setup) {
    const std::optional<SavedGame> left = game_at_stake(context_.store);
    if (!left || customs_of(setup.opponent).at_a_table) return begin(setup);
    ask_to_confirm(
        context_, context_.tr({"Give up your rated game?", "두던 대국을 기권할까요?"}),
        context_.tr(
            {"This game is not over: {}. If you start another, it counts as a loss.",
             "아직 끝나지 않은 레이팅 대국이에요: {}. 새 대국을 시작하면 진 것으로 기록돼요."},
            setup_line(Form::read(*left)->setup(), context_.language())),
        context_.tr({"Resign and start", "기권하고 시작"}), [this, setup] {
            resign_what_is_at_stake();
            begin(setup);
        });
}

void WindowShell::begin(const MatchSetup& setup) {
    ask_about_help({{setup.start}}, [this, setup] {
        // The old game is put away first, so that the new one is the latest.
        if (auto* play_screen = find<PlayScreen>()) {
            play_screen->live().pause();
            const Game& left = play_screen->live().match().game();
            if (setup.is_set_up() && !left.moves().empty() && !left.is_over()) {
                context_.toast(
                    context_.tr({"New game from this position. The last one is in the history.",
                                 "이 배치에서 새로 시작해요. 두던 대국은 기록에 남아 있어요."}));
            }
        }
        context_.scenes.close(*screens_.front());
        context_.scenes.push(play_screen_for(
            Session::begin(context_.store, context_.clock, context_.random, setup)));
    });
}

}  // namespace madang::chess
