#include "games/wordle/scene/board_view.hpp"

#include "games/common/scene/sounds.hpp"
#include "games/wordle/scene/tile.hpp"
#include "games/wordle/scene/word_card.hpp"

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

Duration row_flip(Word word) {
    return staggered(kFlipStagger, word.size() - 1) + kFlip;
}

Duration row_bounce(Word word) {
    return staggered(kBounceStagger, word.size() - 1) + kBounce;
}

// In steps from tile to tile.
constexpr float kGapShare = 1.F / 9;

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
        content = fmt::format("{} {}", letter_label(rows[index].guess[place]),
                              ui.tr(mark_word(rows[index].feedback[place])));
    } else if (place < draft.size()) {
        content = letter_label(draft[place]);
    }
    return ui.tr({"Row {}, tile {}: {}", "{}번째 줄 {}번째 칸: {}"}, index + 1, place + 1, content);
}

}  // namespace

void BoardView::pop(Context& context, std::size_t place) {
    pops_[place] = context.tween(kPop);
    context.audio.play(sound::kKey);
}

void BoardView::shake(Context& context) {
    shake_ = context.tween(kShake);
    context.audio.play(sound::kRefuse);
}

Duration BoardView::reveal(Context& context, const Game& game) {
    flips_[game.rows().size() - 1] = context.tween(kFlip);
    shake_ = {};
    const std::size_t clicks = context.settings.reduce_motion ? 1 : game.answer().size();
    for (std::size_t place = 0; place < clicks; ++place) {
        context.audio.play(sound::kFlip, staggered(kFlipStagger, place) + kFlip / 2);
    }
    const Duration flip = row_flip(game.answer());
    if (game.over()) context.audio.play(game.won() ? sound::kWin : sound::kLose, flip);
    return context.motion(game.won() ? flip + row_bounce(game.answer()) : flip);
}

std::span<const Row> BoardView::revealed_rows(Ui& ui, const Game& game) const {
    const Duration flip = row_flip(game.answer());
    std::size_t count = 0;
    while (count < game.rows().size() && ui.progress({flips_[count].start, flip}) == 1) ++count;
    return game.rows().first(count);
}

float BoardView::shape_of(WordShape words) {
    const float spelling = words.alphabet == Alphabet::Hangul ? 1.2F : 0;
    return (static_cast<float>(words.length) + kGapShare) / (kMaxTries - kGapShare + spelling);
}

void BoardView::draw(Ui& ui, Rect area, const Session& session) const {
    constexpr float kLargestStep = 76;
    const WordShape shape = session.shape();
    const auto columns = static_cast<float>(shape.length);
    // What a line of spelling takes, beyond the gap between rows.
    const float spelling = shape.alphabet == Alphabet::Latin ? 0 : area.h < 300 ? 7 : 11;
    const float rows_high = spelling > 0 ? kMaxTries : kMaxTries - kGapShare;
    const float widest = std::min(area.w / (columns - kGapShare) - 0.5F, kLargestStep);
    const float down =
        ui.canvas.snap(std::min((area.h - kMaxTries * spelling) / rows_high, widest));
    // Where the spelling has cost height, the tiles make up for it in width.
    const float step = spelling > 0 ? ui.canvas.snap(std::min(down * 1.15F, widest)) : down;
    const float gap = ui.canvas.snap(down * kGapShare);
    const float side = down - gap;
    const float pitch = down + spelling;
    const Rect grid = area.centered(step * columns - gap,
                                    pitch * (kMaxTries - 1) + (spelling > 0 ? pitch : side));
    const std::span<const Row> rows = session.game().rows();
    const std::string& draft = session.draft().letters();
    const auto rows_in_use = static_cast<float>(std::min<std::size_t>(rows.size() + 1, kMaxTries));
    ui.keep_clear(Rect(grid).cut_top(std::min(grid.h, pitch * rows_in_use)));

    for (std::size_t index = 0; index < kMaxTries; ++index) {
        for (std::size_t place = 0; place < shape.length; ++place) {
            const Rect tile{grid.x + step * static_cast<float>(place),
                            grid.y + pitch * static_cast<float>(index), step - gap, side};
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
        if (spelling == 0 || index > rows.size()) continue;
        const bool played = index < rows.size();
        ui.canvas.text(
            {grid.x, grid.y + pitch * static_cast<float>(index) + side, grid.w, pitch - side},
            played ? rows[index].guess.text() : session.draft().spelling(*session.book()),
            {.size = std::clamp(std::floor(pitch - side - 2), 10.F, 14.F),
             .weight = Weight::Semibold,
             .color = played ? ui.theme.soft_ink : ui.theme.ink,
             .align = Align::Center});
    }
    if (rows.empty()) return;
    std::vector<Word> words;
    for (const Row& row : rows) words.push_back(row.guess);
    const std::string title = ui.tr({"What my words mean", "내가 쓴 단어의 뜻"});
    const float height = std::max(kFingertip, pitch * static_cast<float>(rows.size() - 1) + side);
    ui.control({.id = "words",
                .rect = {grid.x, grid.y, grid.w, height},
                .on_press = std::bind_front(show_words, std::ref(ui.context), title, words),
                .spoken = {.name = title}});
}

void BoardView::draw_played(Ui& ui, Rect tile, const Row& row, std::size_t index,
                            std::size_t place) const {
    if (row.feedback.is_win()) {
        const Tween bounce{flips_[index].start, kBounce};
        const float t =
            ui.progress(bounce.delayed(row_flip(row.guess) + staggered(kBounceStagger, place)));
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
