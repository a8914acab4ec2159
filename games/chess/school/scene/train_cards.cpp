#include "games/chess/school/scene/train_cards.hpp"

#include "engine/ui/widgets.hpp"
#include "games/chess/scene/board/board_art.hpp"
#include "games/chess/text/wording.hpp"
#include "games/common/scene/charts.hpp"

namespace madang::chess {
namespace {

// Fewer tries say nothing of a weakness.
constexpr int kFewestTries = 5;

struct PracticeLook {
    float height;
    float bare_height;   // With no position and no chart to show.
    float puzzle_share;  // Of the row's width.
    float least_puzzle_width;
    float padding;
    float theme_padding;
};

constexpr ByLayout<PracticeLook> kPracticeLook{.wide = {272, 208, 0.37F, 340, 22, 10},
                                               .narrow = {{224, 224, 0.48F, 0, 16, 2}}};

struct MistakesLook {
    float beside_board;
    float title_size;
    float text_size;
    float gap;
};

constexpr ByLayout<MistakesLook> kMistakesLook{.wide = {28, 24, 16, 6},
                                               .narrow = {{14, 17, 13, 0}}};

int columns_of(const Ui& ui, Rect flow, float narrowest) {
    return std::max(2, static_cast<int>((flow.w + ui.layout.gap) / (narrowest + ui.layout.gap)));
}

// A card that is one button. Returns its inside.
Rect tile(Ui& ui, Rect rect, std::string id, Action on_press) {
    const ControlState state = ui.control({.id = std::move(id),
                                           .rect = rect,
                                           .radius = kCardRadius,
                                           .on_press = std::move(on_press)});
    ui.canvas.fill(rect, touched(ui, ui.theme.card, state), kCardRadius);
    ui.canvas.outline(rect, ui.theme.line, kCardRadius);
    return rect.inset(10);
}

std::string due_sentence(const Ui& ui, const MistakeQueue& queue) {
    if (!queue.due.empty())
        return ui.tr({"{} [position is|positions are] due.", "복습할 문제가 {}개 있어요."},
                     queue.due.size());
    if (!queue.next) {
        return ui.tr({"Review a game, and its mistakes come back here until you have learnt them.",
                      "복기에서 찾은 실수는 익힐 때까지 여기에 다시 나와요."});
    }
    const int days = *queue.next - ui.context.clock.today();
    return ui.tr(
        days == 1
            ? Phrase{"Nothing is due. More tomorrow.", "지금은 없어요. 내일 또 나와요."}
            : Phrase{"Nothing is due. More in {} days.", "지금은 없어요. {}일 뒤에 또 나와요."},
        days);
}

void draw_mistakes(Ui& ui, Rect rect, const TrainPage& page) {
    const MistakeQueue& queue = page.mistakes;
    const MistakesLook look = ui.layout.pick(kMistakesLook);
    Rect inside = card(ui, rect, 16);
    const float side = 8 * std::floor(std::min(inside.h, inside.w * 0.42F) / 8);
    if (page.first_mistake) {
        const auto no_words = ui.canvas.read_as({}, {});
        const BoardGrid grid{inside.cut_left(side, look.beside_board).centered(side, side),
                             page.first_mistake->side()};
        draw_squares(ui, grid);
        draw_pieces(ui, grid, page.first_mistake->start.board());
    } else {
        const float animal = side * 0.75F;
        ui.canvas.sprite("yard/animals/magpie_asleep",
                         inside.cut_left(animal, look.beside_board).centered(animal, animal));
    }
    inside = inside.inset(0, look.gap);
    const Rect foot = inside.cut_bottom(queue.due.empty() ? 0 : ui.layout.control);
    heading_text(ui, inside.cut_top(look.title_size * 1.5F, look.gap),
                 ui.tr({"Your mistakes", "내 실수"}),
                 {.size = look.title_size, .weight = Weight::Bold});
    const float size = look.text_size;
    paragraph(ui, inside, due_sentence(ui, queue), {.size = size}, 2);
    if (queue.total > 0) {
        ui.canvas.text(inside.cut_top(size * 1.45F, 2 * look.gap),
                       ui.tr({"You have mastered {1} of {0}.", "{0}개 중 {1}개를 익혔어요."},
                             with_commas(queue.total), with_commas(queue.mastered)),
                       {.size = size, .color = ui.theme.soft_ink, .fit = Fit::Shrink});
        meter(ui, inside.cut_top(14),
              static_cast<float>(queue.mastered) / static_cast<float>(queue.total), ui.theme.good);
    }
    if (queue.due.empty()) return;
    button(ui, Rect(foot).cut_left(std::min(foot.w, 160.F)),
           {.id = "practise",
            .label = ui.tr({"Practise {}", "{}개 복습"}, queue.due.size()),
            .kind = ButtonKind::Primary,
            .on_press = [&page, language = ui.language()] {
                page.on_course(mistake_course(page.mistakes.due, language));
            }});
}

void draw_puzzles(Ui& ui, Rect rect, const TrainPage& page) {
    const SchoolRecord& record = page.record;
    Rect inside = card(ui, rect, ui.layout.pick(kPracticeLook).padding);
    Rect top = inside.cut_top(32, 4);
    const TextStyle figure{.size = 28, .weight = Weight::Bold, .align = Align::Right};
    const TextStyle label{
        .size = 13, .color = ui.theme.soft_ink, .align = Align::Right, .fit = Fit::Shrink};
    top.cut_left(
        heading_text(ui, top, ui.tr({"Puzzles", "퍼즐"}), {.size = 17, .weight = Weight::Bold}).w,
        8);
    const std::string rating = std::to_string(page.rating.rounded());
    const Rect place = top.cut_right(ui.canvas.text_width(rating, figure), 8);
    ui.canvas.text(top,
                   ui.tr(page.rating.is_provisional() ? Phrase{"Provisional", "임시 레이팅"}
                                                      : Phrase{"Rating", "레이팅"}),
                   label);
    ui.canvas.text(place, rating, figure);
    const Rect runs = inside.cut_bottom(ui.layout.control, 8);
    const Rect foot = inside.cut_bottom(ui.layout.control, 6);
    if (record.rating.steps.empty()) {
        caption(ui, inside,
                ui.tr({"Find the winning move. The puzzles follow your rating.",
                       "이기는 수를 찾아보세요. 내 레이팅에 맞는 퍼즐이 나와요."}));
    } else {
        ui.canvas.text(inside.cut_bottom(18),
                       ui.tr({"{} solved · best streak {} · best rush {}",
                              "{}개 해결 · 최고 {}연속 · 3분에 {}개"},
                             with_commas(record.solved), record.streak.best, record.rush.best),
                       {.size = 13, .color = ui.theme.soft_ink, .fit = Fit::Shrink});
        if (inside.h >= 64)
            line_chart(ui, inside, record.rating.curve(), ui.theme.accent, inside.h);
    }
    const auto opens = [&page](const Course& course) {
        return [&page, course] { page.on_course(course); };
    };
    button_row(ui, foot,
               {{.id = "rated",
                 .label = ui.tr({"Rated", "레이팅"}),
                 .kind = ButtonKind::Primary,
                 .on_press = opens(rated_course(ui.language()))},
                {.id = "daily",
                 .label = ui.tr(page.daily_done ? Phrase{"Today's ✓", "오늘의 문제 ✓"}
                                                : Phrase{"Today's", "오늘의 문제"}),
                 .on_press = opens(daily_course(ui.context.clock.today(), ui.language()))}});
    std::vector<Button> buttons;
    for (const Course& run : {streak_course(ui.language()), rush_course(ui.language())})
        buttons.push_back({.id = run.id, .label = run.title, .on_press = opens(run)});
    button_row(ui, runs, std::move(buttons));
}

}  // namespace

void draw_due_lines(Ui& ui, Rect& flow, const TrainPage& page) {
    const bool has_both = page.lines_due[Color::White] > 0 && page.lines_due[Color::Black] > 0;
    const int columns = has_both && !ui.layout.upright() ? 2 : 1;
    Rect row;
    int index = 0;
    for (const Color side : kColors) {
        if (page.lines_due[side] == 0) continue;
        if (index % columns == 0) row = flow.cut_top(64, ui.layout.gap);
        Rect inside = tile(ui, row.column(index++ % columns, columns, ui.layout.gap),
                           side == Color::White ? "lines.white" : "lines.black",
                           [&page, side] { page.on_lines(side); });
        const Rect square = inside.cut_left(inside.h, 12);
        {
            const auto no_words = ui.canvas.read_as({}, {});
            ui.canvas.fill(square, square_paint(ui, side == Color::White), kControlRadius);
            draw_piece(ui, make_piece(side, PieceType::Pawn), square.inset(3));
            icon(ui, inside.cut_right(28), "right", ui.theme.soft_ink);
        }
        titled(ui, inside,
               ui.tr({"Your lines as {}", "{} 레퍼토리"}, color_name(side, ui.language())),
               ui.tr({"{} [move is|moves are] due", "복습할 수가 {}개 있어요"},
                     with_commas(page.lines_due[side])),
               16);
    }
}

void draw_practice(Ui& ui, Rect& flow, const TrainPage& page) {
    const float gap = ui.layout.gap;
    if (ui.layout.upright()) {
        draw_mistakes(ui, flow.cut_top(176, gap), page);
        return draw_puzzles(ui, flow.cut_top(page.record.rating.steps.empty() ? 212 : 284, 2 * gap),
                            page);
    }
    const PracticeLook look = ui.layout.pick(kPracticeLook);
    const bool bare = !page.first_mistake && page.record.rating.steps.empty();
    Rect row = flow.cut_top(bare ? look.bare_height : look.height, gap + 4);
    const Rect right =
        row.cut_right(std::max(row.w * look.puzzle_share, look.least_puzzle_width), gap);
    draw_mistakes(ui, row, page);
    draw_puzzles(ui, right, page);
}

void draw_themes(Ui& ui, Rect& flow, const TrainPage& page) {
    const auto record_of = [&](const PuzzleTheme& theme) {
        const auto found = page.record.themes.find(theme.key);
        return found == page.record.themes.end() ? ThemeRecord() : found->second;
    };
    const auto share_of = [&](const PuzzleTheme& theme) {
        const auto [tried, solved] = record_of(theme);
        return tried < kFewestTries ? 1 : static_cast<float>(solved) / static_cast<float>(tried);
    };
    const PuzzleTheme& weakest = *std::ranges::min_element(kThemes, {}, share_of);
    heading_text(ui, flow.cut_top(36, 4), ui.tr({"By theme", "주제별 퍼즐"}),
                 {.size = 18, .weight = Weight::Bold});
    const int columns = columns_of(ui, flow, 230);
    Rect row;
    for (int index = 0; index < std::ssize(kThemes); ++index) {
        const PuzzleTheme& theme = kThemes[index];
        const auto [tried, solved] = record_of(theme);
        const bool weak = &theme == &weakest && share_of(theme) < 0.7F;
        if (index % columns == 0) row = flow.cut_top(92, ui.layout.gap);
        Rect inside = tile(ui, row.column(index % columns, columns, ui.layout.gap),
                           fmt::format("theme.{}", theme.key),
                           [&page, &theme, language = ui.language()] {
                               page.on_course(theme_course(theme, language));
                           })
                          .inset(ui.layout.pick(kPracticeLook).theme_padding, 4);
        ui.canvas.text(inside.cut_top(24), ui.tr(theme.title),
                       {.size = 16, .weight = Weight::Bold, .fit = Fit::Shrink});
        ui.canvas.text(
            inside.cut_top(22),
            weak         ? ui.tr({"Your weakest", "가장 약한 주제"})
            : tried == 0 ? ui.tr({"Not tried yet", "아직 안 풀었어요"})
                         : ui.tr({"{1} of {0} solved", "{0}개 중 {1}개 해결"}, with_commas(tried),
                                 with_commas(solved)),
            {.size = 14, .color = weak ? ui.theme.danger : ui.theme.soft_ink, .fit = Fit::Shrink});
        meter(ui, inside, static_cast<float>(solved) / static_cast<float>(std::max(tried, 1)),
              weak ? ui.theme.danger : ui.theme.accent);
    }
}

}  // namespace madang::chess
