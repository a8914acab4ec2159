#include "games/wordle/scene/result.hpp"

#include "engine/ui/widgets.hpp"
#include "games/common/scene/result_sheet.hpp"
#include "games/wordle/scene/labels.hpp"
#include "games/wordle/scene/tile.hpp"
#include "games/wordle/scene/word_card.hpp"
#include "games/wordle/text/card_wording.hpp"
#include "games/wordle/text/lessons.hpp"
#include "games/wordle/text/wording.hpp"

namespace madang::wordle {
namespace {

constexpr std::array<Phrase, kMaxTries> kPraise{{
    {"First try!", "한 번에 맞혔어요!"},
    {"Brilliant! Solved in 2", "놀라워요! 두 번 만에 성공"},
    {"Sharp! Solved in 3", "훌륭해요! 세 번 만에 성공"},
    {"Well played! Solved in 4", "잘했어요! 네 번 만에 성공"},
    {"Got it! Solved in 5", "좋아요! 다섯 번 만에 성공"},
    {"Just in time! Solved in 6", "아슬아슬! 여섯 번 만에 성공"},
}};

// In minutes, because this one may be on show all day.
std::string slow_countdown(Ui& ui) {
    const std::chrono::seconds exact = ui.context.clock.until_midnight();
    const auto minutes = std::chrono::ceil<std::chrono::minutes>(exact);
    ui.redraw_in(exact - (minutes - 1min));
    if (minutes < 1h) return ui.tr({"Next word in {} min", "다음 단어까지 {}분"}, minutes.count());
    return ui.tr({"Next word in {} h {} min", "다음 단어까지 {}시간 {}분"}, minutes / 1h,
                 (minutes % 1h).count());
}

std::string headline_of(const Game& game, Language language) {
    if (game.won()) return tr(language, kPraise[game.rows().size() - 1]);
    const Word answer = game.answer();
    if (language_of(answer) == Language::English)
        return tr(language, {"Not this time. It was {}", "아쉬워요! 정답은 {}"},
                  answer.upper_text());
    return tr(language, {"Not this time. It was {}", "아쉬워요! 정답은 ‘{}’[이었|였]어요"},
              answer.text());
}

std::string coachs_word(const Game& game, const WordBook& book, Language language) {
    if (game.rows().empty()) return {};
    const Lesson lesson = turning_point(book, game.rows());
    return lesson.row.guess.upper_text() + ": " + describe(lesson, language);
}

void draw_large_answer(Ui& ui, Rect& flow, const Row& row) {
    const std::size_t size = row.guess.size();
    const float side = std::min(ui.bounds().h < 700 ? 40.F : 52.F,
                                std::floor(flow.w / tile_row_width(1, size)) - 1);
    const Rect tiles = flow.cut_top(side).centered(tile_row_width(side, size), side);
    const auto spoken = ui.canvas.read_as(tiles, row.guess.upper_text());
    draw_tile_row(ui, tiles, row);
}

}  // namespace

Share share_of(const Session& round, const Settings& settings) {
    return {.puzzle = round.day()
                          ? fmt::format("#{}", *round.day())
                          : tr(settings.language, round.from_friend() ? kChallenge : kPractice),
            .helped = round.helped(),
            .squares = settings.color_blind ? Squares::ColourBlind : Squares::Standard,
            .book = round.book_id()};
}

void Result::open_sheet(Context& context, bool fresh) const {
    const Game& game = round_.game();
    const Word answer = game.answer();
    const Row row{answer, Feedback::all(game.won() ? Mark::Green : Mark::Grey, answer.size())};
    show_result_sheet(
        context, {.title = context.tr(screen_title(round_.book_id())) + ' ' +
                           share_of(round_, context.settings).puzzle,
                  .headline = headline_of(game, context.language()),
                  .solved = game.won(),
                  .fresh = fresh,
                  .daily = round_.counts_for_streak(),
                  .answer = [row](Ui& ui, Rect& flow) { draw_large_answer(ui, flow, row); },
                  .card = [card = std::make_shared<WordCard>(answer)](
                              Ui& ui, Rect& flow) { card->draw(ui, flow); },
                  .coach = [said = coachs_word(game, book_, context.language())] { return said; },
                  .links = {"review", "challenge"},
                  .onward = next_game()});
}

void Result::draw_summary(Ui& ui, Rect area, bool review_on_show) const {
    const bool phone = ui.layout.phone();
    const bool roomy = area.h > 160 && !phone;
    Rect inside = card(ui, area, 0).inset(phone ? 10 : 20, roomy ? 20 : 10);
    std::vector<Button> buttons{
        {.id = "result",
         .label = ui.tr({"Result", "결과"}),
         .on_press = [this, &context = ui.context] { open_sheet(context, false); }}};
    if (!review_on_show) buttons.push_back(ui.button_for("review"));
    buttons.push_back(ui.button_for(round_.rival() ? "reply" : "share"));
    buttons.push_back(ui.button_for(next_game(), ButtonKind::Primary));
    button_row(ui, inside.cut_bottom(ui.layout.control, 4), std::move(buttons));

    const Rect title = inside.cut_top(26, roomy ? 8 : 2);
    const std::string answer = round_.game().answer().upper_text();
    ui.canvas.text(title, round_.game().won() ? answer : ui.tr({"It was {}", "정답은 {}"}, answer),
                   {.size = 20, .weight = Weight::Bold});
    const TextStyle soft{.size = roomy ? 16.F : 14.F, .color = ui.theme.soft_ink};
    if (round_.day() && !today_is_waiting_) {
        ui.canvas.text(title, slow_countdown(ui),
                       {.size = ui.layout.text(14), .color = soft.color, .align = Align::Right});
    }
    std::string gloss = headline_of(round_.game(), ui.language());
    if (const auto card = look_up_card(round_.game().answer()))
        gloss = gloss_of(*card, ui.language());
    ui.canvas.paragraph(inside, gloss, soft);
}

}  // namespace madang::wordle
