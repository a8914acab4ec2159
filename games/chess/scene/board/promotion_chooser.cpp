#include "games/chess/scene/board/promotion_chooser.hpp"

#include "engine/ui/dialog.hpp"
#include "games/chess/notation/symbols.hpp"
#include "games/chess/scene/board/board_art.hpp"
#include "games/chess/text/wording.hpp"

namespace madang::chess {
namespace {

class PromotionChooser final : public Screen {
public:
    PromotionChooser(Context& context, PromotionQuestion question)
        : Screen(context), question_(std::move(question)) {
        context.touch_guard.expect_another();
    }

    [[nodiscard]] bool is_overlay() const override { return true; }

private:
    void on_update() override {
        if (!question_.still_open()) close();
    }

    bool on_key(const KeyPress& press) override {
        const PieceType type = piece_type_from_letter(press.letter());
        if (std::ranges::count(kPromotionTypes, type) == 0) return false;
        choose(type);
        return true;
    }

    void choose(PieceType type) {
        close();
        if (question_.still_open()) question_.on_choice(type);
    }

    void draw(Ui& ui) override {
        if (!question_.still_open()) return ui.keep_moving();
        const Color color = rank_of(question_.square) == 7 ? Color::White : Color::Black;
        ui.canvas.fill(question_.grid->area, kBlack.faded(0.5F));
        const auto spoken = ui.canvas.read_as(
            question_.grid->area, tr({"Promote to", "승격할 기물"}), Passage::Kind::Title);
        dismiss_outside(ui, {}, [this] { close(); });
        Square square = question_.square;
        for (const PieceType type : kPromotionTypes) {
            draw_choice(ui, question_.grid->rect(square), make_piece(color, type));
            square = square - pawn_step(color);
        }
    }

    void draw_choice(Ui& ui, Rect rect, Piece piece) {
        const PieceType type = type_of(piece);
        const ControlState state =
            ui.control({.id = std::string("promote.") + piece_letter(type),
                        .rect = rect,
                        .focus = type == PieceType::Queen ? Focus::Default : Focus::ByKeys,
                        .own_ring = true,
                        .on_press = [this, type] { choose(type); },
                        .spoken = {.name = piece_name(type, ui.language())}});
        const Paint face = state.hovered || state.ring ? rgb(0xF7D774) : square_paint(ui, false);
        ui.canvas.fill(rect.inset(2), face, kControlRadius);
        if (state.ring) ui.canvas.outline(rect.inset(2), kBlueMark, kControlRadius, 3);
        draw_piece(ui, piece, rect.inset(4));
    }

    PromotionQuestion question_;
};

}  // namespace

void choose_promotion(Context& context, PromotionQuestion question) {
    context.scenes.open<PromotionChooser>(context, std::move(question));
}

}  // namespace madang::chess
