#include "games/launcher/menu/list_dialog.hpp"

#include <fmt/ranges.h>
#include <set>

#include "engine/ui/dialog.hpp"
#include "games/launcher/menu/today_card.hpp"

namespace madang::launcher {
namespace {

class ListDialog final : public Dialog {
public:
    ListDialog(Context& context, const Today& today, Action then)
        : Dialog(context), offered_(today.offered), then_(std::move(then)) {
        constexpr int kLately = 14;
        std::ranges::stable_sort(offered_, {}, &DailyPuzzle::question);
        for (const DailyPuzzle& puzzle : today.list) ids_.insert(puzzle.id());
        if (today.chosen) return;
        for (const DailyPuzzle& puzzle : offered_) {
            const Attendance days = read_attendance(context.store, {&puzzle.games, 1}, today.date);
            for (int ago = 0; ago < kLately; ++ago) {
                if (days.on(today.date - ago) == Stamp::Played) pick(puzzle, true);
            }
        }
    }

private:
    void pick(const DailyPuzzle& puzzle, bool on) {
        ids_.erase(puzzle.id());
        if (!on) return;
        for (const DailyPuzzle& other : offered_) {
            if (!other.question.empty() && other.question == puzzle.question)
                ids_.erase(other.id());
        }
        ids_.insert(puzzle.id());
    }

    void draw_choices(Ui& ui, Rect& flow) {
        caption(ui, flow,
                tr({"Any one of them earns the day's stamp. You can change the list at any time.",
                    "하나만 풀어도 그날의 도장을 받아요. 목록은 언제든 바꿀 수 있어요."}),
                10);
        std::string asked;
        for (const DailyPuzzle& puzzle : offered_) {
            if (std::exchange(asked, puzzle.question) != puzzle.question) {
                divider(ui, flow.cut_top(16));
                heading(ui, flow, asked);
            }
            Rect rest = flow;
            rest.cut_left(44);
            switch_row(ui, rest,
                       {.id = "list." + puzzle.id(),
                        .label = puzzle.title,
                        .detail = puzzle.detail,
                        .on = ids_.contains(puzzle.id()),
                        .on_change = [this, &puzzle](bool on) { pick(puzzle, on); }});
            draw_emblem(ui, flow.cut_top(rest.y - flow.y, 4).cut_left(32), puzzle.emblem);
        }
    }

    DialogContent content() override {
        const auto keep = [this] {
            context().store.set_setting(kListSetting, fmt::format("{}", fmt::join(ids_, " ")));
            if (then_) then_();
        };
        return {.title = tr(kChooseList),
                .body = [this](Ui& ui, Rect& flow) { draw_choices(ui, flow); },
                .buttons = {{.id = "ok",
                             .label = ids_.empty() ? tr({"Pick at least one", "하나는 골라 주세요"})
                                                   : tr({"Done", "이대로 할게요"}),
                             .primary = true,
                             .enabled = !ids_.empty(),
                             .on_press = keep}}};
    }

    std::vector<DailyPuzzle> offered_;
    std::set<std::string> ids_;
    Action then_;
};

}  // namespace

void ask_for_list(Context& context, const Today& today, Action then) {
    context.scenes.open<ListDialog>(context, today, std::move(then));
}

}  // namespace madang::launcher
