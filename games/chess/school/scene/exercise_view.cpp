#include "engine/core/unicode.hpp"
#include "games/chess/notation/symbols.hpp"
#include "games/chess/rules/time_control.hpp"
#include "games/chess/scene/analysis/arrows.hpp"
#include "games/chess/school/scene/exercise_screen.hpp"
#include "games/chess/school/scene/stars.hpp"
#include "games/chess/session/challenge/contests.hpp"
#include "games/chess/text/wording.hpp"
#include "games/common/challenge/scene/challenge_dialog.hpp"
#include "games/common/scene/help_page.hpp"

namespace madang::chess {
namespace {

constexpr float kTallestDeck = 400;
constexpr float kResultStrip = 6;
constexpr int kMostResultsShown = 12;

struct DeckLook {
    float least_height;
    float width;
    float margins_covered;  // By the board over it.
};

constexpr ByLayout<DeckLook> kDeckLook{
    .wide = {232, 344, 0}, .narrow = {{232, 232, 0}}, .phone = {{176, 232, 2}}};

constexpr ByLayout<DeckLook> kChildsDeckLook{
    .wide = {232, 380, 0}, .narrow = {{232, 232, 0}}, .phone = {{232, 232, 2}}};

struct PanelLook {
    float padding;
    float badge;
    float title;
    float text;
    float gap;
};

// In a cramped card, and in a roomy one.
constexpr std::array<PanelLook, 2> kPanelLook{{{12, 24, 17, 14, 2}, {20, 32, 20, 17, 8}}};
constexpr std::array<PanelLook, 2> kChildsPanelLook{{{12, 40, 20, 19, 4}, {20, 64, 26, 24, 12}}};

struct ExerciseLayout {
    Rect board;
    Rect deck;
};

// The deck goes beside the board or under it, whichever leaves the board larger.
ExerciseLayout lay_out_exercise(const Layout& layout, Rect area, DeckLook look) {
    const auto [least_deck, width, bleed] = look;
    const float under =
        std::min(area.w + (bleed * layout.margin), area.h - least_deck - layout.gap);
    const float beside = std::min(area.h, area.w - width - layout.margin);
    const float side = 8 * std::floor(std::max(under, beside) / 8);
    if (under >= beside) {
        const Rect board = area.cut_top(side, layout.gap).centered(side, side);
        return {board, layout.phone() ? area : area.centered(side, area.h)};
    }
    Rect group = area.centered(side + layout.margin + width,
                               std::clamp(side, std::min(area.h, 440.F), area.h));
    const Rect deck = group.cut_right(width, layout.margin);
    return {group, deck.centered(deck.w, std::min(deck.h, kTallestDeck))};
}

Phrase childs_hint(HintLevel hint) {
    return hint == HintLevel::Piece
               ? Phrase{"Move the piece in the green ring.",
                        "초록 동그라미 안의 기물을 움직여 보세요."}
               : Phrase{"Follow the green arrow.", "초록 화살표를 따라가 보세요."};
}

}  // namespace

Header ExerciseScreen::header() {
    return {.title = printable(course().title, 24), .subtitle = subtitle()};
}

std::string ExerciseScreen::subtitle() const {
    if (rival_) return rival_line(*rival_, kPuzzleChallenge, context().language());
    if (sitting_.is_rush()) return tr({"Best {}", "최고 {}개"}, sitting_.run().best);
    if (sitting_.is_run()) {
        return tr({"{} in a row · best {}", "{}연속 · 최고 {}"}, sitting_.run().solved,
                  sitting_.run().best);
    }
    if (course().length > 1 || training() == Training::Retry || training() == Training::Opening)
        return fmt::format("{} / {}", sitting_.place() + 1, course().length);
    if (course().training == Training::File || training() == Training::Mistake) return {};
    const std::optional<RatingStep> step = record().rating.step_of(sitting_.saved().id);
    const Glicko rating = puzzle_rating(context().store);
    return tr(rating.is_provisional() ? Phrase{"Provisional rating {}", "임시 레이팅 {}"}
                                      : Phrase{"Your rating: {}", "내 레이팅 {}"},
              step ? fmt::format("{} {:+}", step->rating, step->change)
                   : std::to_string(rating.rounded()));
}

void ExerciseScreen::draw_main(Ui& ui, Rect area) {
    const Layout& layout = ui.layout;
    const DeckLook look = layout.pick(is_for_a_child() ? kChildsDeckLook : kDeckLook);
    auto [board, deck] = layout.sideways() ? ExerciseLayout{split(ui, area, 0).board, area}
                                           : lay_out_exercise(layout, area, look);
    const bool shares_row = layout.phone() || box_.shy;
    const bool rushing = sitting_.is_rush() && !sitting_.run_is_over();
    const Rect row = deck.cut_bottom(layout.control, 8);
    const Rect entry = shares_row ? row : deck.cut_bottom(layout.control, 8);
    const Rect strip = deck.cut_bottom(kResultStrip, 8);
    draw_panel(ui, deck);
    if (!rushing) draw_results(ui, strip);
    if (!shares_row || box_.empty())
        rushing ? draw_rush(ui, row, strip) : button_row(ui, row, buttons(ui));
    box_.draw(ui, entry, board_);
    draw_board(ui, board);
}

void ExerciseScreen::draw_rush(Ui& ui, Rect row, Rect strip) const {
    const Duration left = sitting_.time_left();
    const PuzzleRun run = sitting_.run();
    const bool late = left < 20s;
    ui.redraw_in(until_face_changes(left));
    meter(ui, strip, static_cast<float>(left.count()) / (1000.F * kRushTime.count()),
          late ? ui.theme.danger : ui.theme.accent);
    const auto spoken = ui.canvas.read_as(
        row, tr({"{} s left, {} solved, {} missed", "{}초 남음, {}개 해결, {}개 틀림"}, left / 1s,
                run.solved, run.missed));
    TextStyle figure{.size = 28,
                     .weight = Weight::Bold,
                     .align = Align::Right,
                     .fit = Fit::Shrink,
                     .tabular = true};
    Rect score = row.column(2, 3);
    icon(ui, score.cut_right(24, 4), "check", ui.theme.good, 24);
    ui.canvas.text(score, std::to_string(run.solved), figure);
    figure.align = Align::Left;
    if (late) figure.color = ui.theme.danger;
    ui.canvas.text(row.column(0, 3), clock_face(left), figure);
    for (int life = 0; life < run.lives; ++life) {
        const Rect place = row.centered(72, 24).column(life, run.lives);
        ui.canvas.circle(place.center(), 10, life < run.missed ? ui.theme.danger : ui.theme.line);
        icon(ui, place, "close", ui.theme.background, 14);
    }
}

void ExerciseScreen::draw_board(Ui& ui, Rect area) {
    const Shot* passing = film_.running(ui);
    if (passing != nullptr || is_judging() || rebuttal_) {
        (passing != nullptr ? *passing : film_.ending()).show_on(board_, Movable::Nobody);
    } else {
        Shot::of(attempt()).show_on(board_,
                                    sitting_.takes_moves() ? Movable::SideToMove : Movable::Nobody);
    }
    board_.set_shapes(passing != nullptr || is_judging() ? std::vector<Shape>() : shapes());
    board_.draw(ui, area);
}

std::vector<Shape> ExerciseScreen::shapes() const {
    std::vector<Shape> shapes;
    if (rebuttal_) {
        for (const Square square : Squares(rebuttal_->marks))
            shapes.push_back({square, square, kRedMark});
        if (!rebuttal_->answer.empty()) add_arrow(shapes, rebuttal_->answer.back(), kRedMark);
    } else if (attempt().is_solved()) {
        if (moral_.point) shapes = point_marks(*moral_.point, board_.pieces());
    } else if (attempt().hint() >= HintLevel::Piece) {
        const Move move = attempt().ahead()[0];
        shapes.push_back(
            {move.from(), attempt().hint() == HintLevel::Move ? move.destination() : move.from()});
    } else if (attempt().moves_made() == 0) {
        shapes = recorded_shapes("[%cal " + attempt().task().value("marks"));
    }
    return shapes;
}

ExerciseScreen::Panel ExerciseScreen::end_of_rush(const Theme& theme) const {
    const PuzzleRun run = sitting_.run();
    return {tr(run.is_over() ? Phrase{"Three misses", "세 번 틀렸어요"}
                             : Phrase{"Time is up", "시간이 다 됐어요"}),
            tr(run.solved > 0 && run.solved == run.best
                   ? Phrase{"You solved {0} [puzzle|puzzles]. That is your best!",
                            "{0}문제를 풀었어요. 최고 기록이에요!"}
                   : Phrase{"You solved {0} [puzzle|puzzles].", "{0}문제를 풀었어요."},
               run.solved),
            run.missed == 0 ? ""
                            : tr({"The ones that you missed come back under Your mistakes.",
                                  "틀린 문제는 ‘내 실수’에 다시 나와요."}),
            theme.accent, "clock"};
}

ExerciseScreen::Panel ExerciseScreen::panel(const Theme& theme) const {
    const Language language = context().language();
    if (sitting_.is_rush() && sitting_.run_is_over()) return end_of_rush(theme);
    if (!refusal_.empty()) return {tr({"Oops!", "앗!"}), refusal_};
    if (rebuttal_) {
        return {tr(sitting_.run_is_over() ? Phrase{"The streak ends here", "연속 기록이 끝났어요"}
                                          : Phrase{"Not this time", "다시 생각해 봐요"}),
                rebuttal_->why,
                {},
                theme.danger,
                "close"};
    }
    if (attempt().is_solved()) {
        const bool clean = !attempt().is_failed();
        return {tr(training() == Training::Lesson ? Phrase{"Well done!", "잘했어요!"}
                   : clean                        ? Phrase{"Solved", "정답이에요"}
                           : Phrase{"That was the way", "이렇게 푸는 문제예요"}),
                moral_.text, closing_note(), theme.good, "check"};
    }
    const Task& task = attempt().task();
    const bool hinted = attempt().hint() != HintLevel::None;
    std::string note;
    if (is_drill(task.goal))
        note = tr({"Moves: {} of {}", "{}수 / 목표 {}수"}, attempt().moves_made(), task.par);
    if (is_for_a_child() && attempt().hint() > HintLevel::Idea) {
        return {tr({"Your move", "내 차례"}), tr(childs_hint(attempt().hint())),
                hint_text(attempt(), language)};
    }
    return {is_for_a_child() ? tr({"Your move", "내 차례"})
                             : tr({"{} to move", "{} 차례"}, color_name(task.side(), language)),
            hinted ? hint_text(attempt(), language) : request_text(attempt(), language), note};
}

std::string ExerciseScreen::closing_note() const {
    const Task& task = attempt().task();
    std::string note;
    if (const std::optional<Date> played = Date::parse(task.value("date"))) {
        note = tr({"From your game of {}. ", "{} 대국에서 나왔어요. "},
                  short_date(context().language(), *played));
    } else if (task.fields.contains("rating")) {
        note = tr({"This puzzle is rated {}. ", "난이도 {}. "}, task.value("rating"));
    }
    if (const Repetition* again = record().repetition_of(task.value("card"))) {
        const Date today = context().clock.today();
        note += tr({"Back in {} [day|days].", "{}일 뒤에 다시 나와요."},
                   std::max(again->memory.due(today) - today, 1));
    }
    return note;
}

void ExerciseScreen::draw_panel(Ui& ui, Rect area) {
    const Panel shown = panel(ui.theme);
    const bool roomy = area.w >= 340 && area.h >= 200;
    const PanelLook look = (is_for_a_child() ? kChildsPanelLook : kPanelLook)[roomy ? 1 : 0];
    Rect inside = card(ui, area, look.padding);
    Rect top = inside.cut_top(look.badge, look.gap);
    const Rect badge = top.cut_left(top.h, 8);
    if (is_for_a_child()) {
        const char* mood = attempt().is_solved()            ? "_glad"
                           : rebuttal_ || !refusal_.empty() ? "_worried"
                                                            : "";
        ui.canvas.sprite(fmt::format("chess/faces/{}{}", kChapters[lesson_->chapter].animal, mood),
                         badge);
    } else if (shown.tone) {
        const float pop = ease::pop(ui.progress(cheer_));
        const auto scaled = ui.canvas.scaled(badge.center(), {pop, pop});
        ui.canvas.circle(badge.center(), badge.h / 2 - 1, *shown.tone);
        icon(ui, badge, shown.icon, ui.theme.card, badge.h * 0.6F);
    } else {
        ui.canvas.fill(badge, square_paint(ui, false), 6);
        draw_piece(ui, make_piece(attempt().task().side(), PieceType::King), badge);
    }
    const bool starred = attempt().is_solved() && training() == Training::Lesson;
    const Rect stars = starred ? top.cut_right(kMostStars * 20, 4) : Rect();
    heading_text(ui, top, shown.title,
                 {.size = look.title, .weight = Weight::Bold, .fit = Fit::Shrink});
    if (starred) draw_stars(ui, stars.centered(stars.w, 20), attempt().stars());
    words_.draw(ui, "words", inside, [&](Ui& pass, Rect& flow) {
        if (!shown.text.empty()) paragraph(pass, flow, shown.text, {.size = look.text}, look.gap);
        // A child needs no square's name, unless the board is read aloud.
        if (!shown.note.empty() && (!is_for_a_child() || pass.listening()))
            caption(pass, flow, shown.note, 0);
        if (!pass.listening() || attempt().walk().stars == 0) return;
        std::string squares;
        for (const Square star : Squares(attempt().walk().stars))
            squares += ' ' + square_name(star);
        std::ignore = pass.canvas.read_as(inside, tr({"Stars:{}", "별:{}"}, squares));
    });
}

void ExerciseScreen::draw_results(Ui& ui, Rect strip) const {
    const int last = course().length > 0 ? course().length : sitting_.place() + kMostResultsShown;
    const int first =
        std::max(0, std::min(sitting_.place() - kMostResultsShown + 2, last - kMostResultsShown));
    const int count = std::min(last - first, kMostResultsShown);
    for (int index = 0; index < count && course().length != 1; ++index) {
        const int place = first + index;
        const auto result = sitting_.results().find(place);
        Paint paint = place == sitting_.place() ? ui.theme.accent
                      : place < course().first  ? ui.theme.good
                                                : ui.theme.line;
        if (result != sitting_.results().end())
            paint = result->second ? ui.theme.good : ui.theme.danger;
        ui.canvas.fill(strip.column(index, count, 4), paint, strip.h / 2);
    }
}

std::vector<Button> ExerciseScreen::buttons(const Ui& ui) const {
    const Goal goal = attempt().task().goal;
    if (sitting_.is_rush()) {
        // The Enter of a move that came too late must not start the next run.
        Button again = ui.button_for("next", ButtonKind::Primary);
        again.focus = Focus::ByKeys;
        return {again};
    }
    std::vector<Button> row;
    if (!attempt().is_solved()) {
        row.push_back(ui.button_for("hint"));
        if (Button learn = ui.button_for("learn"); learn.enabled && !rebuttal_)
            row.push_back(std::move(learn));
    } else if (rival_) {
        row.push_back(ui.button_for("reply"));
    } else if (can_analyse()) {
        row.push_back(ui.button_for("analyse"));
    }
    if (training() == Training::Lesson && !rebuttal_ &&
        (attempt().is_solved() || goal == Goal::Collect || is_drill(goal))) {
        row.push_back(ui.button_for("again"));
    }
    if (sitting_.run_is_over() || attempt().is_solved()) {
        row.push_back(ui.button_for("next", ButtonKind::Primary));
    } else if (rebuttal_) {
        row.push_back(ui.button_for("retry", ButtonKind::Primary));
        // The next move may be typed at once, so the move box keeps the focus.
        row.back().focus = Focus::ByKeys;
    }
    return row;
}

void ExerciseScreen::draw_help(Ui& ui, Rect& flow) {
    paragraph(ui, flow,
              tr({"Press a piece and then a square, drag it, or type the move. A wrong move is "
                  "answered on the board, and then you can try again.",
                  "기물과 갈 칸을 차례로 누르거나, 끌어 놓거나, 수를 입력하세요. 틀리면 왜 안 "
                  "되는지 판에서 보여 주고, 다시 풀 수 있어요."}));
    paragraph(ui, flow,
              tr({"Hints come in three steps: the idea, the piece and the move. A puzzle solved "
                  "with a hint leaves your rating as it is. Being shown the move counts as a miss.",
                  "힌트는 아이디어, 기물, 정답 순서로 나와요. 힌트를 보고 푼 퍼즐은 레이팅에 "
                  "들어가지 않고, 정답을 보면 틀린 것으로 기록돼요."}));
    paragraph(
        ui, flow,
        tr({"Missed puzzles and the mistakes of your reviewed games come back under Your mistakes, "
            "less often as you learn them.",
            "틀린 퍼즐과 복기한 대국의 실수는 ‘내 실수’에 다시 나와요. 익힐수록 드물게 나와요."}));
    key_lines(ui, flow,
              {{"Ctrl+H", {"Hint", "힌트"}},
               {"Enter", {"Try again, or go on", "다시 하기 또는 다음"}},
               {"Ctrl+F", {"Flip the board", "판 뒤집기"}}});
}

}  // namespace madang::chess
