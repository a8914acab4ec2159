#include "games/calculator/module.hpp"

#include "engine/core/unicode.hpp"
#include "games/calculator/cli/command.hpp"
#include "games/calculator/scene/play_screen.hpp"
#include "games/calculator/scene/tiles.hpp"
#include "games/common/scene/await_asset.hpp"
#include "games/common/scene/charts.hpp"

namespace madang::calculator {
namespace {

constexpr Phrase kSums{"Sums worked out", "계산한 횟수"};
constexpr Phrase kErrors{"Errors caught", "찾아낸 오류"};

int entered_as(const char* mode, const Store& store) {
    return store.count({.kind = kKind, .mode = mode});
}

class Module final : public GameModule {
public:
    [[nodiscard]] GameInfo info() const override {
        return {.name = kKind,
                .title = kTitle,
                .color = kPurple,
                .mark = "+",
                .short_title = {"Calculator", "계산기"}};
    }

    [[nodiscard]] Command command() const override { return calculator::command(); }

    [[nodiscard]] Opened open(Context& context, const Arguments& arguments) const override {
        return open_later(context, kTitle, [&context, decimals = arguments.has("--decimals")] {
            Session session(context.store);
            if (decimals) session.keep_draft({session.draft().text, true});
            return std::make_unique<PlayScreen>(context, std::move(session));
        });
    }

    [[nodiscard]] Opened reopen(Context& context, SavedGame game) const override {
        return open_later(context, kTitle, [&context, game]() -> Opened {
            if (!Form::read(game)) return tl::unexpected(context.tr(kUnreadableGame));
            auto screen = std::make_unique<PlayScreen>(context, Session(context.store));
            screen->recall(game.id);
            return screen;
        });
    }

    [[nodiscard]] bool takes_file(std::string_view path) const override {
        const std::string name = ascii_lower(path);
        return name.ends_with(".txt") || name.ends_with(".csv");
    }

    [[nodiscard]] CardStatus card_status(Context& context) const override {
        const auto last = context.store.history({.kind = kKind, .mode = kSumMode}, 1);
        if (last.empty())
            return {context.tr({"Sum any delimited text", "구분자로 나뉜 숫자 더하기"})};
        return {context.tr({"Last sum: {}", "마지막 합: {}"}, entry_of(last.front()).sum)};
    }

    [[nodiscard]] Body statistics_page(Context& context) const override {
        return [sums = entered_as(kSumMode, context.store),
                errors = entered_as(kErrorMode, context.store)](Ui& ui, Rect& flow) {
            figure_row(ui, flow,
                       {{with_commas(sums), ui.tr(kSums)}, {with_commas(errors), ui.tr(kErrors)}});
        };
    }

    [[nodiscard]] std::vector<Statistic> statistics(const Store& store, Date /*today*/,
                                                    Language language) const override {
        return {
            {"sums", tr(language, kSums), static_cast<double>(entered_as(kSumMode, store))},
            {"errors", tr(language, kErrors), static_cast<double>(entered_as(kErrorMode, store))}};
    }

    [[nodiscard]] std::string describe(const Store& /*store*/, const GameSummary& game,
                                       Language language) const override {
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
