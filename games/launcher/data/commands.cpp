#include "games/launcher/data/commands.hpp"

#include <fmt/format.h>

#include <cmath>

#include "engine/cli/text_input.hpp"
#include "engine/core/unicode.hpp"
#include "engine/platform/paths.hpp"
#include "games/launcher/data/transfer.hpp"
#include "games/launcher/settings/preferences.hpp"

namespace madang::launcher {
namespace {

// A data command's work, given the open store and the language of its settings.
using Work = std::function<int(const Invocation&, Store&, Language)>;

std::string with_remedy(const Incident& incident, Language language) {
    std::string message = describe(incident, language);
    if (!incident.backup.empty()) {
        message += tr(language,
                      {" To add the last backup, run: madang import '{}'",
                       " 마지막 백업을 합치려면 실행하세요: madang import '{}'"},
                      path_text(incident.backup));
    }
    return message;
}

std::function<int(const Invocation&)> with_store(Work work, bool warns_of_loss = true) {
    return [work = std::move(work), warns_of_loss](const Invocation& call) {
        Store store(data_folder(call.arguments), call.clock);
        if (const auto why = why_unreachable(store, call.console.language())) {
            return call.console.error(*why);
        }
        const Language language = load_settings(store, call.arguments).language;
        if (const auto loss = store.incident(); loss && loss->kind == Incident::Kind::Missing) {
            store.dismiss_incident();
            if (warns_of_loss) call.console.warn(with_remedy(*loss, language));
        }
        // After damage a script must not take what is left for the whole.
        const int status = store.incident() ? kExitFailure : work(call, store, language);
        return store.incident() ? call.console.error(with_remedy(*store.incident(), language))
                                : status;
    };
}

int carry_out(Console& console, const Transfer& transfer) {
    for (int shown = 0;;) {
        const Headway headway = transfer(false);
        if (const auto* outcome = std::get_if<Transferred>(&headway)) {
            if (!*outcome) return console.error(outcome->error());
            console.print_line(**outcome);
            return kExitSuccess;
        }
        const auto percent = static_cast<int>(std::get<double>(headway) * 100);
        if (std::exchange(shown, percent) != percent) console.progress(fmt::format("{}%", percent));
    }
}

int run_export(const Invocation& call, const Store& store, Language language) {
    const std::string file = call.arguments.text("FILE").value();
    if (file != "-") return carry_out(call.console, exporting(store, path_from(file), language));
    Export games(store);
    for (auto piece = games.next(); piece != ""; piece = games.next()) {
        if (!piece) return call.console.error(describe(piece.error(), language));
        call.console.print(*piece);
    }
    const std::string left_out = omissions(games, language);
    return left_out.empty() ? kExitSuccess : call.console.error(left_out);
}

int run_import(const Invocation& call, Store& store, Language language) {
    const auto file = path_from(call.arguments.text("FILE").value());
    Destination to(store, &store);
    to.is_chosen = call.arguments.has("--profile");
    const Transfer transfer =
        importing(store, file, language,
                  {.encoding = named_encoding(call.arguments),
                   .warn = [&](const std::string& warning) { call.console.warn(warning); },
                   .destination = std::bind_front(&Destination::for_games_of, &to)});
    return carry_out(call.console, [&](bool cancelled) -> Headway {
        Headway headway = transfer(cancelled);
        if (!to.stranger) return headway;
        return Transferred(
            tl::unexpect,
            tr(language,
               {"Nothing was imported: these are {0}'s games. Add --profile '{0}' to keep them "
                "apart, or --profile '{1}' to mix them with {1}'s for good.",
                "{0} 님의 기록이라 가져오지 않았습니다. 따로 두려면 --profile '{0}', {1} 님의 "
                "기록에 합치려면 --profile '{1}' 옵션을 붙이세요."},
               printable(to.stranger->name), printable(Persona::of(store).called(language))));
    });
}

std::string as_text(const GameInfo& game, const std::vector<Statistic>& figures,
                    Language language) {
    std::string text = tr(language, game.title) + "\n";
    for (const Statistic& figure : figures) {
        text += fmt::format("  {}: {}\n", figure.label, std::round(figure.value * 100) / 100);
    }
    return text;
}

// Names and keys are identifiers from the source, which need no escaping.
std::string as_json(const GameInfo& game, const std::vector<Statistic>& figures) {
    std::vector<std::string> members;
    members.reserve(figures.size());
    for (const Statistic& figure : figures) {
        members.push_back(fmt::format("\"{}\": {}", figure.key, figure.value));
    }
    return fmt::format("  \"{}\": {{{}}}", game.name, fmt::join(members, ", "));
}

int run_stats(const GameModules& games, const Invocation& call, const Store& store,
              Language language) {
    const bool json = call.arguments.has("--json");
    std::vector<std::string> parts;
    for (const auto& game : games) {
        const auto figures = game->statistics(store, call.clock.today(), language);
        parts.push_back(json ? as_json(game->info(), figures)
                             : as_text(game->info(), figures, language));
    }
    call.console.print(json ? fmt::format("{{\n{}\n}}\n", fmt::join(parts, ",\n"))
                            : fmt::format("{}", fmt::join(parts, "\n")));
    return kExitSuccess;
}

}  // namespace

std::vector<Command> data_commands(const GameModules& games) {
    return {
        {.name = "stats",
         .summary = {"Print the statistics", "통계를 출력합니다"},
         .examples = {"madang stats", "madang stats --json"},
         .options = {{.name = "--json", .help = {"As JSON, for scripts", "JSON으로 출력합니다"}}},
         .run = with_store(std::bind_front(run_stats, std::cref(games)))},
        {.name = "export",
         .summary = {"Write all games and settings as JSON",
                     "모든 게임과 설정을 JSON으로 내보냅니다"},
         .examples = {"madang export games.json"},
         .options = {{.name = "FILE",
                      .help = {"Where to write (- is standard output)",
                               "저장할 파일 (-는 표준 출력)"},
                      .required = true}},
         .run = with_store(run_export)},
        {.name = "import",
         .summary = {"Merge an export or a backup into the saved data",
                     "내보낸 파일이나 백업을 저장 데이터에 합칩니다"},
         .examples = {"madang import games.json"},
         .options = {{.name = "FILE",
                      .help = {"What to read (- is standard input)", "읽을 파일 (-는 표준 입력)"},
                      .required = true}},
         .run = with_store(run_import, false)},
    };
}

}  // namespace madang::launcher
