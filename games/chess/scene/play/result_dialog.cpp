#include "games/chess/scene/play/result_dialog.hpp"

#include "engine/ui/dialog.hpp"
#include "games/chess/notation/pgn_writer.hpp"
#include "games/chess/scene/board/board_art.hpp"
#include "games/chess/scene/play/labels.hpp"
#include "games/chess/text/wording.hpp"

namespace madang::chess {
namespace {

void draw_outcome(Ui& ui, Rect& flow, Outcome outcome) {
    Rect row = flow.cut_top(72, 12).centered(260, 72);
    for (const Color side : kColors) {
        const Rect place = side == Color::White ? row.cut_left(row.h) : row.cut_right(row.h);
        const bool lost = outcome.result == win_for(opposite(side));
        const auto fade = ui.canvas.faded(lost ? 0.4F : 1);
        ui.canvas.fill(place, kLightSquare, kControlRadius);
        ui.canvas.sprite(piece_sprite(make_piece(side, PieceType::King)), place.inset(4));
    }
    ui.canvas.text(row, outcome.result == Result::Draw ? "½-½" : result_token(outcome.result),
                   {.size = 30, .weight = Weight::Bold, .align = Align::Center});
    paragraph(ui, flow, describe(outcome, ui.language(), Surface::Window),
              {.align = Align::Center});
}

}  // namespace

void show_result_dialog(Context& context, const Match& match, bool helped, const AfterGame& next) {
    const Outcome outcome = *match.game().outcome();
    show_dialog(
        context,
        {.title = result_headline(match, context.language()),
         .body =
             [outcome, helped](Ui& ui, Rect& flow) {
                 draw_outcome(ui, flow, outcome);
                 if (helped)
                     paragraph(
                         ui, flow,
                         ui.tr({"Played with the coach's help.", "코치의 도움을 받은 대국이에요."}),
                         {.size = 13, .color = ui.theme.soft_ink, .align = Align::Center});
             },
         .buttons = {{.id = "review", .label = context.tr(kReview), .on_press = next.review},
                     {.id = "new", .label = context.tr(kNewGame), .on_press = next.new_game},
                     {.id = "rematch",
                      .label = context.tr(kRematch),
                      .primary = true,
                      .on_press = next.rematch}}});
}

}  // namespace madang::chess
