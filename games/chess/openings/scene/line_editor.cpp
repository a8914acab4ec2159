#include "games/chess/openings/scene/line_editor.hpp"

#include "engine/ui/dialog.hpp"
#include "games/chess/text/wording.hpp"

namespace madang::chess {
namespace {

// In bytes of PGN: some two thousand half-moves.
constexpr std::size_t kLargeEdit = 16'000;

}  // namespace

LineEditor::~LineEditor() {
    while (!planned_.pgn.empty() || !plans_.empty()) take_a_step();
}

void LineEditor::start(std::function<LineEdit()> plan) {
    plans_.push_back(std::move(plan));
    work();
}

void LineEditor::work() {
    job_ = context_.jobs.in_steps([this] {
        const bool did_something = take_a_step();
        if (is_large_) work();
        return did_something && !is_large_;
    });
}

bool LineEditor::take_a_step() {
    if (!planned_.pgn.empty()) {
        undoing_ = save_edit(context_.store, std::exchange(planned_, {}));
        return true;
    }
    is_large_ = false;
    if (plans_.empty()) return false;
    planned_ = plans_.front()();
    plans_.pop_front();
    is_large_ = planned_.pgn.size() > kLargeEdit;
    return true;
}

void LineEditor::add(Color side, std::vector<GameTree> lines) {
    start([this, side, lines = std::move(lines)]() mutable {
        return announced(plan_addition(context_.store, side, std::move(lines)));
    });
}

LineEdit LineEditor::announced(std::optional<LineEdit> addition) {
    if (!addition) {
        show_message(context_, context_.tr({"No room for these", "더 담을 수 없어요"}),
                     context_.tr({"A repertoire holds up to {} half-moves.",
                                  "레퍼토리에는 {}수까지 담을 수 있어요."},
                                 with_commas(kMostPreparedMoves)));
        return {};
    }
    Phrase news{"Added {} [move|moves] to your lines as {}.", "{1} 레퍼토리에 {0}수를 담았어요."};
    if (addition->new_moves == 0) news = {"The comments are added.", "메모를 담았어요."};
    if (addition->pgn.empty()) news = {"You have these already.", "이미 담아 둔 수순이에요."};
    context_.toast(context_.tr(news, with_commas(addition->new_moves),
                               color_name(addition->side, context_.language())));
    return *std::move(addition);
}

void LineEditor::remove(Color side, const Position& position, Move move) {
    const auto hanging = std::make_shared<const GameTree>(
        repertoire_of(context_.store, side).hanging_on(position, move));
    const std::string name = to_san_line(position, {move});
    const Action go_on = [this, hanging, name, side] {
        context_.toast(context_.tr({"Removed {}.", "{}[을|를] 뺐어요."}, name));
        start([this, hanging, side] { return plan_removal(context_.store, side, {&*hanging, 1}); });
    };
    const std::size_t after = hanging->id_limit() - 2;
    if (after == 0 && hanging->node(1).annotation.comment.empty()) return go_on();
    ask_to_confirm(context_, context_.tr({"Remove {}?", "{}[을|를] 뺄까요?"}, name),
                   after == 0 ? context_.tr({"Its comment goes with it.", "메모도 함께 빠져요."})
                              : context_.tr({"The {} [move after it goes|moves after it go] too.",
                                             "그 뒤의 {}수도 함께 빠져요."},
                                            after),
                   context_.tr({"Remove", "빼기"}), go_on);
}

void LineEditor::remove_all(Color side) {
    const auto plan = [&store = context_.store, side] {
        return plan_removal(store, side, repertoire_of(store, side, Wait::ToTheEnd).chapters());
    };
    ask_to_confirm(context_, context_.tr({"Remove all these lines?", "수순을 모두 뺄까요?"}),
                   context_.tr({"Your repertoire as {} has {} [move|moves].",
                                "{} 레퍼토리에는 {}수가 있어요."},
                               color_name(side, context_.language()),
                               with_commas(repertoire_of(context_.store, side).size)),
                   context_.tr({"Remove", "빼기"}), [this, plan] { start(plan); });
}

void LineEditor::comment(Color side, const Position& position, Move move, const std::string& text) {
    start([=, this] { return plan_comment(context_.store, side, position, move, text); });
}

void LineEditor::undo() {
    start([this] {
        if (can_undo())
            context_.toast(
                context_.tr({"The last change is undone.", "마지막 변경을 되돌렸어요."}));
        return std::exchange(undoing_, {});
    });
}

}  // namespace madang::chess
