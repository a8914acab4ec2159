#include "games/chess/scene/insights/insights_screen.hpp"

#include "engine/core/unicode.hpp"
#include "games/chess/scene/insights/dialogs.hpp"
#include "games/common/scene/empty_scene.hpp"

namespace madang::chess {
namespace {

// While games are being reviewed, the page follows each time that there are a fiftieth more.
constexpr std::size_t kGamesPerRefresh = 50;
constexpr float kInvitationHeight = 276;

struct Period {
    int days;
    Phrase name;
};

constexpr auto kPeriods = std::to_array<Period>({{0, {"All time", "전체 기간"}},
                                                 {7, {"7 days", "최근 7일"}},
                                                 {30, {"30 days", "최근 30일"}},
                                                 {365, {"A year", "최근 1년"}}});

std::optional<Illustration> illustrate(const Store& store, const OwnGame& own, int ply) {
    const std::optional<SavedGame> saved = store.load(own.id);
    const std::optional<ShelvedGame> found = saved ? unshelve(*saved) : std::nullopt;
    if (!found || !found->review || ply < 1 || ply >= std::ssize(found->review->positions))
        return std::nullopt;
    const auto verdict =
        judge_node(found->game, reviewed_nodes(found->game)[ply], *found->review, ply);
    if (!verdict || !verdict->reason || verdict->reason->point.proof.empty()) return std::nullopt;
    return Illustration{verdict->reason->point, own.side};
}

}  // namespace

InsightsScreen::InsightsScreen(Shell& shell, Backlog& backlog)
    : ChessScreen(shell), backlog_(backlog) {}

void InsightsScreen::on_update() {
    const bool little_done = backlog_.step() == Backlog::Step::Adding ||
                             (backlog_.step() == Backlog::Step::Reviewing && is_ready_ &&
                              backlog_.done() - done_read_ <= own_games_ / kGamesPerRefresh);
    if (insights_ && little_done) return;
    if (watch_.has_news(context().store, context().clock.today())) read();
}

std::vector<OwnGame> InsightsScreen::chosen_games() {
    std::vector<OwnGame> games = own_digests(context().store, my_names(context().store));
    own_games_ = games.size();
    std::vector<std::string> people;
    for (const OwnGame& game : games) {
        if (!game.against_computer) people.push_back(game.theirs().name);
    }
    opponents_ = commonest_names(people);
    // People and the computer are met differently, so they are added up together only on request.
    if (!opponent_chosen_) choice_.against_computer = 2 * people.size() < games.size();
    const int days = kPeriods[period_].days;
    choice_.since = days > 0 ? std::optional(context().clock.today() - (days - 1)) : std::nullopt;
    std::erase_if(games, [this](const OwnGame& game) { return !choice_.takes(game); });
    return games;
}

void InsightsScreen::read() {
    const Store& store = context().store;
    rating_ = read_rating(store);
    for (std::size_t part = 0; part < rating_dates_.size() && !rating_.steps.empty(); ++part) {
        if (const auto game = store.load(rating_.steps[(rating_.steps.size() - 1) * part / 2].game))
            rating_dates_[part] = context().clock.day_at(game->updated / 1000);
    }
    waiting_ = games_to_review(store).size();
    names_ = names_in_imports(store);
    insights_ = std::make_shared<const Insights>(find_insights(chosen_games()));
    illustrations_.clear();
    for (const HabitCost& cost : insights_->habits) {
        const Example newest = cost.examples.front();
        illustrations_.push_back(
            illustrate(context().store, insights_->games[newest.game], newest.ply));
    }
    is_ready_ = kept<Catalogue>(store).is_ready();
    done_read_ = backlog_.done();
}

Header InsightsScreen::header() {
    const auto count = insights_ ? std::ssize(insights_->games) : 0;
    return {.title = tr({"Chess", "체스"}),
            .subtitle = count > 0 ? tr({"{} [game|games]", "{}판"}, with_commas(count)) : "",
            .tabs = tab_bar(ChessTab::Insights)};
}

void InsightsScreen::declare_commands(Ui& ui) {
    ChessScreen::declare_commands(ui);
    open_command(ui).in_options().label = tr({"Open a file of games…", "기보 파일 열기…"});
    std::vector<std::string> names = my_names(context().store);
    const std::size_t own = names.size();
    for (const NameCount& offered : names_) {
        if (!side_named({{offered.name, ""}}, names)) names.push_back(offered.name);
    }
    for (std::size_t index = 0; index < names.size(); ++index) {
        const auto toggle = [this, name = names[index], mine = index < own] {
            set_my_name(context().store, name, !mine);
            read();
        };
        ui.command(fmt::format("me.{}", index),
                   tr({"I am {}", "나는 {}"}, printable(names[index], 20)), toggle)
            .in_options()
            .ticked(index < own)
            .divider_above = index == 0;
    }
}

void InsightsScreen::draw_main(Ui& ui, Rect area) {
    if (!is_ready_ && backlog_.step() == Backlog::Step::Idle)
        return empty_note(ui, area, tr(kAddingUp));
    if (own_games_ == 0 && waiting_ == 0 && rating_.steps.empty() &&
        backlog_.step() == Backlog::Step::Idle) {
        area = area.centered(area.w, std::min(area.h, kInvitationHeight));
        button(ui, area.cut_bottom(ui.layout.control).centered(180, ui.layout.control),
               games_button());
        return empty_scene(ui, area, "magpie",
                           tr({"Your habits and your progress will show here. Play the computer, "
                               "or bring your games from lichess or chess.com.",
                               "내 습관과 실력 변화가 여기에 나와요. 컴퓨터와 두거나, lichess나 "
                               "chess.com의 내 대국을 가져오세요."}));
    }
    const InsightsPage page{
        *insights_, illustrations_,
        [this, shown = insights_](std::string title, const Examples& examples) {
            show_examples(
                context(), std::move(title), shown, examples,
                [this](const OwnGame& game, int ply) { shell().review(game.id, game.side, ply); });
        },
        [this, shown = insights_](std::size_t habit) {
            shell().practise(habit_course(*shown, shown->habits[habit], context().language()));
        }};
    scroll_.draw(ui, "page", area, [&](Ui& pass, Rect& flow) {
        draw_backlog(pass, flow);
        if (own_games_ > 0) draw_filters(pass, flow);
        if (own_games_ > 0 && insights_->games.empty())
            return callout(pass, flow,
                           tr({"None of your games is like that.", "조건에 맞는 대국이 없어요."}));
        draw_habits(pass, flow, page);
        draw_figures(pass, flow, page);
        draw_rating(pass, flow, rating_, rating_dates_);
    });
}

void InsightsScreen::draw_filters(Ui& ui, Rect& flow) {
    constexpr int kKinds = 3;
    Tabs against{.id = "against",
                 .labels = {Phrase{"People", "사람"}, Phrase{"Computer", "컴퓨터"},
                            Phrase{"Everyone", "모든 상대"}},
                 .selected = !choice_.against_computer   ? 2
                             : *choice_.against_computer ? 1
                                                         : 0,
                 .on_select =
                     [this, names = opponents_](int index) {
                         opponent_chosen_ = true;
                         choice_.against_computer =
                             index == 2 ? std::nullopt : std::optional(index == 1);
                         choice_.opponent = index < kKinds ? "" : names[index - kKinds].name;
                         read();
                     },
                 .name = tr({"Opponent", "상대"})};
    for (const NameCount& opponent : opponents_) {
        const int index = static_cast<int>(against.labels.size());
        if (opponent.name == choice_.opponent) against.selected = index;
        against.labels.push_back(
            TabLabel(printable(opponent.name, 16)).named(std::to_string(index - kKinds)));
    }
    const Tabs pace{.id = "pace",
                    .labels = {Phrase{"Any clock", "모든 시간"}, Phrase{"Bullet", "불릿"},
                               Phrase{"Blitz", "블리츠"}, Phrase{"Rapid", "래피드"},
                               Phrase{"Classical", "클래시컬"}, Phrase{"No clock", "시계 없음"}},
                    .selected = static_cast<int>(choice_.pace.value_or(Pace::Unnoted)),
                    .on_select =
                        [this](int index) {
                            choice_.pace =
                                index > 0 ? std::optional(static_cast<Pace>(index)) : std::nullopt;
                            read();
                        },
                    .name = tr({"Time control", "제한 시간"})};
    Tabs period{.id = "period",
                .selected = period_,
                .on_select =
                    [this](int index) {
                        period_ = index;
                        read();
                    },
                .name = tr({"Period", "기간"})};
    for (const Period& each : kPeriods) period.labels.emplace_back(each.name);
    Rect row;
    for (const Tabs& filter : {against, pace, period}) {
        const float width = dropdown_width(ui, filter);
        if (width > row.w) row = flow.cut_top(ui.layout.control, 4);
        dropdown(ui, row.cut_left(width, 8), filter);
    }
}

Button InsightsScreen::games_button() {
    return {.id = "my-games",
            .label = tr({"My games", "기보함"}),
            .kind = ButtonKind::Primary,
            .on_press = [this] { shell().show(ChessTab::Games); }};
}

void InsightsScreen::draw_backlog(Ui& ui, Rect& flow) {
    const bool busy = backlog_.step() != Backlog::Step::Idle;
    std::string text;
    Button action;
    if (busy) {
        text = tr(backlog_.step() == Backlog::Step::Adding
                      ? Phrase{"Adding games: {} of {}", "대국 가져오는 중: {} / {}"}
                      : Phrase{"Reviewing: {} of {}", "복기하는 중: {} / {}"},
                  with_commas(static_cast<std::int64_t>(backlog_.done())),
                  with_commas(static_cast<std::int64_t>(backlog_.total())));
        action = {
            .id = "stop", .label = tr({"Stop", "멈추기"}), .on_press = [this] { backlog_.stop(); }};
    } else if (waiting_ > 0) {
        text = tr(
            {"{} [game is|games are] waiting for a review.", "복기를 기다리는 대국이 {}판 있어요."},
            with_commas(static_cast<std::int64_t>(waiting_)));
        action = {.id = "review-all",
                  .label = tr({"Review all", "모두 복기"}),
                  .kind = ButtonKind::Primary,
                  .on_press = [this] { backlog_.start(); }};
    } else if (own_games_ < kFewestGames) {
        text = tr({"Play the computer, or bring your games from lichess or chess.com.",
                   "컴퓨터와 두거나, lichess나 chess.com의 내 대국을 가져오세요."});
        action = games_button();
    } else {
        return;
    }
    constexpr float kPadding = 14;
    const TextStyle style{.size = 14};
    const float width = button_width(ui, action);
    const float text_height =
        ui.canvas.paragraph_height(text, flow.w - width - (3 * kPadding), style);
    Rect inside = card(
        ui, flow.cut_top(std::max(text_height, ui.layout.control) + (2 * kPadding), ui.layout.gap),
        kPadding);
    const Rect place = inside.cut_right(width, kPadding);
    if (busy) {
        meter(ui, inside.cut_bottom(14),
              static_cast<float>(backlog_.done()) /
                  static_cast<float>(std::max<std::size_t>(backlog_.total(), 1)),
              ui.theme.accent);
        ui.canvas.text(inside, text, {.size = 14, .fit = Fit::Shrink});
    } else {
        ui.canvas.paragraph(inside.centered(inside.w, text_height), text, style);
    }
    button(ui, place.centered(width, ui.layout.control), std::move(action));
}

void InsightsScreen::draw_help(Ui& ui, Rect& flow) {
    paragraph(ui, flow,
              tr({"This page adds up your reviewed games: those against the computer, and those "
                  "from files in which your name appears. Options says which names are yours.",
                  "복기한 내 대국을 모아 살펴봐요. 컴퓨터와 둔 대국과, 파일에서 가져온 내 이름의 "
                  "대국이 들어가요. 내 이름은 옵션에서 골라요."}));
    paragraph(ui, flow,
              tr({"A habit costs what its mistakes and blunders took from your winning chances. "
                  "Press any figure to see the games behind it.",
                  "습관의 손해는 그 실수와 블런더로 떨어진 승률을 더한 값이에요. 수치를 누르면 "
                  "해당 대국을 볼 수 있어요."}));
    paragraph(
        ui, flow,
        tr({"Review all works while chess is open, and goes on from where it was the next time.",
            "모두 복기는 체스가 열려 있는 동안 진행하고, 다음에 열면 이어서 해요."}));
}

}  // namespace madang::chess
