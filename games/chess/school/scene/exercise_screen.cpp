#include "games/chess/school/scene/exercise_screen.hpp"

#include "engine/ui/dialog.hpp"
#include "games/chess/school/scene/stars.hpp"
#include "games/chess/school/session/challenges.hpp"
#include "games/chess/session/challenge/contests.hpp"
#include "games/common/challenge/scene/challenge_dialog.hpp"
#include "games/common/scene/await_asset.hpp"
#include "games/common/scene/sounds.hpp"

namespace madang::chess {
namespace {

Phrase hint_label(HintLevel given) {
    if (given == HintLevel::None) return {"Hint", "힌트"};
    return given == HintLevel::Idea ? Phrase{"Which piece?", "어느 기물?"}
                                    : Phrase{"Show the move", "정답 보기"};
}

Phrase last_words(const Course& course) {
    return course.length > 0
               ? Phrase{"That is all for now. Well done!", "지금 풀 문제는 다 풀었어요. 잘했어요!"}
               : Phrase{"You have tried every one of these.", "여기 있는 문제는 모두 풀어 봤어요."};
}

bool may_deal_puzzles(Training training) {
    return training != Training::Lesson && training != Training::File &&
           training != Training::Opening && training != Training::Retry;
}

struct Tried {
    Task task;
    std::vector<Step> steps;
    Move move;
    Language language;
};

void judge_tried(Engine& engine, const Tried& tried, Reply<Judgement>& reply) {
    Attempt attempt(tried.task);
    for (const Step& step : tried.steps) attempt.play(step);
    reply.send(judge(attempt, tried.move, *engine.fork(), tried.language, reply.stop()));
}

}  // namespace

Opened ExerciseScreen::make(Shell& shell, Course course) {
    const bool waits = may_deal_puzzles(course.training);
    const auto open = [kept = shell.shared_from_this(), course = std::move(course)]() -> Opened {
        Context& context = kept->context();
        std::optional<Sitting> sitting = Sitting::open(context.store, context.clock, course);
        if (!sitting) return tl::unexpected(context.tr(last_words(course)));
        return std::make_unique<ExerciseScreen>(*kept, *std::move(sitting));
    };
    return waits ? await_asset(shell.context(), kPuzzlesAsset, {"Puzzles", "퍼즐"}, open) : open();
}

ExerciseScreen::ExerciseScreen(Shell& shell, Sitting sitting)
    : ChessScreen(shell),
      sitting_(std::move(sitting)),
      board_(context(), {.on_move = [this](Move move) { try_move(move); },
                         .on_locked = [this] { back_to_the_task(); },
                         .on_refused = [this](std::string reason) { refuse(std::move(reason)); }}),
      engine_(context(), {}) {
    if (course().training == Training::Lesson)
        lesson_ = &*std::ranges::find(all_lessons(), course().id, &Lesson::id);
    box_.shy = is_for_a_child();
    // A typed move need not wait for the board to catch up.
    box_.hold_back = [this](const std::string& /*entry*/) {
        back_to_the_task();
        if (!is_judging() && sitting_.takes_moves())
            Shot::of(attempt()).show_on(board_, Movable::SideToMove);
        return false;
    };
    box_.on_empty = [this] {
        !sitting_.takes_moves() || sitting_.run_is_over() ? go_on() : back_to_the_task();
    };
    sit_down();
}

void ExerciseScreen::sit_down() {
    const Task& task = attempt().task();
    engine_.cancel();
    cancel_timers();
    rival_ = sitting_.rival();
    rebuttal_.reset();
    refusal_.clear();
    film_.stop();
    board_.cancel();
    board_.set_bottom(task.side());
    box_.clear();
    words_.scroll_to(0);
    set_focus({});
    moral_ = attempt().is_solved() ? moral_of(attempt(), context().language()) : Moral();
    if (attempt().steps().empty() && !task.lead_in.is_null()) {
        film_.play(context(), {.position = task.before}, std::array{task.lead_in});
    }
}

void ExerciseScreen::on_update() {
    // A lesson is the same for all, like a book, and may begin as any game does.
    const bool is_allowed = training() == Training::Lesson ||
                            may_show({{attempt().task().start, attempt().game().position()}});
    if (!is_allowed || is_judging()) return;
    const Panel said = panel(kLightTheme);
    keep_posted(said.title + ". " + said.text + " " + said.note);
}

bool ExerciseScreen::on_key(const KeyPress& press) {
    return press.key == madang::Key::Escape && (box_.clear() || board_.cancel());
}

void ExerciseScreen::declare_commands(Ui& ui) {
    ChessScreen::declare_commands(ui);
    const Phrase onward = sitting_.run_is_over() ? Phrase{"Play again", "새로 도전"}
                          : is_single()          ? Phrase{"More puzzles", "퍼즐 더 풀기"}
                                                 : Phrase{"Next", "다음"};
    ui.command("next", onward, [this] { go_on(); });
    if (training() == Training::Daily) {
        ui.command("next", {"Result", "결과 보기"}, [this] { go_on(); });
        ui.command("more", onward, [this] { finish(); });
        ui.command("share", {"Share", "공유"}, [this] { share_daily(); }).on_key("Ctrl+C");
    }
    ui.command("hint", hint_label(attempt().hint()), [this] { hint(); })
        .on_key("Ctrl+H")
        .only_if(can_hint());
    // The menu and a friend's link lead straight here, past the question that chess opens with.
    const Lesson* basics =
        is_single() && record().solved == 0 ? next_lesson(context().store) : nullptr;
    ui.command("learn", {"Learn the moves", "행마부터 배우기"}, [this, basics] {
          shell().show(ChessTab::Train);
          shell().practise(lesson_course(*basics, record(), context().language()));
      }).only_if(basics != nullptr && basics->chapter == 0);
    ui.command("retry", {"Try again", "다시 하기"}, [this] {
          back_to_the_task();
      }).on_key("Ctrl+Z");
    ui.command("again", {"Start again", "처음부터"}, [this] {
          start_again();
      }).only_if(!attempt().steps().empty());
    ui.command("skip", {"Skip this one", "건너뛰기"}, [this] { go_on(); })
        .in_options()
        .only_if(sitting_.may_skip());
    ui.command("flip", {"Flip", "뒤집기"}, [this] { board_.flip(); }).on_key("Ctrl+F").in_options();
    ui.command("analyse", {"Analyse", "분석"}, [this] { analyse(); })
        .in_options()
        .only_if(can_analyse());
    if (rival_) ui.command("reply", kReply, [this] { reply(); });
    ui.command("send", kChallengeAFriend, [this] { challenge(); })
        .on_buttons(tr(kChallenge))
        .in_options()
        .only_if(can_challenge());
}

void ExerciseScreen::try_move(Move move) {
    if (is_judging() || !sitting_.takes_moves()) return;
    refusal_.clear();
    film_.move(context(), Shot::of(attempt()), move);
    if (auto seen = judge_at_sight(attempt(), move, context().language()))
        return accept(*std::move(seen));
    engine_.start<judge_tried>({attempt().task(), attempt().steps(), move, context().language()},
                               [this](Judgement judgement) {
                                   // A move that is merely not the prepared one has no refutation.
                                   if (training() == Training::Opening) judgement.answer.clear();
                                   accept(std::move(judgement));
                               });
}

void ExerciseScreen::accept(Judgement judgement) {
    engine_.cancel();
    if (!sitting_.takes_moves()) return;
    const Step& step = judgement.step;
    const Shot moved = Shot::of(attempt()).after(step.moves[0]);
    if (step.kind == Step::Kind::Wrong) {
        context().audio.play(sound::kRefuse, kSlideTime);
        film_.play(context(), moved, judgement.answer);
    } else if (!moved.walk && step.moves.size() > 1) {
        film_.play(context(), moved, std::span(step.moves).subspan(1, 1));
    }
    sitting_.take(step);
    words_.scroll_to(0);
    if (step.kind == Step::Kind::Wrong) rebuttal_ = std::move(judgement);
    if (sitting_.is_rush() && !sitting_.takes_moves()) {
        if (attempt().is_solved()) context().audio.play(sound::kWin, kSlideTime);
        return after(rebuttal_ ? 1500ms : 350ms, [this] {
            if (!sitting_.run_is_over()) go_on();
        });
    }
    if (!attempt().is_solved()) return;
    if (sitting_.runs_on()) return after(context().motion(350ms), [this] { go_on(); });
    context().audio.play(sound::kWin, kSlideTime);
    moral_ = moral_of(attempt(), context().language());
    cheer_ = context().tween(350ms);
    set_focus("next");
    if (rival_) {
        after(context().motion(900ms), [this] { reply(); });
    } else if (training() == Training::Daily) {
        after(1s, [this] { show_daily_result(true); });
    }
}

void ExerciseScreen::refuse(std::string reason) {
    if (!is_for_a_child()) return context().toast(std::move(reason));
    refusal_ = attempt().task().goal == Goal::Collect
                   ? tr({"It cannot go there. Press it, and the dots show where it can.",
                         "거기로는 못 가요. 기물을 누르면 갈 수 있는 칸에 점이 찍혀요."})
                   : std::move(reason);
}

bool ExerciseScreen::can_hint() const {
    return !is_judging() && sitting_.may_hint();
}

void ExerciseScreen::hint() {
    if (!can_hint()) return;
    back_to_the_task();
    sitting_.take({});
    words_.scroll_to(0);
}

void ExerciseScreen::back_to_the_task() {
    if (is_judging()) return;
    rebuttal_.reset();
    refusal_.clear();
    film_.stop();
}

void ExerciseScreen::start_again() {
    sitting_.start_again();
    sit_down();
}

void ExerciseScreen::go_on() {
    if (training() == Training::Daily && attempt().is_solved()) return show_daily_result(false);
    sitting_.go_on() ? sit_down() : finish();
}

void ExerciseScreen::finish() {
    close();
    if (is_single()) return shell().practise(rated_course(context().language()));
    if (training() == Training::Retry) {
        if (course().length == 1) return;
        return show_message(
            context(), tr({"That was the last one", "모두 풀어 봤어요"}),
            tr({"You found a better move at once in {0} of {1} [position|positions].",
                "{1}문제 중 {0}문제에서 더 좋은 수를 한 번에 찾았어요."},
               std::ranges::count(sitting_.results() | std::views::values, true), course().length));
    }
    if (lesson_ == nullptr)
        return show_message(context(), course().title, tr(last_words(course())));
    const int stars = record().stars_of(*lesson_);
    const std::string animal =
        fmt::format("yard/animals/{}_glad", kChapters[lesson_->chapter].animal);
    if (stars == 0) return;
    DialogContent dialog{.title = tr({"{}: done!", "{} 끝!"}, course().title),
                         .body =
                             [stars, animal](Ui& ui, Rect& flow) {
                                 ui.canvas.sprite(
                                     animal,
                                     flow.cut_top(ui.layout.pick({.wide = 128, .sideways = 72})));
                                 draw_stars(ui, flow.cut_top(72, 8).centered(168, 56), stars);
                             },
                         .buttons = {{.id = "lessons", .label = tr({"All lessons", "목록으로"})}}};
    if (lesson_ != &all_lessons().back()) {
        const Lesson* next = lesson_ + 1;
        dialog.buttons.push_back(
            {.id = "next-lesson",
             .label = tr({"Next: {}", "다음: {}"}, next->title(context().language())),
             .primary = true,
             .on_press = [kept = shell().shared_from_this(),
                          onward = lesson_course(*next, record(), context().language())] {
                 kept->practise(onward);
             }});
    }
    show_dialog(context(), std::move(dialog));
}

bool ExerciseScreen::can_challenge() const {
    return attempt().is_solved() && training() != Training::Lesson && !sitting_.is_rush() &&
           puzzle_of(attempt().task());
}

void ExerciseScreen::challenge() {
    cancel_timers();
    if (const auto mine = puzzle_contest_of(sitting_.saved())) show_challenge(context(), *mine);
}

void ExerciseScreen::reply() {
    cancel_timers();
    if (const auto mine = puzzle_contest_of(sitting_.saved())) show_my_replies(context(), *mine);
}

void ExerciseScreen::analyse() {
    const Task& task = attempt().task();
    AnalysisSetup setup{.game = GameTree(task.before)};
    NodeId node = task.lead_in.is_null() ? kRootNode : setup.game.play(kRootNode, task.lead_in);
    for (const Move move : attempt().game().moves()) node = setup.game.play(node, move);
    setup.player = setup.bottom = task.side();
    setup.ply = task.lead_in.is_null() ? 0 : 1;
    setup.subtitle = course().title;
    setup.only_to_look_at = true;
    shell().review(std::move(setup));
}

}  // namespace madang::chess
