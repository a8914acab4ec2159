#include "games/wordle/scene/race_screen.hpp"

#include "games/common/live/scene/live_screen.hpp"
#include "games/common/scene/sounds.hpp"
#include "games/wordle/live/race.hpp"
#include "games/wordle/scene/board_view.hpp"
#include "games/wordle/scene/help.hpp"
#include "games/wordle/scene/keyboard_view.hpp"
#include "games/wordle/scene/labels.hpp"
#include "games/wordle/scene/tile.hpp"
#include "games/wordle/session/preferences.hpp"
#include "games/wordle/text/wording.hpp"

namespace madang::wordle {
namespace {

using live::Who;

constexpr Phrase kRaceGist{
    "One word, and you see only each other's colours. Fewer guesses win, and of equals the first.",
    "같은 단어를 풀고, 서로 색깔만 봐요. 더 적게 쓴 쪽이 이기고, 같으면 먼저 맞힌 쪽이 이겨요."};

class RaceScreen final : public live::LiveScreen {
public:
    using LiveScreen::LiveScreen;

private:
    [[nodiscard]] const Race& race() const { return static_cast<const Race&>(*table().round()); }
    [[nodiscard]] const Race::Runner& rival() const { return race().runner(Who::Friend); }

    // The session only holds the draft and shows the rows: guesses go to the table.
    void seat() {
        session_.emplace(Playthrough<Form>(context().store, race().my_round()), race().book);
    }

    void on_deal() override {
        seat();
        board_ = {};
        rows_seen_ = rival().colours.size();
    }

    Duration on_play() override {
        if (std::exchange(rows_seen_, rival().colours.size()) < rows_seen_) {
            rivals_row_ = context().tween(300ms);
            context().audio.play(sound::kFlip);
            context().announce(spoken_colours(rows_seen_ - 1));
        }
        const std::size_t rows = session_->game().rows().size();
        if (race().runner(Who::Me).guesses.size() == rows) return {};
        session_->clear_draft();
        seat();
        context().announce(spoken_row(session_->game().rows().back(), context().language()));
        return board_.reveal(context(), session_->game());
    }

    [[nodiscard]] std::string spoken_colours(std::size_t row) const {
        std::string words = fmt::format("{} {}:", company().name(), row + 1);
        for (std::size_t place = 0; place < race().answer.size(); ++place)
            words += " " + tr(mark_word(rival().colours[row][place]));
        return words;
    }

    [[nodiscard]] std::string prompt() const override {
        std::string words;
        for (const Word guess : rival().guesses)
            words += (words.empty() ? "" : " ") + guess.upper_text();
        if (!words.empty()) return words;
        const std::size_t tries = rival().colours.size();
        if (rival().has_solved()) return tr({"Solved it in {}", "{}번 만에 맞혔어요"}, tries);
        if (rival().is_done()) return tr({"Did not solve it", "맞히지 못했어요"});
        return tr({"On guess {}", "{}번째 줄을 쓰는 중"}, tries + 1);
    }

    [[nodiscard]] std::optional<std::string> ending() const override {
        if (race().awaits(Who::Me)) return std::nullopt;
        const Race::Runner& me = race().runner(Who::Me);
        if (me.has_solved() && rival().has_solved() &&
            me.colours.size() == rival().colours.size()) {
            return tr({"Both took {}, so the first to finish wins.",
                       "둘 다 {}번 만에 맞혀서 먼저 끝낸 쪽이 이겨요."},
                      me.colours.size());
        }
        if (me.has_solved())
            return tr({"You solved it in {}.", "나는 {}번 만에 맞혔어요."}, me.colours.size());
        return tr({"The word was {}.", "정답은 ‘{}’"}, race().answer.upper_text());
    }

    [[nodiscard]] float board_shape() const override {
        return BoardView::shape_of(race().answer.shape()) * 1.24F;
    }

    [[nodiscard]] float deck_height(const Ui& ui, Rect area) const override {
        return std::clamp(area.h * 0.3F, ui.layout.phone() ? 156.F : 140.F, 184.F);
    }

    void draw_board(Ui& ui, Rect area) override {
        const float own = std::min(area.h, 440.F) * BoardView::shape_of(race().answer.shape());
        const float side =
            std::clamp(area.w - own, area.w * 0.19F, std::min(area.w * 0.32F, 200.F));
        area = area.centered(std::min(area.w, own + side), area.h);
        draw_rival(ui, area.cut_right(side));
        board_.draw(ui, area, *session_);
    }

    void draw_rival(Ui& ui, Rect area) {
        const auto columns = static_cast<float>(race().answer.size());
        area.cut_left(area.w / 10);
        const float step = ui.canvas.snap(std::min(area.w / columns, area.h / (kMaxTries + 2)));
        const float side = step - ui.canvas.snap(std::max(2.F, step / 9));
        const float face = std::min(2 * step + 8, 56.F);
        Rect block = area.centered(step * columns, (step * kMaxTries) + face + 6);
        ui.canvas.sprite(company().face(), block.cut_top(face, 6));
        for (std::size_t row = 0; row < kMaxTries; ++row) {
            const Rect line = block.cut_top(step);
            const bool is_played = row < rival().colours.size();
            std::string words = is_played && ui.listening() ? spoken_colours(row) : "";
            if (row < rival().guesses.size()) words += " " + rival().guesses[row].text();
            const auto spoken = ui.canvas.read_as(line, words);
            for (std::size_t place = 0; place < race().answer.size(); ++place) {
                const Rect tile{line.x + (step * static_cast<float>(place)), line.y, side, side};
                is_played ? draw_rivals_tile(ui, tile, row, place)
                          : ui.canvas.fill(tile, ui.theme.sunken, side / 6);
            }
        }
    }

    void draw_rivals_tile(Ui& ui, Rect tile, std::size_t row, std::size_t place) {
        const Mark mark = rival().colours[row][place];
        const float pop = row + 1 == rows_seen_ ? ease::pop(ui.progress(rivals_row_)) : 1;
        const auto scaled = ui.canvas.scaled(tile.center(), {pop, pop});
        const bool is_legible = tile.w >= 22;
        if (is_legible)
            return draw_tile(
                ui, tile, row < rival().guesses.size() ? rival().guesses[row][place] : '\0', mark);
        ui.canvas.fill(
            tile, colors_of(ui, mark).face,
            context().settings.color_blind && mark == Mark::Yellow ? tile.w / 2 : tile.w / 6);
    }

    void draw_deck(Ui& ui, Rect area) override {
        area = area.cut_bottom(std::min(area.h, 200.F));
        draw_keyboard(
            ui,
            ui.layout.phone() ? area.inset(4 - ui.layout.margin, 0) : area.centered(554, area.h),
            {.alphabet = session_->shape().alphabet,
             .marks = letter_marks(board_.revealed_rows(ui, session_->game())),
             .on_key = [this](char key) { type(key, false); },
             .on_enter = [this] { submit(); },
             .on_delete = [this] { erase(); }});
    }

    void draw_help(Ui& ui, Rect& flow) override {
        callout(ui, flow, tr(kRaceGist));
        draw_rules(ui, flow, race().answer.shape(), rules_in_full_);
    }

    bool on_key(const KeyPress& press) override {
        if (const char key = key_of(press, session_->shape().alphabet); key != 0) {
            type(key, press.modifiers.shift);
        } else if (press.key == Key::Backspace || press.key == Key::Delete) {
            erase();
        } else if (press.key == Key::Enter) {
            if (!press.repeat) submit();
        } else {
            return false;
        }
        return true;
    }

    void on_paste(const std::string& text) override {
        if (table().awaits(Who::Me))
            std::ignore = session_->edit_draft([&](Draft& draft) { return draft.fill(text); });
    }

    void type(char key, bool shift) {
        const auto add = [&](Draft& draft) { return draft.press(key, shift); };
        if (!table().awaits(Who::Me) || !session_->edit_draft(add)) return;
        board_.pop(context(), session_->draft().letters().size() - 1);
    }

    void erase() {
        if (session_->edit_draft(std::mem_fn(&Draft::erase))) context().audio.play(sound::kKey);
    }

    void submit() {
        if (!table().awaits(Who::Me)) return;
        const auto guess = race().read(session_->draft().text(), {}, context().language());
        if (guess) return void(play(*guess));
        board_.shake(context());
        context().toast(guess.error());
    }

    std::optional<Session> session_;
    BoardView board_;
    std::size_t rows_seen_ = 0;
    Tween rivals_row_;
    bool rules_in_full_ = false;
};

}  // namespace

const live::Host& live_host() {
    static constexpr live::Host kHost{
        .rules = kLiveRules,
        .title = kRaceTitle,
        .choice = {"Words", "워들 종류"},
        .option = "--book",
        .terms =
            [](Language language) {
                std::vector<live::Terms> all;
                all.reserve(kBooks.size());
                for (const BookId book : kBooks)
                    all.push_back({std::string(book_name(book)), tr(language, book_title(book))});
                return all;
            },
        .usual =
            [](const Store& store, Language language) {
                return std::string(book_name(remembered_book(store, language)));
            },
        .open = live::open_screen<RaceScreen>,
        .gist = kRaceGist};
    return kHost;
}

}  // namespace madang::wordle
