#include <nlohmann/json.hpp>

#include "games/chess/cli/command.hpp"
#include "games/chess/cli/options.hpp"
#include "games/chess/cli/pgn_games.hpp"
#include "games/chess/notation/movetext_words.hpp"
#include "games/chess/notation/typography.hpp"
#include "games/chess/notation/uci.hpp"
#include "games/chess/openings/explorer/counts.hpp"
#include "games/chess/text/wording.hpp"

namespace madang::chess {
namespace {

constexpr int kUsualRating = 1500;
constexpr double kLeastEstimateShown = 0.005;

tl::expected<Turn, std::string> read_place(const Arguments& arguments, Language language) {
    const auto start = read_fen_option(arguments, language);
    if (!start) return tl::unexpected(start.error());
    Turn turn{start->value_or(Position())};
    const std::string moves = plain_notation(arguments.text("--moves").value_or(""));
    std::string_view rest = moves;
    for (auto word = take_word(rest); !word.empty(); word = take_word(rest)) {
        word = without_move_number(word);
        if (word.empty()) continue;
        const auto move = parse_move(turn.position, word);
        if (!move) {
            return tl::unexpected(fmt::format("--moves, {} {}: {}",
                                              move_number_label(turn.position), move.error().text,
                                              describe(move.error(), language)));
        }
        turn.play(*move);
    }
    return turn;
}

void count_main_line(Exploration& found, const Position& position, const GameTree& game) {
    std::vector<Key> keys;
    std::vector<Move> moves;
    for (const NodeId id : game.main_line()) {
        keys.push_back(game.position_before(id).key());
        moves.push_back(game.node(id).move);
    }
    found.count_game(position.key(), keys, moves, game.result());
}

void print_exploration_json(Console& console, const Position& position, const Exploration& found) {
    nlohmann::ordered_json moves = nlohmann::ordered_json::array();
    for (const MoveTally& each : found.moves) {
        moves.push_back({{"san", to_san(position, each.move)},
                         {"uci", to_uci(each.move, position.variant())},
                         {"share", each.share},
                         {"games", each.games},
                         {"white", each.white},
                         {"draws", each.draws},
                         {"black", each.black}});
    }
    const nlohmann::ordered_json all{{"fen", to_fen(position)},
                                     {"games", found.games},
                                     {"estimated", found.estimated},
                                     {"moves", moves}};
    console.print_line(all.dump(2));
}

void print_exploration(Console& console, const Position& position, const Exploration& found) {
    for (const MoveTally& each : found.moves) {
        if (found.estimated && each.share < kLeastEstimateShown) break;
        const bool has_share = found.estimated || !found.is_thin();
        const auto figure = [&each](int games) {
            return each.finished() < kEnoughGames
                       ? std::to_string(games)
                       : fmt::format("{:.0f}%", 100.0 * games / each.finished());
        };
        std::string line = fmt::format("{:<8}", to_san(position, each.move));
        if (has_share) line += fmt::format("{:>5.1f}%", 100 * each.share);
        if (each.games > 0) {
            line += console.tr(
                {"  {} [game|games]: White {}, drawn {}, Black {}", "  {}판: 백 {}, 무 {}, 흑 {}"},
                with_commas(each.games), figure(each.white), figure(each.draws),
                figure(each.black));
            if (each.finished() > 0 && each.finished() < each.games) {
                line += console.tr({" (of {} with a result)", " (결과를 아는 {}판 중)"},
                                   with_commas(each.finished()));
            }
        }
        console.print_line(line);
    }
}

int run_explore(const Invocation& call) {
    Console& console = call.console;
    const auto turn = read_place(call.arguments, console.language());
    if (!turn) return console.error(turn.error());
    const int rating = call.arguments.integer("--rating").value_or(kUsualRating);
    const bool of_file = call.arguments.has("FILE");
    Exploration found;
    int status = kExitSuccess;
    if (of_file) {
        bool any = false;
        status = for_each_game(call, [&](const GameTree& game) {
            any = true;
            count_main_line(found, turn->position, game);
        });
        if (!any) return status;
        found.rank();
    } else if (found = people_at(turn->position, rating); found.is_thin()) {
        found = estimate(found, inclinations(*turn, {std::clamp(rating, kMinRating, kMaxRating)}));
    }
    if (call.arguments.has("--json")) {
        print_exploration_json(console, turn->position, found);
        return status;
    }
    const std::string games = with_commas(found.games);
    if (const auto outcome = outcome_on_board(turn->position); outcome && found.moves.empty()) {
        console.print_line(describe(*outcome, console.language()));
    } else if (of_file) {
        console.say({"{} [game goes|games go] on from here.", "이 국면에서 이어진 대국: {}판"},
                    games);
    } else if (found.estimated) {
        console.say({"Too few games near {}: the shares are the human model's estimates.",
                     "레이팅 {} 근처의 대국이 적어 비율은 사람 모델의 추정입니다."},
                    rating);
    } else {
        console.say({"People near {}: {} games.", "레이팅 {} 근처: {}판"}, rating, games);
    }
    print_exploration(console, turn->position, found);
    return status;
}

std::optional<std::string> explore_fault(const Arguments& arguments, Language language) {
    if (!arguments.has("FILE") || !arguments.has("--rating")) return std::nullopt;
    return tr(language,
              {"Give either FILE or --rating, not both.", "함께 쓸 수 없습니다: FILE, --rating."});
}

}  // namespace

Command explore_command() {
    return {
        .name = "explore",
        .summary = {"Show the moves played in a position, and how they score",
                    "한 국면에서 둔 수와 그 성적을 보여 줍니다"},
        .examples = {"madang chess explore --moves 'e4 e5 Nf3' --rating 1200",
                     "madang chess explore games.pgn --moves e4 --json"},
        .options = {{.name = "FILE",
                     .help = {"Count the games of this PGN file (- is standard input)",
                              "이 PGN 파일의 대국을 셉니다 (-는 표준 입력)"}},
                    {.name = "--moves",
                     .value = "MOVES",
                     .help = {"The moves that lead there, from the start or from --fen",
                              "처음이나 --fen에서 그 국면까지의 수순"}},
                    {.name = "--rating",
                     .value = "N",
                     .help = {"Without FILE, people near this rating; by default 1500",
                              "FILE이 없으면 이 레이팅 근처의 사람들. 기본값은 1500"},
                     .range = IntegerRange{100, 3500}},
                    {.name = "--json", .help = {"Print JSON", "JSON으로 출력합니다"}}},
        .inherits = {"--fen"},
        .usage_fault = explore_fault,
        .run = run_explore,
    };
}

}  // namespace madang::chess
