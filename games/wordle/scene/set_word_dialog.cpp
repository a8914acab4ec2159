#include "games/wordle/scene/set_word_dialog.hpp"

#include "engine/core/unicode.hpp"
#include "games/common/challenge/scene/challenge_dialog.hpp"
#include "games/wordle/scene/labels.hpp"
#include "games/wordle/session/preferences.hpp"
#include "games/wordle/text/challenge.hpp"
#include "games/wordle/text/wording.hpp"

namespace madang::wordle {

SetWordDialog::SetWordDialog(Context& context)
    : Dialog(context), book_(remembered_book(context.store, context.language())) {
    set_focus("word");
}

DialogContent SetWordDialog::content() {
    return {.title = tr(kSetAWord),
            .body = [this](Ui& ui, Rect& flow) { draw_form(ui, flow); },
            .buttons = {{.id = "make",
                         .label = tr(kMakeChallenge),
                         .primary = true,
                         .closes = false,
                         .on_press = [this] { make(); }}}};
}

void SetWordDialog::draw_form(Ui& ui, Rect& flow) {
    Tabs books{.id = "book",
               .selected = static_cast<int>(book_),
               .on_select =
                   [this](int index) {
                       book_ = kBooks.at(index);
                       fault_.clear();
                       set_focus("word");
                   },
               .name = tr(kWordBook)};
    for (const BookId book : kBooks) books.labels.emplace_back(book_title(book));
    tabs(ui, flow.cut_top(ui.layout.control, 12), books);
    word_.draw(ui, flow.cut_top(52, 8),
               {.id = "word",
                .placeholder = tr({"The answer", "정답 단어"}),
                .text_size = 20,
                .on_change = [this] { fault_.clear(); },
                .on_submit = [this] { make(); }});
    if (fault_.empty())
        return caption(
            ui, flow,
            tr(book_shape(book_).alphabet == Alphabet::Latin
                   ? Phrase{"Any five letters will do, a name or an in-joke too.",
                            "다섯 글자면 이름이나 우리끼리 쓰는 말도 돼요."}
                   : Phrase{"Any five or six jamo will do, a name or an in-joke too.",
                            "자모가 다섯이나 여섯 개면 이름이나 우리끼리 쓰는 말도 돼요."}));
    paragraph(ui, flow, fault_, {.size = 13, .color = ui.theme.danger});
}

void SetWordDialog::make() {
    const std::string text(trim(to_plain(word_.text())));
    // Nobody counts jamo to choose a book.
    if (const auto shape = shape_of(text); shape && shape != book_shape(book_))
        book_ = book_with(*shape);
    const auto book = open_book({.book = book_});
    const auto word = Word::parse(text, book_shape(book_));
    if (book && word) {
        close();
        return show_puzzle(context(), kWordChallenge,
                           SetWord{book_, book->find(*word).value_or(*word)}.terms());
    }
    const Language language = context().language();
    fault_ = book ? describe(word.error(), language, book_shape(book_))
                  : describe(book.error(), language);
    context().announce(fault_);
    set_focus("word");
}

}  // namespace madang::wordle
