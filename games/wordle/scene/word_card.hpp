// A word's card, wherever it is shown, and the ways to it.
#pragma once

#include "engine/app/reciter.hpp"
#include "engine/ui/ui.hpp"
#include "games/common/figures/upkeep.hpp"
#include "games/wordle/book/card.hpp"

namespace madang::wordle {

// Its controls are card.listen, where there is a voice, and card.keep.
class WordCard {
public:
    explicit WordCard(Word word) : word_(word) {}

    // Nothing for a word that has none.
    void draw(Ui& ui, Rect& flow);

private:
    void draw_buttons(Ui& ui, Rect& row, const Card& card);
    void draw_face(Ui& ui, Rect& flow, const Card& card);

    Word word_;
    Reciter reciter_;
    FigureWatch watch_;
    bool kept_ = false;
};

void show_card(Context& context, Word word);
// The word with its translation. It opens the card.
void word_row(Ui& ui, Rect rect, std::string id, Word word);
// A dialog of such rows, which are word.0, word.1 and so on.
void show_words(Context& context, std::string title, std::vector<Word> words);

}  // namespace madang::wordle
