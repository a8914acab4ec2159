#include "games/chess/scene/play/play_layout.hpp"

#include "engine/ui/widgets.hpp"
#include "games/chess/scene/analysis/eval_bar.hpp"

namespace madang::chess {
namespace {

constexpr float kGap = 12;
constexpr float kToolHeight = 44;
constexpr float kRoomToTalk = 40;
constexpr float kNarrowestPanel = 312;

struct Measures {
    float bar;
    float panel_gap;
    float panel;
    float player_card;
    float padding;
    int button_rows;
    float least_height;
};

constexpr Measures kRoomy{16, 24, 344, 72, 16, 1, 440};
constexpr Measures kSlim{8, kGap, 172, 114, 10, 2, 468};

// The bar and as wide a gap stand left of the board.
void place_board(PlayLayout& layout, Rect area, float bar) {
    layout.bar = area.cut_left(bar, bar);
    layout.board = area;
}

float whole_squares(float side) {
    return 8 * std::floor(side / 8);
}

float room_to_talk(Talker talker, Talker plate) {
    return talker == plate ? kRoomToTalk : 0;
}

PlayLayout side_by_side(Rect area, const Measures& size, Talker talker = Talker::Nobody) {
    const float beside = (2 * size.bar) + size.panel_gap + size.panel;
    const float side = whole_squares(std::min(area.h, area.w - beside));
    Rect group =
        area.centered(side + beside, std::clamp(side, std::min(area.h, size.least_height), area.h));

    PlayLayout layout{.button_rows = size.button_rows};
    Rect column = group.cut_right(size.panel, size.panel_gap);
    place_board(layout, group.centered(group.w, side), size.bar);
    layout.top_player = column.cut_top(size.player_card + room_to_talk(talker, Talker::Top), kGap);
    layout.bottom_player =
        column.cut_bottom(size.player_card + room_to_talk(talker, Talker::Bottom), kGap);
    layout.panel = column;
    layout.moves = column.inset(size.padding);
    const auto rows = static_cast<float>(size.button_rows);
    layout.buttons = layout.moves.cut_bottom((rows * (kToolHeight + 6)) - 6, 8);
    layout.entry = layout.moves.cut_bottom(kControlHeight, 8);
    return layout;
}

PlayLayout stacked(Rect area) {
    constexpr float kCard = 68;
    constexpr float kAround = (2 * kCard) + kToolHeight + (3 * kGap);
    const float side = whole_squares(std::min(area.h - kAround, area.w - (2 * kSlim.bar)));
    Rect column = area.centered(side + (2 * kSlim.bar), side + kAround);

    PlayLayout layout;
    layout.top_player = column.cut_top(kCard, kGap);
    place_board(layout, column.cut_top(side, kGap), kSlim.bar);
    layout.bottom_player = column.cut_top(kCard, kGap);
    layout.entry = column.cut_left(column.w * 0.3F, 8);
    layout.buttons = column;
    return layout;
}

}  // namespace

PlayLayout lay_out_for_phone(const Layout& phone, Split parts, Talker talker, float least_moves) {
    constexpr float kLeastStrip = 36;
    constexpr float kGapsOfStrips = 3 * 4;
    PlayLayout layout;
    Rect column = parts.deck;
    if (phone.upright())
        column = {parts.board.x, parts.board.y, parts.board.w, column.bottom() - parts.board.y};
    layout.buttons = column.cut_bottom(phone.control, 4);
    const float kept = phone.upright() ? least_moves : 0;
    const float board =
        phone.upright() ? std::min(column.w + 2 * phone.margin,
                                   column.h - 2 * kLeastStrip - kGapsOfStrips - kPhoneBar - kept)
                        : 0;
    const float spare = column.h - board - kPhoneBar - kGapsOfStrips - kept;
    const float strip = std::clamp((spare - phone.control) / 2, std::min(spare / 2, 40.F), 52.F);
    if (spare < 2 * strip + kRoomToTalk + 2 * phone.control) talker = Talker::Nobody;
    const float lower = strip + room_to_talk(talker, Talker::Bottom);
    layout.top_player = column.cut_top(strip + room_to_talk(talker, Talker::Top), 4);
    const BoardAndBar placed =
        place_on_phone(phone, phone.upright() ? column.cut_top(board + kPhoneBar, 4) : parts.board);
    layout.board = placed.board;
    layout.bar = placed.bar;
    layout.bottom_player = phone.upright() ? column.cut_top(lower, 4) : column.cut_bottom(lower, 4);
    if (column.h >= phone.control - 4) layout.moves = column;
    layout.entry = layout.bottom_player;
    return layout;
}

PlayLayout lay_out_play(Rect area, bool compact, Talker talker) {
    if (!compact) {
        Measures size = kRoomy;
        size.panel = std::clamp(std::floor(area.w / 3), kNarrowestPanel, size.panel);
        return side_by_side(area, size, talker);
    }
    const PlayLayout beside = side_by_side(area, kSlim);
    const PlayLayout below = stacked(area);
    return below.board.w > beside.board.w ? below : beside;
}

}  // namespace madang::chess
