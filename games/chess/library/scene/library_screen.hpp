// The Games tab: every finished or imported game, to search, open, export or delete, and the way to
// fetch more.
#pragma once

#include "engine/ui/scroll_view.hpp"
#include "engine/ui/text_field.hpp"
#include "games/chess/library/fetcher.hpp"
#include "games/chess/library/index.hpp"
#include "games/chess/library/librarian.hpp"
#include "games/chess/scene/shell/chess_screen.hpp"

namespace madang::chess {

class LibraryScreen final : public ChessScreen {
public:
    // The shell's, whose work goes on under the other tabs.
    struct Staff {
        Backlog& backlog;
        Fetcher& fetcher;
        Librarian& librarian;
    };

    LibraryScreen(Shell& shell, Staff staff, std::function<void(const FoundGame&)> on_open,
                  std::string_view query);

private:
    // What is going on, or has just happened, and what can be done about it.
    struct Note {
        std::string text{};
        std::optional<Button> action{};
        bool is_fault = false;
    };

    static std::string counted(std::size_t games) {
        return with_commas(static_cast<std::int64_t>(games));
    }

    // What is drawn: library_view.cpp.
    Header header() override;
    void draw_main(Ui& ui, Rect area) override;
    [[nodiscard]] float board_shape() const override { return 0; }
    void draw_help(Ui& ui, Rect& flow) override;
    [[nodiscard]] Phrase help_title() const override { return {"About your games", "기보함 안내"}; }
    void draw_search(Ui& ui, Rect row);
    void draw_list(Ui& ui, Rect area);
    void draw_note(Ui& ui, Rect& flow);
    void draw_deck(Ui& ui, Rect row);
    [[nodiscard]] std::string deletion_report() const;
    [[nodiscard]] Note note(const Ui& ui) const;

    // What happens: library_screen.cpp.
    void declare_commands(Ui& ui) override;
    void declare_selection_commands(Ui& ui);
    void on_show() override { staff_.backlog.set_eager(true); }
    void on_hide() override { staff_.backlog.set_eager(false); }
    void on_update() override;
    bool on_key(const KeyPress& press) override;
    void on_paste(const std::string& text) override;
    void on_back() override;

    [[nodiscard]] LibraryIndex& cards() const { return context().store.cache<LibraryIndex>(); }
    [[nodiscard]] bool has_account() const;
    void search();
    void search_anew();
    void choose_position();
    void open(int row);
    // In the list's order. Outside a selection, the row that the keyboard is on.
    [[nodiscard]] std::vector<GameId> chosen() const;
    void remove_chosen();
    void export_chosen();

    Staff staff_;
    std::function<void(const FoundGame&)> on_open_;
    TextField search_;
    std::size_t typed_size_ = 0;  // A link that is being typed is not yet a link.
    ResultFilter score_ = ResultFilter::Any;
    ListView list_;
    std::vector<FoundGame> found_;
    std::optional<std::set<GameId>> selection_;  // Of those that are found.
    bool is_ready_ = false;
    bool offers_undo_ = false;
    bool is_deleting_ = false;
    bool was_fetching_ = false;
    int searched_ = -1;  // The index's revision.
    Job indexing_;
};

}  // namespace madang::chess
