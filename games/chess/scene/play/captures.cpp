#include "games/chess/scene/play/captures.hpp"

#include <map>

#include "games/chess/coach/motifs/sight.hpp"
#include "games/chess/scene/board/board_art.hpp"
#include "games/chess/text/wording.hpp"

namespace madang::chess {

Captures::Captures(const Game& game, Color by, std::size_t ply)
    : lead_(material_lead(game.positions()[ply].board(), by)) {
    std::map<Piece, int> counts;
    for (std::size_t at = 0; at < ply; ++at) {
        const Position& before = game.positions()[at];
        const PieceType type = before.captured_by(game.moves()[at]);
        if (before.turn() == by && type != PieceType::None)
            ++counts[make_piece(opposite(by), type)];
    }
    taken_.assign(counts.rbegin(), counts.rend());
}

std::string Captures::spoken(Language language) const {
    std::string text;
    for (const auto& [piece, number] : taken_) {
        text += text.empty() ? tr(language, {"captured: ", "잡은 기물: "}) : ", ";
        text += fmt::format("{} {}", piece_name(type_of(piece), language), number);
    }
    if (lead_ <= 0) return text;
    return text + (text.empty() ? "" : ", ") + tr(language, {"ahead by {}", "{}점 우세"}, lead_);
}

void Captures::draw(Ui& ui, Rect row) const {
    constexpr float kNumber = 9;
    const TextStyle lead_style{.size = 14, .weight = Weight::Bold, .color = ui.theme.good};
    const std::string lead = lead_ > 0 ? fmt::format("+{}", lead_) : "";
    const auto kinds = static_cast<float>(taken_.size());
    const float numbers = kNumber * static_cast<float>(std::ranges::count_if(
                                        taken_, [](const auto& kind) { return kind.second > 1; }));
    const float room = row.w - numbers - ui.canvas.text_width(lead, lead_style) - 12;
    const float side = std::floor(std::min(row.h, room / std::max(kinds, 1.F)));
    if (!taken_.empty()) {
        // Either colour shows on it, in either theme.
        Rect tray = row.cut_left(kinds * side + numbers + 6, 6);
        ui.canvas.fill(tray, ui.theme.pick(ui.theme.sunken, rgb(0xB9A98C)), 6);
        tray.cut_left(2);
        for (const auto& [piece, number] : taken_) {
            draw_piece(ui, piece, tray.cut_left(side));
            if (number == 1) continue;
            ui.canvas.text(tray.cut_left(kNumber).inset(-3, 0), std::to_string(number),
                           {.size = 12,
                            .weight = Weight::Bold,
                            .color = kLightTheme.ink,
                            .align = Align::Center,
                            .fit = Fit::Shrink});
        }
    }
    ui.canvas.text(row, lead, lead_style);
}

}  // namespace madang::chess
