#include "games/chess/openings/scene/line_files.hpp"

#include "engine/core/unicode.hpp"
#include "engine/ui/dialog.hpp"
#include "games/chess/notation/pgn_reader.hpp"
#include "games/chess/openings/repertoire/titles.hpp"
#include "games/chess/openings/session/edits.hpp"
#include "games/chess/text/wording.hpp"

namespace madang::chess {
namespace {

constexpr float kChapterHeight = 56;

struct ReadLines {
    std::vector<GameTree> chapters;
    std::int64_t moves = 0;
    std::vector<std::string> faults;
};

ReadLines read_lines(std::string_view pgn, Language language) {
    ReadLines read;
    PgnReader reader(TextStream::over(pgn));
    while (read.moves <= kMostPreparedMoves) {
        std::optional<PgnGame> chapter = reader.next();
        if (!chapter) break;
        if (!*chapter) read.faults.push_back(describe(chapter->error(), language));
        for (const PgnWarning& warning : reader.warnings()) {
            if (warning.loss != PgnWarning::Loss::Nothing)
                read.faults.push_back(describe(warning, language));
        }
        const std::int64_t moves = *chapter ? std::ssize(moves_of(**chapter)) : 0;
        read.moves += moves;
        if (moves > 0) read.chapters.push_back(**std::move(chapter));
    }
    return read;
}

std::string why_no_lines(const ReadLines& read, Language language) {
    if (read.moves > 0) {
        return tr(language,
                  {"It has more than {} half-moves, which is all that a repertoire holds.",
                   "레퍼토리에 담을 수 있는 {}수보다 많아요."},
                  with_commas(kMostPreparedMoves));
    }
    return read.faults.empty() ? tr(language, {"It holds no moves.", "담을 수가 없는 기보예요."})
                               : read.faults[0];
}

class ChapterDialog final : public Dialog {
public:
    ChapterDialog(Context& context, std::span<const GameTree> chapters,
                  std::function<void(const Position&)> on_choose)
        : Dialog(context),
          chapters_(chapters.begin(), chapters.end()),
          on_choose_(std::move(on_choose)) {}

private:
    DialogContent content() override {
        const std::string title = tr({"Starting positions", "시작 국면"});
        const auto body = [this, title](Ui& ui, Rect& flow) {
            const float wanted = static_cast<float>(chapters_.size()) * kChapterHeight;
            list_.draw(ui, flow.cut_top(std::min(body_room(ui), wanted)),
                       {.id = "chapters",
                        .count = static_cast<int>(chapters_.size()),
                        .height = kChapterHeight,
                        .focus = Focus::Default,
                        .draw = [&](Rect row, int at) { draw_row(ui, row, chapters_[at]); },
                        .on_open =
                            [this](int at) {
                                close();
                                on_choose_(chapters_[at].start());
                            },
                        .name = title});
        };
        return {.title = title, .width = 520, .body = body};
    }

    static void draw_row(Ui& ui, Rect row, const GameTree& chapter) {
        row = row.inset(10, 6);
        const std::vector<NodeId> line = chapter.main_line();
        const Game game = game_to(chapter, line[std::min<std::size_t>(line.size(), 8) - 1]);
        const std::string& preface = chapter.node(line[0]).annotation.comment_before;
        const std::string title = title_in(chapter.node(line[0]).annotation);
        ui.canvas.text(row.cut_top(24),
                       title.empty() ? to_san_line(game.start(), game.moves()) : title,
                       {.weight = Weight::Semibold, .fit = Fit::Elide});
        ui.canvas.text(row,
                       preface.empty() ? ui.tr({"{} [move|moves]", "{}수"}, chapter.id_limit() - 1)
                                       : printable(preface, 120),
                       {.size = 13, .color = ui.theme.soft_ink, .fit = Fit::Elide});
    }

    std::vector<GameTree> chapters_;
    std::function<void(const Position&)> on_choose_;
    ListView list_;
};

}  // namespace

void offer_lines(Context& context, std::string_view pgn, const LinesOffer& offer) {
    const auto read = std::make_shared<const ReadLines>(read_lines(pgn, context.language()));
    const DialogButton as_games{.id = "as-games",
                                .label = context.tr({"Just open it", "열기만 하기"}),
                                .on_press = offer.on_open_as_games};
    if (read->moves == 0 || read->moves > kMostPreparedMoves) {
        const std::string why = why_no_lines(*read, context.language());
        return show_dialog(
            context,
            {.title = context.tr({"These cannot be added", "레퍼토리에 담을 수 없어요"}),
             .body = [why](Ui& ui, Rect& flow) { paragraph(ui, flow, why); },
             .buttons = {read->moves > 0 ? as_games
                                         : DialogButton{"ok", context.tr({"OK", "확인"}), true}}});
    }
    const auto body = [read](Ui& ui, Rect& flow) {
        paragraph(ui, flow,
                  ui.tr({"{} [chapter|chapters] with {} [move|moves]. Which side do you play?",
                         "챕터 {}개에 {}수가 있어요. 어느 쪽을 두나요?"},
                        read->chapters.size(), with_commas(read->moves)));
        if (read->faults.empty()) return;
        callout(ui, flow,
                ui.tr({"{} [part is|parts are] left out. {}", "{}곳은 읽지 못해 빠져요. {}"},
                      read->faults.size(), read->faults[0]),
                ui.theme.warning);
    };
    DialogContent dialog{.title = context.tr({"Add to your repertoire", "레퍼토리에 담기"}),
                         .body = body,
                         .buttons = {as_games}};
    const std::string_view seen_from = read->chapters[0].tag("Orientation");
    const Color likelier = seen_from.empty()      ? offer.side
                           : seen_from == "black" ? Color::Black
                                                  : Color::White;
    for (const Color side : kColors) {
        dialog.buttons.push_back(
            {.id = side == Color::White ? "as-white" : "as-black",
             .label = color_name(side, context.language()),
             .primary = side == likelier,
             .on_press = [read, side, add = offer.on_add] { add(read->chapters, side); }});
    }
    show_dialog(context, std::move(dialog));
}

void choose_chapter(Context& context, std::span<const GameTree> chapters,
                    std::function<void(const Position&)> on_choose) {
    context.scenes.open<ChapterDialog>(context, chapters, std::move(on_choose));
}

}  // namespace madang::chess
