#include "games/wordle/scene/quiz_screen.hpp"

#include "engine/ui/widgets.hpp"
#include "games/common/scene/emblem.hpp"
#include "games/common/scene/sounds.hpp"
#include "games/wordle/scene/keyboard_view.hpp"
#include "games/wordle/scene/tile.hpp"
#include "games/wordle/text/card_wording.hpp"
#include "games/wordle/text/wording.hpp"

namespace madang::wordle {
namespace {

constexpr TextStyle kQuizHeadline{.size = 22, .weight = Weight::Bold, .align = Align::Center};

Rect cut_tiles(const Ui& ui, Rect& flow, Word word) {
    const float side = std::min(ui.layout.sideways() ? 40.F : 56.F,
                                std::floor(flow.w / tile_row_width(1, word.size())) - 1);
    return flow.cut_top(side, 8).centered(tile_row_width(side, word.size()), side);
}

bool is_known(const Quiz::Question& question) {
    return question.grade != Grade::Again;
}

}  // namespace

QuizScreen::QuizScreen(Context& context)
    : GameScreen(context), quiz_(std::in_place, context.store, context.clock.today()) {}

Header QuizScreen::header() {
    return {.title = tr({"Word quiz", "단어 퀴즈"}),
            .subtitle = quiz_->over()
                            ? ""
                            : fmt::format("{}/{}", quiz_->place() + 1, quiz_->questions().size())};
}

void QuizScreen::draw_help(Ui& ui, Rect& flow) {
    paragraph(ui, flow,
              tr({"Type the word. You have its first letter and two tries. A word that you know "
                  "comes back later and later, and one that you miss comes back soon.",
                  "첫 글자를 보고 단어를 써 보세요. 기회는 두 번이에요. 아는 단어는 점점 드물게, "
                  "틀린 단어는 곧 다시 나와요."}));
}

void QuizScreen::draw_main(Ui& ui, Rect area) {
    if (!ui.layout.phone()) area = area.centered(std::min(area.w, 554.F), std::min(area.h, 600.F));
    auto [board, deck] = split(ui, area, asks() ? 216 : 52);
    const Body body = [this](Ui& pass, Rect& flow) {
        quiz_->over() ? draw_ending(pass, flow)
        : asks()      ? draw_question(pass, flow)
                      : draw_answer(pass, flow);
    };
    const float height = ui.measure(board.w, body);
    scroll_.draw(
        ui, "quiz.body", board.centered(board.w, std::min(board.h, height)), height,
        [&](Rect content) { ui.flow(content, body); }, height > board.h);
    if (asks()) return draw_keys(ui, deck);
    const Phrase onward = !quiz_->over()  ? Phrase{"Next", "다음"}
                          : more_are_due_ ? Phrase{"More words", "이어서 풀기"}
                                          : Phrase{"Done", "마치기"};
    button(ui, deck.cut_bottom(52),
           {.id = "next",
            .label = tr(onward),
            .kind = ButtonKind::Primary,
            .focus = Focus::Default,
            .text_size = 16,
            .on_press = [this] { go_on(); }});
}

void QuizScreen::draw_question(Ui& ui, Rect& flow) {
    const auto& [card, from_example, tries, grade] = quiz_->question();
    const Word answer = card.word;
    std::string prompt(card.translation);
    std::string more = hiding(answer, meaning_of(card, ui.language()));
    if (from_example) {
        prompt = gapped_example(card);
        more = card.example_translation;
    } else if (language_of(answer) == ui.language() && card.is_full()) {
        std::swap(prompt, more);
    }
    TextStyle style = kQuizHeadline;
    if (ui.layout.sideways()) style.size = 17;
    paragraph(ui, flow, prompt, style, 6);
    paragraph(ui, flow, more, {.color = ui.theme.soft_ink, .align = Align::Center}, 20);
    for (const Row& row : tries) draw_tile_row(ui, cut_tiles(ui, flow, answer), row);

    const std::string& typed = quiz_->draft().letters();
    Rect row = cut_tiles(ui, flow, answer);
    const auto spoken = ui.canvas.read_as(
        row, tr({"It starts with {}. Typed: {}", "첫 글자는 {}[이에요|예요]. 입력: {}"},
                letter_label(answer[0]), quiz_->draft().text()));
    for (std::size_t place = 0; place < answer.size(); ++place) {
        const Rect tile = row.cut_left(row.h, row.h / 8);
        const bool is_cue = typed.empty() && place == 0;
        const auto fade = ui.canvas.faded(is_cue ? 0.4F : 1);
        draw_tile(ui, tile, is_cue ? answer[0] : place < typed.size() ? typed[place] : '\0', {});
    }
}

void QuizScreen::draw_answer(Ui& ui, Rect& flow) {
    const Quiz::Question& question = quiz_->question();
    const Word answer = question.card.word;
    const bool known = is_known(question);
    paragraph(ui, flow,
              tr(known ? Phrase{"Right!", "맞혔어요!"}
                       : Phrase{"It will come back soon", "곧 다시 물어볼게요"}),
              kQuizHeadline);
    draw_tile_row(ui, cut_tiles(ui, flow, answer),
                  {answer, Feedback::all(known ? Mark::Green : Mark::Grey, answer.size())});
    flow.cut_top(8);
    card_->draw(ui, flow);
}

void QuizScreen::draw_ending(Ui& ui, Rect& flow) {
    const std::span<const Quiz::Question> questions = quiz_->questions();
    draw_animal(ui, flow.cut_top(ui.layout.sideways() ? 56 : 120, 12), "magpie_glad");
    paragraph(ui, flow,
              tr({"You knew {1} of {0}", "{0}단어 중 {1}단어를 맞혔어요"}, questions.size(),
                 std::ranges::count_if(questions, is_known)),
              kQuizHeadline);
    for (std::size_t index = 0; index < questions.size(); ++index) {
        Rect row = flow.cut_top(kFingertip, 6);
        const bool known = is_known(questions[index]);
        icon(ui, row.cut_left(28, 4), known ? "check" : "close",
             known ? ui.theme.good : ui.theme.danger);
        word_row(ui, row, fmt::format("word.{}", index), questions[index].card.word);
    }
}

void QuizScreen::draw_keys(Ui& ui, Rect deck) {
    const Rect keys = deck.cut_bottom(168, 4);
    button(ui, deck.cut_bottom(kFingertip).centered(160, kFingertip),
           {.id = "give_up",
            .label = tr({"I don't know", "모르겠어요"}),
            .kind = ButtonKind::Quiet,
            .ink = ui.theme.accent,
            .on_press = [this] {
                if (!asks()) return;
                quiz_->give_up(context().clock.today());
                settled();
            }});
    draw_keyboard(ui, keys.inset(ui.layout.phone() ? 4 - ui.layout.margin : 0, 0),
                  {.alphabet = quiz_->question().card.word.shape().alphabet,
                   .marks = letter_marks(quiz_->question().tries),
                   .on_key = [this](char key) { quiz_->draft().press(key, false); },
                   .on_enter = [this] { submit(); },
                   .on_delete = [this] { quiz_->draft().erase(); }});
}

bool QuizScreen::on_key(const KeyPress& press) {
    if (!asks()) return false;
    if (const char key = key_of(press, quiz_->question().card.word.shape().alphabet); key != 0) {
        quiz_->draft().press(key, press.modifiers.shift);
    } else if (press.key == Key::Backspace) {
        quiz_->draft().erase();
    } else if (press.key == Key::Enter) {
        if (!press.repeat) submit();
    } else {
        return false;
    }
    return true;
}

void QuizScreen::submit() {
    if (!asks()) return;
    const Language language = context().language();
    const auto row = quiz_->submit(context().clock.today());
    if (!row) {
        return context().toast(
            describe(row.error(), language, quiz_->question().card.word.shape()));
    }
    context().announce(spoken_row(*row, language));
    if (!asks()) settled();
}

void QuizScreen::settled() {
    const Word answer = quiz_->question().card.word;
    card_.emplace(answer);
    context().guard_touch();
    context().announce(answer.text());
    context().audio.play(is_known(quiz_->question()) ? sound::kWin : sound::kRefuse);
}

void QuizScreen::go_on() {
    const Date today = context().clock.today();
    if (asks()) return;
    if (!quiz_->over()) {
        quiz_->next();
        more_are_due_ = quiz_->over() && Notebook::read(context().store, today).due > 0;
    } else if (std::exchange(more_are_due_, false)) {
        quiz_.emplace(context().store, today);
    } else {
        close();
    }
    context().guard_touch();
}

}  // namespace madang::wordle
