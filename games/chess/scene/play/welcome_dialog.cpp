#include "games/chess/scene/play/welcome_dialog.hpp"

#include "engine/ui/dialog.hpp"
#include "games/chess/opponents/characters.hpp"
#include "games/chess/session/form.hpp"
#include "games/chess/session/rating.hpp"
#include "games/chess/session/results.hpp"
#include "games/chess/session/study_record.hpp"

namespace madang::chess {
namespace {

struct Answer {
    int rating;
    Phrase title;
    Phrase detail;
};

constexpr auto kAnswers = std::to_array<Answer>({
    {400, {"Not yet", "아직 몰라요"}, {"Teach me, one piece at a time", "기물 하나씩 배울래요"}},
    {700,
     {"Yes, but little more", "행마만 알아요"},
     {"I have played a few games", "몇 판 둬 봤어요"}},
    {1100, {"I play now and then", "가끔 둬요"}, {"I know forks and pins", "포크와 핀을 알아요"}},
    {1500, {"I play often", "자주 둬요"}, {"About 1500 on lichess", "lichess 1500 정도예요"}},
    {1900,
     {"I am a strong player", "잘 두는 편이에요"},
     {"1900 or more on lichess", "lichess 1900 이상이에요"}},
});

class WelcomeDialog final : public Dialog {
public:
    WelcomeDialog(Context& context, std::function<void(bool)> on_answer)
        : Dialog(context), on_answer_(std::move(on_answer)) {}

private:
    DialogContent content() override {
        return {.title = tr({"Do you know the moves?", "체스 둘 줄 아세요?"}),
                .body =
                    [this](Ui& ui, Rect& flow) {
                        for (std::size_t index = 0; index < kAnswers.size(); ++index) {
                            draw_answer(ui, flow.cut_top(58, 8), index);
                        }
                        caption(ui, flow,
                                tr({"Your opponents start here, and then follow your results.",
                                    "여기에 맞는 상대로 시작하고, 그다음은 결과에 따라 맞춰요."}),
                                0);
                    },
                .on_dismiss = [this] { context().store.set_setting(kStrengthSetting, "0"); },
                .yields_to_typing = true};
    }

    void draw_answer(Ui& ui, Rect row, std::size_t index) {
        const Answer& answer = kAnswers[index];
        const ControlState state = ui.control(
            {.id = fmt::format("strength.{}", index), .rect = row, .on_press = [this, index] {
                 close();
                 context().store.set_setting(kStrengthSetting,
                                             std::to_string(kAnswers[index].rating));
                 on_answer_(index > 0);
             }});
        ui.canvas.fill(row, touched(ui, ui.theme.sunken, state), kControlRadius);
        row = row.inset(10, 7);
        ui.canvas.sprite(character_at(answer.rating).portrait, row.cut_left(row.h, 12));
        titled(ui, row, tr(answer.title), tr(answer.detail), 16);
    }

    std::function<void(bool)> on_answer_;
};

}  // namespace

bool is_first_visit(const Store& store) {
    if (store.setting(kStrengthSetting)) return false;
    const int imported = store.count({.kind = kKind, .mode = kAnalysisMode});
    return imported > 0 ? imported == store.count({.kind = kKind}) : !store.latest({.kind = kKind});
}

bool is_learning_the_moves(const Store& store) {
    return claimed_strength(store) == kAnswers.front().rating && !match_under_way(store) &&
           store.history({.kind = kKind}, 1).empty();
}

void ask_for_strength(Context& context, std::function<void(bool)> on_answer) {
    context.scenes.open<WelcomeDialog>(context, std::move(on_answer));
}

}  // namespace madang::chess
