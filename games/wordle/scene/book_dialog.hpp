// The choice among the bundled books. Its rows are the controls book.en, book.ko and so on.
#pragma once

#include <functional>

#include "engine/ui/dialog.hpp"
#include "games/wordle/book/shelf.hpp"

namespace madang::wordle {

class BookDialog final : public Dialog {
public:
    // `current` is nothing while a player's own words are in use.
    BookDialog(Context& context, std::optional<BookId> current,
               std::function<void(BookId)> on_pick);

private:
    DialogContent content() override;
    void draw_row(Ui& ui, Rect rect, BookId book);

    std::optional<BookId> current_;
    std::function<void(BookId)> on_pick_;
    std::array<std::string, kBooks.size()> standings_;
};

}  // namespace madang::wordle
