#include "games/chess/school/scene/train_screen.hpp"

#include "engine/platform/files.hpp"
#include "engine/platform/unpacker.hpp"
#include "engine/ui/file_dialog.hpp"
#include "games/chess/openings/session/edits.hpp"
#include "games/chess/school/scene/puzzle_file_dialog.hpp"
#include "games/common/figures/daily.hpp"

namespace madang::chess {
namespace {

// Up to this claim, a player starts with the lessons.
constexpr int kBeginnersClaim = 700;

}  // namespace

TrainScreen::TrainScreen(Shell& shell) : ChessScreen(shell), page_{school_record(context().store)} {
    page_.on_course = [&shell](Course course) { shell.practise(std::move(course)); };
    page_.on_lines = [this, &shell](Color side) {
        shell.practise(drills_[side].course(context().random, context().language()));
    };
    // To ask is to fetch them, while the player chooses.
    std::ignore = platform::asset_has_arrived(kPuzzlesAsset);
}

// A large repertoire takes a frame of its own.
void TrainScreen::survey_lines() {
    const Store& store = context().store;
    const Date today = context().clock.today();
    if (std::ranges::all_of(kColors,
                            [&](Color side) { return repertoire_of(store, side).empty(); })) {
        page_.lines_due = {};
        return unsurveyed_.clear();
    }
    if (own_.update(today)) unsurveyed_ = {Color::Black, Color::White};
    if (unsurveyed_.empty()) return;
    const Color side = unsurveyed_.back();
    unsurveyed_.pop_back();
    drills_[side] = LineDrill(store, side, own_.rating(), today,
                              own_.departures(repertoire_of(store, side), side));
    page_.lines_due[side] = drills_[side].due();
}

void TrainScreen::on_update() {
    survey_lines();
    const Date today = context().clock.today();
    const Store& store = context().store;
    if (!watch_.has_news(store, today)) return;
    page_.rating = puzzle_rating(store);
    const Lesson* next = next_lesson(store);
    if (std::exchange(page_.next, next) != next && next != nullptr) page_.chapter = next->chapter;
    page_.mistakes = read_mistakes(store, today);
    page_.daily_done =
        store
            .first_finished(
                {.kind = kTrainingKind, .mode = kDailyMode, .day = daily_puzzle_number(today)})
            .has_value();
    page_.first_mistake.reset();
    if (page_.mistakes.due.empty()) return;
    if (auto task = read_task(task_of(store, page_.mistakes.due[0]).value_or(TaskFields())))
        page_.first_mistake = *std::move(task);
}

Header TrainScreen::header() {
    return {.title = tr({"Chess", "체스"}), .tabs = tab_bar(ChessTab::Train)};
}

void TrainScreen::draw_main(Ui& ui, Rect area) {
    if (!kept<SchoolRecord>(context().store).is_ready()) return empty_note(ui, area, tr(kAddingUp));
    const int claim = claimed_strength(context().store);
    const bool lessons_first = claim > 0 && claim <= kBeginnersClaim && page_.mistakes.due.empty();
    ui.redraw_at_midnight();
    if (!unsurveyed_.empty()) ui.keep_moving();
    scroll_.draw(ui, "page", area, [&](Ui& pass, Rect& flow) {
        draw_due_lines(pass, flow, page_);
        if (lessons_first) draw_path(pass, flow, page_);
        draw_practice(pass, flow, page_);
        if (!lessons_first) draw_path(pass, flow, page_);
        draw_themes(pass, flow, page_);
    });
}

void TrainScreen::draw_help(Ui& ui, Rect& flow) {
    paragraph(
        ui, flow,
        tr({"The path of lessons opens at your level. Press any chapter's picture to go there.",
            "배우는 길은 내 실력에 맞는 곳에서 시작해요. 그림을 누르면 어느 단원이든 갈 수 "
            "있어요."}));
    paragraph(ui, flow,
              tr({"Rated puzzles follow your puzzle rating. Today's is the same for everyone. A "
                  "streak gets harder until your first wrong move. A rush lasts three minutes, or "
                  "three misses.",
                  "레이팅 퍼즐은 내 퍼즐 레이팅에 맞춰 나와요. 오늘의 문제는 누구에게나 같아요. "
                  "연속 풀기는 틀릴 때까지 점점 어려워져요. 3분 도전은 시간이 다 되거나 세 번 "
                  "틀리면 끝나요."}));
    paragraph(ui, flow,
              tr({"Your mistakes are those of your reviewed games, ten new ones a day at most, and "
                  "the puzzles that you missed.",
                  "내 실수에는 복기한 대국의 실수(새것은 하루 열 개까지)와 틀린 퍼즐이 모여요."}));
    paragraph(ui, flow,
              tr({"Drop a lichess puzzle CSV or a PGN of problems here to train on it.",
                  "lichess 퍼즐 CSV나 문제 PGN을 여기에 끌어 놓으면 풀 수 있어요."}));
}

void TrainScreen::declare_commands(Ui& ui) {
    ChessScreen::declare_commands(ui);
    const auto ask = [this] {
        ask_for_file(context(), {.title = tr({"Open a CSV or PGN of puzzles", "퍼즐 CSV·PGN 열기"}),
                                 .extensions = or_compressed({".csv", ".tsv", ".pgn"}),
                                 .on_done = [this](const std::filesystem::path& path) {
                                     on_drop(path_text(path));
                                 }});
    };
    ui.command("open", {"Open a file of puzzles…", "퍼즐 파일 열기…"}, ask)
        .on_key("Ctrl+O")
        .in_options();
}

void TrainScreen::on_drop(const std::string& path) {
    train_on_file(shell(), path);
}

void train_on_file(Shell& shell, const std::string& path) {
    open_puzzle_file(shell.context(), path_from(path),
                     [&shell](Course course) { shell.practise(std::move(course)); });
}

}  // namespace madang::chess
