#include "games/chess/library/scene/library_screen.hpp"

#include "engine/ui/dialog.hpp"
#include "games/chess/library/scene/accounts_dialog.hpp"
#include "games/chess/notation/fen.hpp"
#include "games/chess/scene/editor/editor_scene.hpp"

namespace madang::chess {
namespace {

// While many cards are being made, the list follows after so many.
constexpr int kCardsPerRefresh = 1000;

}  // namespace

LibraryScreen::LibraryScreen(Shell& shell, Staff staff,
                             std::function<void(const FoundGame&)> on_open, std::string_view query)
    : ChessScreen(shell), staff_(staff), on_open_(std::move(on_open)) {
    search_.set_text(query);
    staff_.fetcher.forget_report();
}

void LibraryScreen::on_update() {
    Store& store = context().store;
    if (!indexing_.running() && cards().step(store))
        indexing_ = context().jobs.in_steps([this, &store] { return cards().step(store); });
    is_ready_ = is_ready_ || !indexing_.running();
    const int changes = cards().revision() - searched_;
    if (searched_ < 0 || changes >= (indexing_.running() ? kCardsPerRefresh : 1)) search();
    if (std::exchange(was_fetching_, staff_.fetcher.is_busy()) && !was_fetching_)
        context().announce(staff_.fetcher.report(context().language()));
    if (!staff_.librarian.is_busy() && std::exchange(is_deleting_, false))
        context().announce(deletion_report());
}

void LibraryScreen::search() {
    searched_ = cards().revision();
    found_ = cards().search(search_.text(), score_, my_names(context().store));
    if (!selection_) return;
    const std::vector<GameId> still_found = chosen();
    selection_.emplace(still_found.begin(), still_found.end());
}

void LibraryScreen::search_anew() {
    if (lichess_link_in(search_.text()) && search_.text().size() > typed_size_ + 1) {
        shell().files().paste(search_.text());
        search_.set_text("");
    }
    typed_size_ = search_.text().size();
    search();
    list_.select(0);
    context().announce(tr({"{} [game|games]", "{}판"}, counted(found_.size())));
}

void LibraryScreen::choose_position() {
    context().scenes.open<EditorScene>(
        context(), parse_fen(search_.text()).value_or(Position()), Color::White,
        [this](const Position& position) {
            search_.set_text(to_fen(position));
            search_anew();
            context().scenes.return_to(*this);
        },
        Phrase{"Find games", "대국 찾기"});
}

bool LibraryScreen::has_account() const {
    return std::ranges::any_of(
        kChessSites, [this](ChessSite site) { return !account_on(context().store, site).empty(); });
}

void LibraryScreen::open(int row) {
    if (row >= std::ssize(found_)) return;
    if (!selection_) return on_open_(found_[row]);
    const GameId id = found_[row].card->id;
    if (selection_->erase(id) == 0) selection_->insert(id);
    context().announce(tr({"{} selected", "{}판 선택"}, counted(selection_->size())));
}

std::vector<GameId> LibraryScreen::chosen() const {
    std::vector<GameId> ids;
    for (int row = 0; row < std::ssize(found_); ++row) {
        const GameId id = found_[row].card->id;
        if (selection_ ? selection_->contains(id) : row == list_.selected()) ids.push_back(id);
    }
    return ids;
}

void LibraryScreen::remove_chosen() {
    std::vector<GameId> ids = chosen();
    if (ids.empty() || staff_.librarian.is_busy()) return;
    staff_.librarian.remove(std::move(ids));
    selection_.reset();
    offers_undo_ = true;
    is_deleting_ = true;
    set_focus("games");
}

void LibraryScreen::export_chosen() {
    if (!selection_) return;
    const auto write = [this, games = chosen()](const std::filesystem::path& path) {
        staff_.librarian.write_pgn(games, path, [&shell = shell(), path](const auto& written) {
            if (written) return shell.files().say_saved(path);
            Context& app = shell.context();
            show_message(app, app.tr({"Not saved", "저장하지 못했어요"}),
                         describe(written.error(), app.language()));
        });
    };
    shell().files().save_as({.name = "madang-games.pgn"}, write);
}

bool LibraryScreen::on_key(const KeyPress& press) {
    const bool in_list = controls().focused() != nullptr && controls().focused()->id == "games";
    if (press.key == madang::Key::Delete && !press.repeat && (selection_ || in_list)) {
        remove_chosen();
    } else if (press.typed() != 0 && cards().size() > 0) {
        search_.buffer().insert(std::string(1, press.typed()));
        set_focus("search");
        search_anew();
    } else if (press.key == madang::Key::Down && !in_list && !found_.empty() &&
               controls().focused() != nullptr && controls().focused()->id == "search") {
        set_focus("games");
    } else {
        return false;
    }
    return true;
}

void LibraryScreen::on_paste(const std::string& text) {
    if (!parse_fen(text) || cards().size() == 0) return ChessScreen::on_paste(text);
    search_.set_text(to_fen(*parse_fen(text)));
    search_anew();
}

void LibraryScreen::on_back() {
    selection_ ? selection_.reset() : close();
}

void LibraryScreen::declare_commands(Ui& ui) {
    ChessScreen::declare_commands(ui);
    const bool is_idle = !staff_.fetcher.is_busy();
    const Action fetch = [this] {
        offers_undo_ = false;
        if (has_account()) staff_.fetcher.get_new_games();
    };
    const Action name = [this, fetch] { ask_for_accounts(context(), fetch); };
    ui.command("fetch",
               has_account() ? Phrase{"Get new games", "새 대국 가져오기"}
                             : Phrase{"Get my games", "내 대국 가져오기"},
               has_account() ? fetch : name)
        .on_key("Ctrl+G")
        .only_if(is_idle);
    ui.command("accounts", {"Your names on the sites…", "사이트 아이디…"}, name)
        .on_buttons(tr({"Change", "고치기"}))
        .in_options()
        .only_if(is_idle);
    const auto older = [this] {
        offers_undo_ = false;
        staff_.fetcher.get_older_games();
    };
    ui.command("older", {"Get older games", "예전 대국 더 가져오기"}, older)
        .in_options()
        .only_if(is_idle && has_account());
    ui.command("open", {"Open a file of games…", "기보 파일 열기…"},
               [this] { shell().files().open_dialog(); })
        .on_buttons(tr({"Open a file…", "파일 열기…"}))
        .on_key("Ctrl+O")
        .in_options();
    ui.command("paste", {"Paste a PGN or lichess link", "PGN·lichess 링크 붙여넣기"},
               [this] { paste(); })
        .on_key("Ctrl+V")
        .in_options();
    ui.command("position", {"Search by position…", "국면으로 찾기…"}, [this] { choose_position(); })
        .on_buttons(tr({"Position…", "국면…"}))
        .in_options()
        .after_divider()
        .only_if(cards().size() > 0);
    ui.command("find", {"Search", "검색"}, [this] { set_focus("search"); }).on_key("Ctrl+F");
    declare_selection_commands(ui);
}

void LibraryScreen::declare_selection_commands(Ui& ui) {
    const auto select = [this] {
        if (selection_ || found_.empty()) return selection_.reset();
        selection_.emplace();
        set_focus("games");
    };
    ui.command("select", selection_ ? Phrase{"Done", "완료"} : Phrase{"Select", "선택"}, select)
        .on_key("Ctrl+E")
        .only_if(selection_ || !found_.empty());
    const bool has_all = selection_ && !found_.empty() && selection_->size() == found_.size();
    const auto select_all = [this, has_all] {
        selection_.emplace();
        if (has_all) return;
        for (const FoundGame& game : found_) selection_->insert(game.card->id);
    };
    ui.command("all", has_all ? Phrase{"None", "해제"} : Phrase{"All", "전체"}, select_all)
        .on_key("Ctrl+A");
    const bool can_act = selection_ && !selection_->empty() && !staff_.librarian.is_busy();
    ui.command("export", {"Export…", "내보내기"}, [this] { export_chosen(); })
        .on_key("Ctrl+S")
        .only_if(can_act);
    ui.command("delete", {"Delete", "삭제"}, [this] { remove_chosen(); }).only_if(can_act);
    ui.command("undo", {"Undo the deletion", "삭제 되돌리기"}, [this] { staff_.librarian.undo(); })
        .on_buttons(tr({"Undo", "되돌리기"}))
        .on_key("Ctrl+Z")
        .in_options()
        .only_if(staff_.librarian.can_undo());
}

}  // namespace madang::chess
