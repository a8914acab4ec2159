#include "games/chess/library/scene/library_screen.hpp"
#include "games/chess/library/scene/rows.hpp"

namespace madang::chess {
namespace {

constexpr float kWidestLibrary = 880;

}  // namespace

Header LibraryScreen::header() {
    const std::string total = counted(cards().size());
    std::string subtitle =
        found_.size() == cards().size() || indexing_.running()
            ? tr({"{} [game|games]", "{}판"}, total)
            : tr({"{0} of {1} games", "{1}판 중 {0}판"}, counted(found_.size()), total);
    if (selection_) subtitle = tr({"{} selected", "{}판 선택"}, counted(selection_->size()));
    return {.title = tr({"Chess", "체스"}),
            .subtitle = cards().size() > 0 ? subtitle : "",
            .tabs = tab_bar(ChessTab::Games)};
}

void LibraryScreen::draw_main(Ui& ui, Rect area) {
    area = area.centered(std::min(area.w, kWidestLibrary), area.h);
    const float gap = ui.layout.pick({.wide = 12, .phone = 8.F, .sideways = 4.F});
    if (cards().size() > 0) draw_search(ui, area.cut_top(ui.layout.control, gap));
    const Rect deck = area.cut_bottom(ui.layout.control, gap);
    Rect list = area;
    // The note follows the list in the Tab order, so it is first only measured.
    const float note_height =
        ui.measure(area.w, [this](Ui& pass, Rect& flow) { draw_note(pass, flow); });
    Rect under = note_height > 0 ? list.cut_bottom(note_height, gap) : Rect();
    draw_list(ui, list);
    draw_note(ui, under);
    draw_deck(ui, deck);
}

void LibraryScreen::draw_search(Ui& ui, Rect row) {
    const Tabs results{.id = "score",
                       .labels = {Phrase{"All", "전체"}, Phrase{"Won", "승"}, Phrase{"Drawn", "무"},
                                  Phrase{"Lost", "패"}},
                       .selected = static_cast<int>(score_),
                       .on_select =
                           [this](int index) {
                               score_ = static_cast<ResultFilter>(index);
                               search_anew();
                           },
                       .name = tr({"Result", "결과"})};
    const bool phone = ui.layout.phone();
    const Rect filter = row.cut_right(phone ? std::max(72.F, dropdown_width(ui, results)) : 248, 8);
    Button position = ui.button_for("position");
    const Rect beside = ui.layout.upright() ? Rect() : row.cut_right(button_width(ui, position), 8);
    search_.draw(ui, row,
                 {.id = "search",
                  .placeholder = tr({"Name, opening or moves", "이름, 오프닝, 수순 검색"}),
                  .on_change = [this] { search_anew(); },
                  .on_submit =
                      [this] {
                          typed_size_ = 0;
                          search_anew();
                          if (!found_.empty()) set_focus("games");
                      }});
    if (!beside.empty()) button(ui, beside, std::move(position));
    phone ? dropdown(ui, filter, results) : tabs(ui, filter, results);
}

void LibraryScreen::draw_list(Ui& ui, Rect area) {
    Rect inside = card(ui, area, ui.layout.phone() ? 6 : 12);
    if (found_.empty()) {
        if (!is_ready_) return empty_note(ui, inside, tr(kAddingUp));
        if (cards().size() > 0)
            return empty_note(ui, inside, tr({"No game matches.", "찾는 대국이 없어요."}));
        if (inside.h > 260) {
            inside = inside.centered(inside.w, 190);
            ui.canvas.sprite("chess/faces/magpie", inside.cut_top(96).centered(96, 96));
        }
        return empty_note(ui, inside.inset(12, 0),
                          tr({"Your games gather here: those you finish in Madang, and those from "
                              "lichess, chess.com or a file.",
                              "마당에서 끝낸 대국과 lichess, chess.com, 파일에서 가져온 대국이 "
                              "여기에 모여요."}));
    }
    const auto draw_row = [&](Rect row, int index) {
        const FoundGame& game = found_[index];
        draw_game_row(
            ui, row, game,
            selection_ ? std::optional(selection_->contains(game.card->id)) : std::nullopt);
    };
    list_.draw(ui, inside.inset(4, 0),
               {.id = "games",
                .count = static_cast<int>(found_.size()),
                .height = ui.layout.sideways() ? 48 : kGameRowHeight,
                .focus = Focus::Default,
                .draw = draw_row,
                .on_open = [this](int row) { open(row); },
                .name = tr({"Games", "대국 목록"})});
}

std::string LibraryScreen::deletion_report() const {
    const auto [removed, rated] = staff_.librarian.report();
    std::string text;
    if (removed > 0) text = tr({"{} [game|games] deleted.", "{}판을 지웠어요."}, counted(removed));
    if (rated == 0) return text;
    return text + (text.empty() ? "" : " ") +
           tr({"{} rated [game stays|games stay], to keep your rating true.",
               "레이팅에 반영된 {}판은 지울 수 없어요."},
              counted(rated));
}

LibraryScreen::Note LibraryScreen::note(const Ui& ui) const {
    const auto& [backlog, fetcher, librarian] = staff_;
    const auto stop = [this](Action action) {
        return Button{.id = "stop", .label = tr({"Stop", "멈추기"}), .on_press = std::move(action)};
    };
    if (librarian.is_busy())
        return {tr({"{} [game|games] to go…", "{}판 남았어요…"}, counted(librarian.left()))};
    if (const std::string deleted = deletion_report(); offers_undo_ && !deleted.empty()) {
        return {deleted, librarian.report().removed > 0 ? std::optional(ui.button_for("undo"))
                                                        : std::nullopt};
    }
    const std::string report = fetcher.report(ui.language());
    if (fetcher.is_busy()) return {report, stop([this] { staff_.fetcher.stop(); })};
    if (fetcher.has_unknown_name()) return {report, ui.button_for("accounts"), true};
    if (fetcher.has_failed() || backlog.step() == Backlog::Step::Idle)
        return {report, {}, fetcher.has_failed()};
    return {report + (report.empty() ? "" : " ") +
                tr(backlog.step() == Backlog::Step::Adding
                       ? Phrase{"Adding: {} of {}", "넣는 중: {} / {}"}
                       : Phrase{"Reviewing: {} of {}", "복기하는 중: {} / {}"},
                   counted(backlog.done()), counted(backlog.total())),
            stop([this] { staff_.backlog.stop(); })};
}

void LibraryScreen::draw_note(Ui& ui, Rect& flow) {
    Note shown = note(ui);
    if (shown.text.empty()) return;
    const TextStyle style{.size = ui.layout.phone() ? 13.F : 14.F};
    const float button_room = shown.action ? button_width(ui, *shown.action) : 12;
    const float height = ui.canvas.paragraph_height(shown.text, flow.w - button_room - 12, style);
    Rect bar = flow.cut_top(std::max(height + 16, ui.layout.control));
    ui.canvas.fill(bar, ui.theme.wash(shown.is_fault ? ui.theme.danger : ui.theme.accent),
                   kControlRadius);
    const Rect place = bar.cut_right(button_room);
    bar.cut_left(12);
    ui.canvas.paragraph(bar.centered(bar.w, height), shown.text, style);
    if (!shown.action) return;
    shown.action->kind = ButtonKind::Quiet;
    shown.action->ink = ui.theme.accent;
    button(ui, place.centered(place.w, ui.layout.control), *std::move(shown.action));
}

void LibraryScreen::draw_deck(Ui& ui, Rect row) {
    if (!ui.layout.phone()) row = row.cut_right(440);
    if (selection_) {
        Button remove = ui.button_for("delete");
        remove.ink = ui.theme.danger;
        return button_row(ui, row,
                          {ui.button_for("select"), ui.button_for("all"), ui.button_for("export"),
                           std::move(remove)});
    }
    Button fetch = ui.button_for("fetch", ButtonKind::Primary);
    if (!found_.empty()) fetch.focus = Focus::ByKeys;
    button(ui, row.cut_left(row.w * 0.38F, 8),
           ui.button_for(cards().size() > 0 ? "select" : "open"));
    button(ui, row, std::move(fetch));
}

void LibraryScreen::draw_help(Ui& ui, Rect& flow) {
    paragraph(ui, flow,
              tr({"Give your name on lichess or chess.com once, and one press brings your new "
                  "games and reviews them. A pasted link to a lichess game or study opens it.",
                  "lichess나 chess.com 아이디를 한 번만 적어 두면, 버튼 하나로 새 대국을 가져와 "
                  "복기해요. lichess 대국이나 연구 링크를 붙여 넣으면 바로 열려요."}));
    paragraph(ui, flow,
              tr({"Search for a player, an opening or a result such as 1-0. Moves such as e4 c5, "
                  "or a FEN, find the games that reached that position by any way.",
                  "선수, 오프닝, 1-0 같은 결과로 찾을 수 있어요. e4 c5 같은 수순이나 FEN을 적으면 "
                  "그 국면이 나온 대국을 모두 찾아요."}));
    if (ui.touch()) return;
    caption(ui, flow,
            tr({"Ctrl+G gets games, Ctrl+F searches, Ctrl+E selects, Ctrl+A selects all, Ctrl+S "
                "exports, Delete deletes and Ctrl+Z undoes it.",
                "Ctrl+G 가져오기, Ctrl+F 검색, Ctrl+E 선택, Ctrl+A 전체 선택, Ctrl+S 내보내기, "
                "Delete 삭제, Ctrl+Z 되돌리기"}));
}

}  // namespace madang::chess
