#include "games/calculator/scene/play_screen.hpp"

#include <utility>

#include "engine/core/unicode.hpp"
#include "engine/platform/paths.hpp"
#include "engine/ui/dialog.hpp"
#include "engine/ui/encoding_dialog.hpp"
#include "games/calculator/scene/help.hpp"
#include "games/calculator/scene/keypad.hpp"
#include "games/calculator/scene/tiles.hpp"
#include "games/calculator/text/excerpt.hpp"
#include "games/calculator/text/wording.hpp"
#include "games/common/scene/sounds.hpp"

namespace madang::calculator {
namespace {

// A longer draft is saved after a pause in the typing, not on every key.
constexpr std::size_t kSavedAtOnce = std::size_t{16} * 1024;
constexpr Duration kTypingPause = 1s;
constexpr std::size_t kMostDigitsShown = 36;

constexpr DisplayLook kRoomyDisplay{.field = 64, .text = 28, .gap = 8, .tiles = 48, .result = 92};
constexpr DisplayLook kLowDisplay{.field = 52, .text = 22, .gap = 8, .tiles = 40, .result = 68};
constexpr DisplayLook kPhoneDisplay{.field = 52, .text = 22, .gap = 0, .tiles = 40, .result = 68};

bool is_hangul(char32_t letter) {
    return (letter >= U'ㄱ' && letter <= U'ㅣ') || (letter >= U'가' && letter <= U'힣');
}

}  // namespace

PlayScreen::PlayScreen(Context& context, Session session)
    : GameScreen(context), session_(std::move(session)) {
    const Input draft = session_.draft();
    field_.set_text(draft.text);
    decimals_ = draft.decimals;
    recalculate();
    if (result_.sum && session_.entered_last(draft)) finished_ = draft.text;
}

void PlayScreen::recalculate() {
    result_ = calculate(field_.text(), {.decimals = decimals_, .token_limit = kMostTiles});
    // The field follows its caret. More than a key's worth has come in, so go to what is wrong.
    constexpr std::size_t kLongestKey = 16;
    const std::size_t length = field_.text().size();
    if (length > std::exchange(length_, length) + kLongestKey && !result_.sum)
        field_.buffer().move_to(result_.sum.error().span.end);
}

void PlayScreen::changed() {
    recalculate();
    cancel_timers();
    after(field_.text().size() > kSavedAtOnce ? kTypingPause : 0ms,
          [this] { session_.keep_draft(input()); });
}

void PlayScreen::on_update() {
    const TextBuffer& buffer = field_.buffer();
    const bool at_end = buffer.caret() == field_.text().size() && buffer.selection().empty();
    if (!at_end || !field_.text().starts_with(finished_)) finished_.clear();
}

void PlayScreen::type(std::string_view text) {
    if (!field_.buffer().insert(text)) refuse_length();
    typed();
}

void PlayScreen::typed() {
    drop_finished_sum();
    changed();
    // The = key does as the keypad's does, unless it is part of a custom delimiter.
    if (result_.sum || result_.sum.error().fault != Fault::UnexpectedCharacter) return;
    const Span fault = result_.sum.error().span;
    const bool equals = field_.text().substr(fault.begin, 2) == "=";
    if (!equals || result_.delimiter.in(field_.text()).starts_with('=')) return;
    field_.buffer().select({fault.begin, fault.end});
    field_.buffer().insert({});
    changed();
    enter();
}

// As on a pocket calculator: after a sum a delimiter carries on, and anything else starts afresh.
void PlayScreen::drop_finished_sum() {
    const std::string finished = std::exchange(finished_, {});
    if (finished.empty() || !field_.text().starts_with(finished)) return;
    const std::string added = field_.text().substr(finished.size());
    const CodePoint first = code_point_at(added, 0);
    const char32_t delimiter = code_point_at(result_.delimiter.in(finished), 0).value;
    const bool carries_on = first.value == delimiter || added.find_first_of(",:= ") == 0;
    // An iPhone builds a syllable by deleting and retyping it, so this may yet be the delimiter.
    const bool is_unfinished = added.size() == first.size && is_hangul(first.value);
    if (added.empty() || (!carries_on && is_unfinished && is_hangul(delimiter))) {
        finished_ = finished;
    } else if (!carries_on) {
        replace_text(added);
    }
}

void PlayScreen::replace_text(std::string_view text) {
    if (!field_.buffer().assign(text)) refuse_length();
    finished_.clear();
    length_ = 0;
    changed();
}

void PlayScreen::refuse_length() {
    context().toast(reason({.fault = Fault::TooLong}, {}, context().language()));
}

void PlayScreen::recall(GameId id) {
    const auto entered = session_.load(id);
    if (!entered) return;
    decimals_ = entered->decimals;
    replace_text(entered->text);
    set_focus({});
    context().scenes.return_to(*this);
}

void PlayScreen::enter() {
    if (!field_.text().empty()) session_.enter(input(), result_);
    history_.show_newest();
    context().announce(result_.sum
                           ? "= " + abridged(*result_.sum, kMostDigitsShown)
                           : describe(result_.sum.error(), field_.text(), context().language()));
    verdict_ = context().tween(result_.sum ? 100ms : 500ms);
    context().audio.play(result_.sum ? sound::kCall : sound::kRefuse);
    if (result_.sum) finished_ = field_.text();
    field_.buffer().move_to(result_.sum ? finished_.size() : result_.sum.error().span.end);
}

void PlayScreen::copy_sum() {
    const bool live = result_.sum && !field_.text().empty();
    const auto sum = live ? std::optional(*result_.sum) : session_.last_sum();
    if (sum) return copy(*sum, {"Sum copied", "합을 복사했어요"});
    context().toast(tr({"There is no sum to copy yet", "아직 복사할 합이 없어요"}));
}

void PlayScreen::declare_commands(Ui& ui) {
    ui.command("copy", {"Copy sum", "합 복사"}, [this] { copy_sum(); })
        .on_key("Ctrl+C")
        .in_header();
    if (ui.layout.phone())
        ui.command("paste", {"Paste", "붙여넣기"}, [this] { paste(); }).in_header();
    ui.command("clear", {"Clear", "모두 지우기"}, [this] { replace_text({}); }).on_key("Ctrl+N");
    ui.command("enter", {"Equals", "계산하기"}, [this] { enter(); });
    ui.command("erase", {"Erase", "지우기"}, [this] {
        field_.buffer().erase_to(field_.buffer().before_caret());
        changed();
    });
}

void PlayScreen::on_drop(const std::string& path) {
    open_text_file(context(), path_from(path), kTextLimit,
                   [this](const std::string& text) { replace_text(text); });
}

Header PlayScreen::header() {
    return {
        .title = tr(kTitle),
        .subtitle = tr({"Commas and colons separate numbers", "쉼표와 콜론으로 숫자를 구분해요"})};
}

std::optional<GameScreen::SidePanel> PlayScreen::side_panel(const Ui& /*ui*/) {
    return SidePanel{.title = tr(HistoryPanel::kTitle)};
}

void PlayScreen::draw_side_panel(Ui& ui, Rect area) {
    history_.draw(ui, area, session_.history(), [this](GameId id) { recall(id); });
}

void PlayScreen::draw_help(Ui& ui, Rect& flow) {
    draw_rules(ui, flow);
}

void PlayScreen::draw_main(Ui& ui, Rect area) {
    const auto keyed = [this](std::string_view text) {
        context().audio.play(sound::kKey);
        type(text);
    };
    if (ui.layout.phone()) {
        const auto [display, keys] = split(ui, area, std::clamp(area.h * 0.48F, 244.F, 340.F));
        draw_display(ui, card(ui, display, ui.layout.padding), kPhoneDisplay);
        return draw_keypad(ui, keys, decimals_, keyed);
    }
    const float padding = area.h < 560 ? 16 : 24;
    const auto [display, keys] = split(ui, area, std::min(300.F, std::round(area.h * 0.41F)));
    const Rect inside = card(ui, display, padding);
    draw_display(ui, inside, inside.h >= 280 ? kRoomyDisplay : kLowDisplay);
    draw_keypad(ui, card(ui, keys, padding), decimals_, keyed);
}

std::string PlayScreen::note() const {
    if (!result_.sum || field_.text().empty()) return {};
    const auto count = static_cast<std::int64_t>(result_.number_count);
    std::string text = tr({"{} [number|numbers]", "숫자 {}개"}, with_commas(count));
    if (const auto delimiter = result_.delimiter.in(field_.text()); !delimiter.empty()) {
        text += tr({" · custom delimiter '{}'", " · 커스텀 구분자 '{}'"}, abridged(delimiter, 9));
    }
    if (result_.sum->size() > kMostDigitsShown) {
        const std::size_t digits = std::min(result_.sum->find('.'), result_.sum->size());
        text += tr({" · {} [digit|digits]", " · {}자리"},
                   with_commas(static_cast<std::int64_t>(digits)));
    }
    return text;
}

void PlayScreen::draw_display(Ui& ui, Rect area, const DisplayLook& look) {
    std::optional<TextRange> fault;
    if (!result_.sum) fault = {result_.sum.error().span.begin, result_.sum.error().span.end};
    field_.draw(ui, area.cut_top(look.field, look.gap),
                {.id = "text",
                 .placeholder = tr({"Type numbers: 1,2:3", "숫자를 입력하세요: 1,2:3"}),
                 .text_size = look.text,
                 .focus = Focus::Default,
                 .fault = fault,
                 .on_change = [this] { typed(); },
                 .on_submit = [this] { enter(); },
                 .on_full = [this] { refuse_length(); }});

    Rect line = area.cut_top(ui.layout.target(32), look.gap);
    toggle(ui, line.cut_right(124, 12),
           {.id = "decimals",
            .label = tr({"Decimals", "소수 허용"}),
            .on = decimals_,
            .on_change = [this](bool on) {
                decimals_ = on;
                changed();
            }});
    ui.canvas.text(line, note(), {.size = 13, .color = ui.theme.soft_ink, .fit = Fit::Elide});
    draw_result(ui, area.cut_bottom(look.result, 8));
    if (const std::string doubt =
            result_.sum ? thousands_note(result_, field_.text(), ui.language()) : "";
        !doubt.empty()) {
        ui.canvas.text(area.cut_bottom(20), doubt,
                       {.size = 14, .color = ui.theme.warning, .fit = Fit::Shrink});
    }
    if (field_.text().empty() && area.h >= 48) {
        empty_note(ui, area,
                   tr({"Each number becomes a tile here, and the sum follows as you type.",
                       "숫자를 적으면 여기에 하나씩 놓이고, 합이 바로 나와요."}));
    }
    draw_tiles(ui, area, field_.text(), result_, look.tiles);
}

void PlayScreen::draw_result(Ui& ui, Rect area) {
    const float t = ui.progress(verdict_);
    if (!result_.sum) {
        const auto shake = ui.canvas.moved({6 * ease::shake(t), 0});
        const Rect box = area.cut_bottom(64);
        const TextStyle style{
            .size = ui.layout.text(15), .color = ui.theme.danger, .fit = Fit::Elide};
        const std::string why = describe(result_.sum.error(), field_.text(), ui.language());
        const float height =
            std::min(box.h - 6, ui.canvas.paragraph_height(why, box.w - 32, style));
        ui.canvas.fill(box, mix(ui.theme.card, ui.theme.danger, 0.1F), kControlRadius);
        ui.canvas.paragraph(box.centered(box.w - 32, height), why, style);
        return;
    }
    const std::string sum = "= " + abridged(*result_.sum, kMostDigitsShown);
    // A digit is two thirds as wide as the type is tall.
    const float size = std::min(area.h * 0.87F, area.w * 1.5F / static_cast<float>(sum.size()));
    const auto pop =
        ui.canvas.scaled({area.right(), area.center().y}, {ease::pop(t), ease::pop(t)});
    ui.canvas.text(area, sum,
                   {.size = size,
                    .weight = Weight::Bold,
                    .color = field_.text().empty() ? ui.theme.line : ui.theme.ink,
                    .align = Align::Right,
                    .fit = Fit::Shrink});
}

}  // namespace madang::calculator
