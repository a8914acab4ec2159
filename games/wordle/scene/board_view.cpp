#include "games/wordle/scene/board_view.hpp"

#include "games/wordle/scene/tile.hpp"

namespace madang::wordle {
namespace {

constexpr Duration kPop = 100ms;
constexpr Duration kShake = 500ms;
constexpr Duration kFlip = 500ms;  // half to close and half to open
constexpr Duration kFlipStagger = 250ms;
constexpr Duration kBounce = 500ms;
constexpr Duration kBounceStagger = 100ms;

constexpr Duration staggered(Duration step, std::size_t place) {
    return step * static_cast<int>(place);
}

constexpr Duration kRowFlip = staggered(kFlipStagger, kWordLength - 1) + kFlip;
constexpr Duration kRowBounce = staggered(kBounceStagger, kWordLength - 1) + kBounce;

// One high hop and a low one, as a share of the first's height.
float hop(float t) {
    constexpr float kLanding = 0.65F;
    return t < kLanding ? ease::arc(t / kLanding)
                        : 0.2F * ease::arc((t - kLanding) / (1 - kLanding));
}

// Nothing for the rows still to come.
std::string tile_words(const Ui& ui, std::span<const Row> rows, std::string_view draft,
                       std::size_t index, std::size_t place) {
    if (index > rows.size()) return {};
    std::string content = ui.tr({"empty", "빈칸"});
    if (index < rows.size()) {
        content = fmt::format("{} {}", to_upper(rows[index].guess[place]),
                              ui.tr(mark_word(rows[index].feedback[place])));
    } else if (place < draft.size()) {
        content = to_upper(draft[place]);
    }
    return ui.tr({"Row {}, tile {}: {}", "{}번째 줄 {}번째 칸: {}"}, index + 1, place + 1, content);
}

}  // namespace

void BoardView::pop(Context& context, std::size_t place) {
    pops_[place] = context.tween(kPop);
    context.audio.play(Sound::Key);
}

void BoardView::shake(Context& context) {
    shake_ = context.tween(kShake);
    context.audio.play(Sound::Refuse);
}

Duration BoardView::reveal(Context& context, const Game& game) {
    flips_[game.rows().size() - 1] = context.tween(kFlip);
    shake_ = {};
    const std::size_t clicks = context.settings.reduce_motion ? 1 : kWordLength;
    for (std::size_t place = 0; place < clicks; ++place) {
        context.audio.play(Sound::Flip, staggered(kFlipStagger, place) + kFlip / 2);
    }
    if (game.over()) context.audio.play(game.won() ? Sound::Win : Sound::Lose, kRowFlip);
    return context.motion(game.won() ? kRowFlip + kRowBounce : kRowFlip);
}

std::span<const Row> BoardView::revealed_rows(Ui& ui, const Game& game) const {
    std::size_t count = 0;
    while (count < game.rows().size() && ui.progress({flips_[count].start, kRowFlip}) == 1) ++count;
    return game.rows().first(count);
}

void BoardView::draw(Ui& ui, Rect area, const Game& game, std::string_view draft) const {
    constexpr float kGapShare = 1.F / 9;
    constexpr float kLargestStep = 76;
    const float step = ui.canvas.snap(std::min(
        {area.h / (kMaxTries - kGapShare), area.w / (kWordLength - kGapShare), kLargestStep}));
    const float side = step - ui.canvas.snap(step * kGapShare);
    const Rect grid = area.centered(step * (kWordLength - 1) + side, step * (kMaxTries - 1) + side);
    const std::span<const Row> rows = game.rows();

    for (std::size_t index = 0; index < kMaxTries; ++index) {
        for (std::size_t place = 0; place < kWordLength; ++place) {
            const Rect tile{grid.x + step * static_cast<float>(place),
                            grid.y + step * static_cast<float>(index), side, side};
            const auto spoken = ui.canvas.read_as(
                tile, ui.listening() ? tile_words(ui, rows, draft, index, place) : "");
            if (index < rows.size()) {
                draw_played(ui, tile, rows[index], index, place);
            } else if (index == rows.size()) {
                draw_typed(ui, tile, draft, place);
            } else {
                draw_tile(ui, tile, 0, std::nullopt);
            }
        }
    }
}

void BoardView::draw_played(Ui& ui, Rect tile, const Row& row, std::size_t index,
                            std::size_t place) const {
    if (row.feedback.is_win()) {
        const Tween bounce{flips_[index].start, kBounce};
        const float t = ui.progress(bounce.delayed(kRowFlip + staggered(kBounceStagger, place)));
        tile.y -= ui.canvas.snap(tile.h * 0.4F * hop(t));
    }
    const float turned = ui.progress(flips_[index].delayed(staggered(kFlipStagger, place)));
    const float height = turned == 1 ? 1 : std::abs(std::cos(turned * std::numbers::pi_v<float>));
    const auto flip = ui.canvas.scaled(tile.center(), {1, height});
    draw_tile(ui, tile, row.guess[place],
              turned < 0.5F ? std::nullopt : std::optional(row.feedback[place]));
}

void BoardView::draw_typed(Ui& ui, Rect tile, std::string_view draft, std::size_t place) const {
    tile.x += ui.canvas.snap(tile.w / 8 * ease::shake(ui.progress(shake_)));
    if (place >= draft.size()) return draw_tile(ui, tile, 0, std::nullopt);
    const float scale = ease::pop(ui.progress(pops_[place]));
    const auto pop = ui.canvas.scaled(tile.center(), {scale, scale});
    draw_tile(ui, tile, draft[place], std::nullopt);
}

}  // namespace madang::wordle
