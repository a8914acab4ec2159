// Asks for a word to set a friend, and then shows the code.
#pragma once

#include "engine/ui/dialog.hpp"
#include "engine/ui/text_field.hpp"
#include "games/wordle/book/shelf.hpp"

namespace madang::wordle {

class SetWordDialog final : public Dialog {
public:
    explicit SetWordDialog(Context& context);

private:
    DialogContent content() override;
    void draw_form(Ui& ui, Rect& flow);
    void make();

    BookId book_;
    TextField word_{TextField::Mode::FreeText, 64};
    std::string fault_;
};

}  // namespace madang::wordle
