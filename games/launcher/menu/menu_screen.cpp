#include "games/launcher/menu/menu_screen.hpp"

#include <utility>

#include "engine/platform/loop.hpp"
#include "engine/ui/dialog.hpp"
#include "engine/ui/header.hpp"
#include "games/common/scene/confetti.hpp"
#include "games/common/scene/help_page.hpp"
#include "games/launcher/data/notices.hpp"
#include "games/launcher/menu/list_dialog.hpp"
#include "games/launcher/menu/today_card.hpp"
#include "games/launcher/together/together.hpp"

namespace madang::launcher {
namespace {

constexpr float kDockHeight = 92;

// In a tall window the column lies under the yard; in a wide one it stands in it, on the right.
bool is_tall(Rect window) {
    return window.w < window.h * 1.2F;
}

void draw_key_help(Ui& ui, Rect& flow) {
    key_lines(ui, flow,
              {{"1 – 5", {"Open a game", "게임 열기"}},
               {"Tab, Enter", {"Reach and press any button", "버튼으로 이동하고 누르기"}},
               {"Esc", {"Back to the menu", "메뉴로 돌아가기"}},
               {"Ctrl+V", {"Open a friend's challenge", "친구의 도전장 열기"}},
               {"F1", {"The rules of the game you are in", "지금 하는 게임의 규칙"}},
               {"F2",
                {"Speak: read the screen aloud", "읽어 주기 켜고 끄기"},
                !platform::reads_outlines()},
               {"F11", {"Full screen", "전체 화면"}},
               {"Ctrl+Q", {"Quit", "끝내기"}, platform::can_quit()}});
}

}  // namespace

MenuScreen::MenuScreen(Context& context, Router& router)
    : Screen(context), DayGuide(context.store), router_(router), games_(router.games()) {}

void MenuScreen::on_show() {
    stale_ = true;
    yard_.forget_sprites();
    // It spoke of the screen that has just closed, unless the program has only just started.
    if (std::exchange(was_shown_, true)) context().last_toast = {};
}

void MenuScreen::on_update() {
    yard_.next_frame();
    if (on_top()) report_incident(context());
    // A dialog over the menu may have restored or imported games.
    const bool uncovered = std::exchange(was_covered_, !on_top()) && on_top();
    const bool news = on_top() && watch_.has_news(context().store, context().clock.today());
    const auto list = context().store.setting(kListSetting);
    stale_ = std::exchange(list_, list) != list || stale_ || uncovered || news ||
             language_ != context().language();
}

void MenuScreen::refresh() {
    stale_ = false;
    language_ = context().language();
    const Today before = std::exchange(today_, read_day());
    if (today_.date == before.date && today_.finished() > before.finished()) {
        if (before.finished() == 0) stamping_ = context().tween(300ms).delayed(200ms);
        const bool is_an_extra = today_.complete() && today_.done() == before.done();
        if (today_.is_feast() && !is_an_extra) confetti_ = context().tween(kConfettiTime);
    }
    faces_.refresh(context().store);
    statuses_.clear();
    waiting_.clear();
    for (const auto& game : games_) {
        const std::optional<Reminder> due =
            statuses_.emplace_back(game->card_status(context())).due;
        if (!due) continue;
        const GameInfo info = game->info();
        waiting_.push_back(
            {.id = "due." + info.name,
             .emblem = {info.color, info.mark},
             .title = due->text,
             .on_press = [this, &game, open = due->open] { router_.open_game(*game, open()); }});
    }
}

void MenuScreen::open_game(std::size_t index) {
    if (stale_) refresh();
    last_opened_ = index;
    set_focus({});
    const GameModule& game = *games_[index];
    const std::function<Opened()>& promised = statuses_[index].open;
    router_.open_game(game, promised ? promised() : game.open(context(), {}));
}

void MenuScreen::open_puzzle(const DailyPuzzle& puzzle) {
    last_opened_.reset();
    set_focus({});
    if (today_.chosen || puzzle.question.empty() || puzzle.outcome) {
        router_.open_daily(*puzzle.game, puzzle);
        return;
    }
    ask_for_list(context(), today_, [this, question = puzzle.question] {
        refresh();
        const auto answer = std::ranges::find(today_.list, question, &DailyPuzzle::question);
        const DailyPuzzle* wanted = answer != today_.list.end() ? &*answer : today_.next();
        if (wanted != nullptr) after(0ms, [this, chosen = *wanted] { open_puzzle(chosen); });
    });
}

void MenuScreen::lead_on() {
    context().scenes.return_to(*this);
    last_opened_.reset();
    // Once the game has closed, which may be the one that opens next.
    after(0ms, [this] {
        refresh();
        if (const DailyPuzzle* next = today_.next()) open_puzzle(*next);
    });
}

bool MenuScreen::on_key(const KeyPress& press) {
    const auto number = static_cast<std::size_t>(press.digit().value_or(0));
    if (number < 1 || number > games_.size() || press.repeat) return false;
    open_game(number - 1);
    return true;
}

void MenuScreen::declare_commands(Ui& ui) {
    ui.command("friends", {"Friends", "친구와 놀기"}, [this] {
          router_.open("friends");
      }).in_header("friends");
    ui.command("statistics", {"Statistics", "통계"}, [this] {
          router_.open("statistics");
      }).in_header("chart");
    ui.command("settings", {"Settings", "설정"}, [this] {
          router_.open("settings");
      }).in_header("settings");
    ui.command("help", {"Help", "도움말"}, [this] {
          show_dialog(
              context(),
              {.title = tr({"Welcome to Madang", "마당에 어서 오세요"}),
               .text = tr({"Any daily puzzle stamps the day. Every move is saved as you make it, "
                           "so leave whenever you like.",
                           "오늘의 문제를 하나만 풀어도 도장을 받아요. 한 수 한 수 바로 저장되니 "
                           "언제든 나가도 돼요."}),
               .body = draw_key_help,
               .buttons = {{.id = "ok", .label = tr({"Got it", "확인"}), .primary = true}}});
      }).on_key("F1");
}

void MenuScreen::draw(Ui& ui) {
    if (stale_) refresh();
    declare_commands(ui);
    const Layout& layout = ui.layout;
    const Rect window = ui.bounds();
    const float margin = layout.phone() ? layout.margin : 24;
    const Shelf shelf = is_tall(window)                       ? Shelf::Bare
                        : window.w >= 1080 && window.h >= 640 ? Shelf::Docked
                                                              : Shelf::Carded;
    const Body body = [this, shelf](Ui& pass, Rect& flow) { draw_column(pass, flow, shelf); };

    Rect stage = window;
    Rect bar = Rect(window).cut_top(layout.control + 2 * margin).inset(margin);
    const Rect dock = shelf == Shelf::Docked ? stage.cut_bottom(kDockHeight + margin) : Rect();
    Rect column = is_tall(window)
                      ? window.centered(std::min(window.w - 2 * margin, 520.F), window.h)
                      : stage.cut_right((layout.wide() ? 372 : 324) + margin);
    if (!is_tall(window)) column.cut_right(margin);
    const float height = ui.measure(column.w, body) + layout.gap;
    if (is_tall(window)) stage.h = std::clamp(window.h - height + 8, 192.F, 8 + window.w);
    if (layout.sideways()) bar.cut_right(window.w - stage.w);
    column.cut_top(layout.sideways() ? 4 : bar.bottom() + (is_tall(window) ? 4 : margin));
    const float lead = is_tall(window) ? stage.h - 8 - column.y : 0;

    const Rect picture = is_tall(window) ? Rect(window).cut_top(stage.h + 12) : window;
    const bool glad = today_.complete() || today_.attendance.at_milestone();
    draw_top(ui, bar, yard_.draw(ui, picture, stage, glad));
    const auto draw_content = [&](Rect content) {
        Rect sky = Rect(content).cut_top(kFingertip + 4);
        if (is_tall(window)) faces_.draw_others(ui, sky);
        ui.flow(content.moved({0, lead}), body);
    };
    scroll_.draw(ui, "cards", column, lead + height, draw_content, false);
    for (std::size_t index = 0; index < games_.size() && !dock.empty(); ++index) {
        const Rect row = Rect(dock).cut_top(kDockHeight).inset(margin, 0);
        draw_entry_card(ui, row.column(static_cast<int>(index), std::ssize(games_), 12),
                        entry_of(index));
    }
    draw_confetti(ui, stage, confetti_);
}

void MenuScreen::draw_top(Ui& ui, Rect bar, Color ink) {
    const Layout& layout = ui.layout;
    const float size = layout.phone() ? 28 : 40;
    const Rect date = Rect{bar.x + 4, bar.y + (layout.phone() ? 40 : 46), bar.w - 4, 22};
    faces_.draw_own(ui, bar);
    if (!is_tall(ui.bounds())) {
        Rect below{bar.x, date.bottom(), date.w, kFingertip + 4};
        faces_.draw_others(ui, layout.sideways() ? below : bar);
        if (!layout.sideways() && faces_.others_width() > 0) bar.cut_right(12);
    }
    std::vector<Button> links = header_buttons(ui, !layout.wide());
    float width = 0;
    for (const Button& link : links) width += button_width(ui, link) + (layout.phone() ? 4 : 8);
    Rect row = bar.cut_right(width);
    heading_text(ui, bar.inset(4, 0), tr({"Madang", "마당"}),
                 {.size = size, .weight = Weight::Bold, .color = ink, .fit = Fit::Shrink},
                 Passage::Kind::Title);
    const float taken = is_tall(ui.bounds()) ? faces_.others_width() : 0;
    ui.canvas.text(
        Rect(date).cut_left(date.w - taken),
        long_date(ui.language(), today_.date) + faces_.caption(ui.language()),
        {.size = layout.text(15), .weight = Weight::Semibold, .color = ink, .fit = Fit::Elide});
    for (Button& link : links) {
        row.cut_left(layout.phone() ? 4 : 8);
        link.face = ui.theme.card.faded(0.85F);
        const Rect place = row.cut_left(button_width(ui, link));
        // The row that says so may be out of sight.
        const bool dotted = link.id == "friends" && router_.together().is_awaited();
        button(ui, place, std::move(link));
        if (dotted) ui.canvas.circle({place.right() - 5, place.y + 5}, 5, ui.theme.danger);
    }
}

void MenuScreen::draw_column(Ui& ui, Rect& flow, Shelf shelf) {
    const float gap = ui.layout.phone() ? 8 : 12;
    if (!today_.list.empty()) {
        draw_today_card(ui, flow,
                        {.today = today_,
                         .stamping = stamping_,
                         .main_focus = last_opened_ ? Focus::ByKeys : Focus::Default,
                         .on_open = [this](const DailyPuzzle& puzzle) { open_puzzle(puzzle); },
                         .on_choose = [this] { ask_for_list(context(), today_); },
                         .on_week = [this] { router_.open("statistics"); }});
    }
    if (shelf != Shelf::Docked) {
        flow.cut_top(gap);
        const Rect row = shelf == Shelf::Bare ? flow.cut_top(80).inset(-3, 0)
                                              : card(ui, flow.cut_top(92), 0).inset(5, 8);
        for (std::size_t index = 0; index < games_.size(); ++index) {
            const MenuEntry entry = entry_of(index);
            const std::string name = tr(games_[index]->info().short_title);
            draw_entry_tile(ui, row.column(static_cast<int>(index), std::ssize(games_)), entry,
                            name.empty() ? entry.title : name);
        }
    }
    if (std::optional<MenuEntry> row = router_.together().menu_row()) {
        row->on_press = [this] { router_.open("friends"); };
        flow.cut_top(gap);
        draw_entry_card(ui, flow.cut_top(kEntryHeight), *row);
    }
    for (const MenuEntry& entry : waiting_) {
        flow.cut_top(gap);
        draw_entry_card(ui, flow.cut_top(kEntryHeight), entry);
    }
}

MenuEntry MenuScreen::entry_of(std::size_t index) {
    const GameInfo info = games_[index]->info();
    return {.id = info.name,
            .emblem = {info.color, info.mark},
            .title = tr(info.title),
            .detail = statuses_[index].text,
            .dotted = statuses_[index].in_progress,
            .focus = index == last_opened_ ? Focus::Default : Focus::ByKeys,
            .on_press = [this, index] { open_game(index); }};
}

}  // namespace madang::launcher
