#include "games/chess/module.hpp"

#include "engine/core/unicode.hpp"
#include "engine/store/store.hpp"
#include "games/chess/cli/command.hpp"
#include "games/chess/cli/options.hpp"
#include "games/chess/match/saved_match.hpp"
#include "games/chess/scene/analysis/analysis_scene.hpp"
#include "games/chess/scene/play/labels.hpp"
#include "games/chess/scene/play/overview.hpp"
#include "games/chess/scene/play/play_screen.hpp"

namespace madang::chess {
namespace {

constexpr Phrase kUnreadable{"That saved game cannot be read.", "저장된 대국을 읽을 수 없습니다."};

MatchSetup setup_from(const ChessOptions& options) {
    MatchSetup setup{.start = options.start.value_or(Position()), .time = options.clock};
    if (options.engine) setup.opponent = Opponent::Outside;
    if (options.two_players) setup.opponent = Opponent::Person;
    setup.level = options.level.value_or(options.engine ? ai::kMaxLevel : kGentleLevel);
    setup.player = options.side.value_or(setup.two_players() ? Color::White : setup.start.turn());
    return setup;
}

// The unfinished game if there is one, or else a fresh one on the terms of the last.
void carry_on(Context& context, PlayScreen& screen) {
    const std::optional<SavedGame> last = latest_match(context.store);
    if (last && !last->finished()) {
        if (screen.load(*last)) return;
        context.toast(context.tr(kUnreadable));
    }
    MatchSetup setup;
    if (last) setup = restore_setup(last->mode, last->setup).value_or(setup);
    const bool shuffled = setup.start.variant() == Variant::Chess960;
    setup.start = shuffled ? Position::chess960(context.random.below(kChess960Count)) : Position();
    screen.start(setup);
}

// The same --engine again goes on with its game.
bool wants_new_game(const Store& store, const ChessOptions& options) {
    if (options.sets_up_game()) return true;
    if (!options.engine || options.file) return false;
    const std::optional<SavedGame> last = latest_match(store);
    return !last || last->mode != saved_mode(Opponent::Outside);
}

class Module final : public GameModule {
public:
    [[nodiscard]] GameInfo info() const override {
        return {.name = kSavedKind, .title = kChessTitle, .color = rgb(0xB9803A), .featured = true};
    }

    [[nodiscard]] Command command() const override { return chess::command(); }

    [[nodiscard]] Opened open(Context& context, const Arguments& arguments) const override {
        const auto options = read_options(arguments, context.random, context.language());
        if (!options) return tl::unexpected(options.error());
        auto screen = std::make_unique<PlayScreen>(context, options->engine.value_or(""));
        if (wants_new_game(context.store, *options)) {
            screen->start(setup_from(*options));
        } else {
            carry_on(context, *screen);
        }
        if (options->file) screen->open_file(*options->file);
        return screen;
    }

    [[nodiscard]] Opened reopen(Context& context, SavedGame game) const override {
        auto screen = std::make_unique<PlayScreen>(context, "");
        const bool imported = game.mode == kAnalysisMode;
        if (!(imported ? screen->reopen_study(game) : screen->load(game))) {
            return tl::unexpected(context.tr(kUnreadable));
        }
        if (imported) carry_on(context, *screen);
        return screen;
    }

    [[nodiscard]] bool takes_file(std::string_view path) const override {
        const std::string name = ascii_lower(path);
        return name.ends_with(".pgn") || name.ends_with(".fen");
    }

    [[nodiscard]] CardStatus card_status(Context& context) const override {
        return menu_status(context.store, context.language());
    }

    void draw_card(Ui& ui, Rect area) const override { draw_menu_picture(ui, area); }

    [[nodiscard]] Body statistics_page(Context& context) const override {
        return results_page(context.store);
    }

    [[nodiscard]] std::vector<Statistic> statistics(const Store& store, Date /*today*/,
                                                    Language language) const override {
        return list_statistics(store, language);
    }

    [[nodiscard]] std::string describe(const GameSummary& game, Language language) const override {
        return game.mode == kAnalysisMode ? describe_analysis(game, language)
                                          : history_line(game, language);
    }

    [[nodiscard]] Body settings_rows(Context& context) const override {
        return engine_settings(context.store);
    }
};

}  // namespace

std::unique_ptr<GameModule> make_module() {
    return std::make_unique<Module>();
}

}  // namespace madang::chess
