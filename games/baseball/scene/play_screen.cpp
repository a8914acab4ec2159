#include "games/baseball/scene/play_screen.hpp"

#include <algorithm>
#include <utility>

#include "games/baseball/scene/commentary.hpp"
#include "games/baseball/scene/help.hpp"
#include "games/baseball/scene/new_game_dialog.hpp"
#include "games/baseball/scene/pads.hpp"
#include "games/baseball/text/wording.hpp"

namespace madang::baseball {
namespace {

constexpr float kWidestLayout = 1360;

}  // namespace

PlayScreen::PlayScreen(Context& context, Session session)
    : GameScreen(context), play_(context, std::move(session)) {}

Header PlayScreen::header() {
    const Setup& setup = play_.game().setup();
    const Phrase computer{"Computer", "컴퓨터가 맞히기"};  // The full name crowds a narrow window.
    Tabs modes{
        .id = "mode", .selected = static_cast<int>(setup.mode), .on_select = [this](int index) {
            set_focus({});
            const Mode mode = kModes.at(index);
            if (mode != play_.session().mode() || mode == Mode::Daily) play_.switch_to(mode);
        }};
    for (const Mode mode : kModes) {
        modes.labels.push_back(tr(mode == Mode::ComputerTurn ? computer : mode_name(mode)));
    }
    const auto choose_variant = [this] {
        context().scenes.open<NewGameDialog>(context(), play_.game().variant(),
                                             [this](Variant variant) { start_new(variant); });
    };
    return {.title = tr(kTitle),
            .subtitle = setup.mode == Mode::Daily ? tr({"No. {}", "#{}"}, setup.day)
                                                  : describe(setup.variant, context().language()),
            .tabs = std::move(modes),
            .actions = {{.id = "new",
                         .label = tr({"New game", "새 게임"}),
                         .icon = "plus",
                         .on_press = choose_variant}}};
}

void PlayScreen::draw_main(Ui& ui, Rect area) {
    if (play_.session().mode() == Mode::Daily) ui.redraw_at_midnight();
    if (ui.layout.phone()) {
        const auto [board, deck] = split(
            ui, area, shows_result(ui) ? area.h * 0.6F : std::clamp(area.h * 0.38F, 200.F, 256.F));
        board_.draw(ui, board, play_);
        return shows_result(ui) ? draw_result(ui, deck) : draw_phone_pad(ui, deck, play_);
    }
    // The keypad is needed at every step, so a narrow window shrinks the cards and has no drawer.
    area = area.centered(std::min(area.w, kWidestLayout), area.h);
    const float cards = ui.layout.scale(std::min(384.F, std::round(area.w * 0.36F)), 228);
    const Rect column = area.cut_right(cards, ui.layout.scale(24, 12));
    board_.draw(ui, area, play_);
    shows_result(ui) ? draw_result(ui, column) : draw_cards(ui, column);
}

bool PlayScreen::shows_result(Ui& ui) const {
    return play_.step() == Step::Result && ui.progress(play_.motion().finale) >= 1;
}

void PlayScreen::draw_result(Ui& ui, Rect area) {
    result_.draw(ui, card(ui, area, ui.layout.scale(24, 14)), play_,
                 {.again = [this] { start_new(play_.game().variant()); },
                  .share = [this] { share(); },
                  .leave = [this] { close(); }});
}

void PlayScreen::draw_cards(Ui& ui, Rect column) {
    const float padding = ui.layout.scale(24, 14);
    const float coach = ui.layout.scale(std::clamp(column.h - 420, 180.F, 236.F), 132);
    draw_coach(ui, card(ui, column.cut_top(coach, ui.layout.gap), padding), play_);
    const Rect pad = card(ui, column, padding);
    const auto draw_pad = play_.step() == Step::Call ? draw_call_pad : draw_keypad;
    draw_pad(ui, pad.centered(pad.w, std::min(pad.h, 460.F)), play_);
}

void PlayScreen::draw_help(Ui& ui, Rect& flow) {
    draw_rules(ui, flow, play_.session().mode());
}

bool PlayScreen::on_key(const KeyPress& press) {
    const bool is_digit = press.character >= '0' && press.character <= '9';
    if (press.key == Key::Backspace || press.key == Key::Delete) {
        play_.erase();
    } else if (press.key != Key::Enter && press.key != Key::Character) {
        return board_.scroll(press);
    } else if (press.repeat) {
        return true;
    } else if (press.key == Key::Enter) {
        play_.submit();
    } else if (press.typed() != 0) {
        play_.type(press.letter() != 0 ? press.letter() : press.typed());
    } else if (is_digit) {
        play_.cycle_note(press.character - '0');
    }
    return true;
}

bool PlayScreen::on_shortcut(Shortcut shortcut) {
    switch (shortcut) {
    case Shortcut::New: start_new(play_.game().variant()); return true;
    case Shortcut::Undo: play_.take_back(); return true;
    case Shortcut::Hint: play_.ask_for_hint(); return true;
    case Shortcut::Copy: copy_transcript(); return true;
    default: return GameScreen::on_shortcut(shortcut);
    }
}

void PlayScreen::on_paste(const std::string& text) {
    play_.paste(text);
}

void PlayScreen::on_update() {
    // A hint fills the row, and the next Enter should pitch it rather than ask again.
    if (std::exchange(seen_hint_, play_.hint()) != play_.hint() && play_.hint()) set_focus({});

    const Setup& setup = play_.game().setup();
    const bool untouched = play_.game().player_pitches().empty() && play_.typed().empty();
    if (setup.mode == Mode::Daily && untouched && setup.day != play_.session().today()) {
        play_.switch_to(Mode::Daily);
    }
    const bool pitch_is_coming = play_.step() == Step::Call && !play_.computer_guess();
    if (!pitch_is_coming) keep_posted(spoken_news(play_, context().language()));
}

void PlayScreen::start_new(Variant variant) {
    set_focus({});
    play_.start_new(variant);
}

void PlayScreen::copy_transcript() {
    const std::string text = transcript(play_.game(), context().language());
    if (text.empty()) {
        context().toast(tr({"There are no pitches to copy yet", "아직 복사할 기록이 없어요"}));
    } else {
        copy(text);
    }
}

void PlayScreen::share() {
    if (play_.session().mode() != Mode::Daily) return copy_transcript();
    share_or_copy(share_text(play_.game(), play_.session().hints_taken(), context().language()));
}

}  // namespace madang::baseball
