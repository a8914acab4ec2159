#include "games/calculator/module.hpp"

#include "engine/core/unicode.hpp"
#include "engine/store/store.hpp"
#include "engine/ui/charts.hpp"
#include "games/calculator/cli/command.hpp"
#include "games/calculator/scene/play_screen.hpp"
#include "games/calculator/scene/tiles.hpp"

namespace madang::calculator {
namespace {

constexpr Phrase kSums{"Sums worked out", "계산한 횟수"};
constexpr Phrase kErrors{"Errors caught", "찾아낸 오류"};

int count_of(const Store& store, const char* mode) {
    return store.count({.kind = kKind, .mode = mode});
}

class Module final : public GameModule {
public:
    [[nodiscard]] GameInfo info() const override {
        return {.name = kKind, .title = kTitle, .color = kPurple};
    }

    [[nodiscard]] Command command() const override { return calculator::command(); }

    [[nodiscard]] Opened open(Context& context, const Arguments& arguments) const override {
        Worksheet sheet(context.store);
        if (arguments.has("--decimals")) sheet.keep_draft({sheet.draft().text, true});
        return std::make_unique<PlayScreen>(context, std::move(sheet));
    }

    [[nodiscard]] Opened reopen(Context& context, SavedGame game) const override {
        auto screen = std::make_unique<PlayScreen>(context, Worksheet(context.store));
        screen->recall(game.id);
        return screen;
    }

    [[nodiscard]] bool takes_file(std::string_view path) const override {
        const std::string name = ascii_lower(path);
        return name.ends_with(".txt") || name.ends_with(".csv");
    }

    [[nodiscard]] CardStatus card_status(Context& context) const override {
        const auto last = context.store.history({.kind = kKind, .mode = kSumMode}, 1);
        if (last.empty()) {
            return {context.tr({"Sum any delimited text", "구분자로 나뉜 숫자 더하기"})};
        }
        return {context.tr({"Last sum: {}", "마지막 합: {}"}, entry_of(last.front()).sum)};
    }

    void draw_card(Ui& ui, Rect area) const override { draw_example(ui, area.inset(12)); }

    [[nodiscard]] Body statistics_page(Context& context) const override {
        const int sums = count_of(context.store, kSumMode);
        const int errors = count_of(context.store, kErrorMode);
        return [sums, errors](Ui& ui, Rect& flow) {
            figure_row(ui, flow,
                       {{with_commas(sums), ui.tr(kSums)}, {with_commas(errors), ui.tr(kErrors)}});
        };
    }

    [[nodiscard]] std::vector<Statistic> statistics(const Store& store, Date /*today*/,
                                                    Language language) const override {
        return {
            {"sums", tr(language, kSums), static_cast<double>(count_of(store, kSumMode))},
            {"errors", tr(language, kErrors), static_cast<double>(count_of(store, kErrorMode))}};
    }

    [[nodiscard]] std::string describe(const GameSummary& game, Language language) const override {
        const Entry entry = entry_of(game);
        if (game.mode == kErrorMode) return tr(language, {"{} · error", "{} · 오류"}, entry.text());
        return entry.text() + " = " + entry.sum;
    }
};

}  // namespace

std::unique_ptr<GameModule> make_module() {
    return std::make_unique<Module>();
}

}  // namespace madang::calculator
