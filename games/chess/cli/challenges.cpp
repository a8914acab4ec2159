#include "games/chess/cli/challenges.hpp"

#include "games/chess/cli/console_words.hpp"
#include "games/chess/cli/options.hpp"
#include "games/chess/cli/pgn_games.hpp"
#include "games/chess/notation/san.hpp"
#include "games/chess/notation/symbols.hpp"
#include "games/chess/opponents/human/person.hpp"
#include "games/chess/opponents/player.hpp"
#include "games/chess/school/judge.hpp"
#include "games/chess/school/puzzle_set.hpp"
#include "games/chess/session/challenge/contests.hpp"
#include "games/chess/session/challenge/letter.hpp"
#include "games/chess/text/wording.hpp"
#include "games/common/challenge/console.hpp"

namespace madang::chess {
namespace {

void show_position(Console& console, const Position& position) {
    console.print(board_diagram(position.board()));
    console.say({"{} to move.", "{} 차례입니다."}, color_name(position.turn(), console.language()));
}

// Nothing at the end of input, and `Move{}` for "resign".
std::optional<Move> ask_for_move(Console& console, const Position& position) {
    show_position(console, position);
    while (const auto line = console.read_line()) {
        if (line == "resign") return Move{};
        const auto move =
            parse_move(position, line->starts_with("move ") ? line->substr(5) : *line);
        if (move) return *move;
        console.error(describe(move.error(), console.language()));
    }
    return std::nullopt;
}

bool take_turn(Console& console, Match& match) {
    const std::optional<Move> move = ask_for_move(console, match.position());
    if (!move) return false;
    move->is_null() ? match.resign(match.setup().player, {}) : void(match.replay(*move, {}));
    return true;
}

void tell_ending(Console& console, const Game& game) {
    console.print(board_diagram(game.position().board()));
    console.print_line(describe(*game.outcome(), console.language()));
}

int invite(const Invocation& call, const GameTree& record) {
    const std::vector<NodeId> line = record.main_line();
    Match match({.opponent = Opponent::Friend,
                 .player = line.size() % 2 == 0 ? Color::Black : Color::White,
                 .challenge = Challenge::new_id(call.random)});
    for (const NodeId id : line) {
        if (match.replay(record.node(id).move, {})) continue;
        return call.console.error(
            call.console.tr({"This game has a pass, or goes on after a draw, so it cannot be sent.",
                             "수를 건너뛰었거나 무승부 뒤에도 이어진 대국은 보낼 수 없습니다."}));
    }
    return print_code(call.console, write_letter(match));
}

int set_challenge(const Invocation& call) {
    Console& console = call.console;
    const auto fen = read_fen_option(call.arguments, console.language());
    if (!fen) return console.error(fen.error());
    const auto record =
        call.arguments.has("FILE") ? first_game(call) : GameTree(fen->value_or(Position()));
    if (!record) return kExitFailure;
    if (record->diagram() || Game(record->start()).is_over()) {
        return console.error(
            console.tr({"This position cannot be played.", "둘 수 없는 국면입니다."}));
    }
    if (const auto puzzle = problem_in(*record))
        return print_puzzle(call, kPuzzleChallenge, puzzle_terms(*puzzle));
    const std::optional<int> rating = call.arguments.integer("--rating");
    if (record->start() == Position() && !rating) return invite(call, *record);
    return print_puzzle(call, kVersusChallenge,
                        versus_terms(versus_from(record->start(), rating.value_or(kUsualRating))));
}

}  // namespace

Command challenge_command() {
    Command command{
        .name = "chess",
        .summary = {"Set a friend a problem or a position, or begin a game by message",
                    "친구에게 문제나 국면을 내거나, 메시지로 두는 대국을 시작합니다"},
        .examples = {"madang challenge chess problem.pgn",
                     "madang challenge chess --fen '8/8/8/4k3/8/8/8/R3K3 w' --rating 2000",
                     "madang challenge chess"},
        .options = {{.name = "FILE",
                     .help = {"A PGN problem, a FEN, or the first moves of a game",
                              "PGN 문제, FEN, 또는 대국의 첫 수순"}}},
        .run = set_challenge};
    std::ranges::copy_if(
        game_options(), std::back_inserter(command.options),
        [](const Option& option) { return option.name == "--fen" || option.name == "--rating"; });
    return command;
}

int solve_on_console(const Invocation& call, const Challenge& challenge) {
    Console& console = call.console;
    const std::optional<Puzzle> puzzle = puzzle_in(challenge);
    if (!puzzle) return refuse_challenge(console);
    auto task = read_task(task_of(make_puzzle(puzzle->before, puzzle->lead_in, puzzle->solution)));
    if (!task) return refuse_challenge(console);
    Attempt attempt(*std::move(task));
    const auto engine = make_engine()->fork();
    console.say(
        {"Find the best move, or type resign.", "가장 좋은 수를 입력하세요. 포기는 resign입니다."});
    while (!attempt.is_solved()) {
        const Position position = attempt.game().position();
        const std::optional<Move> move = ask_for_move(console, position);
        if (!move) return kExitSuccess;
        if (move->is_null())
            return print_reply(console, challenge, kPuzzleChallenge, {Finish::Failed});
        const Judgement judgement = judge(attempt, *move, *engine, console.language());
        if (!attempt.play(judgement.step)) return refuse_challenge(console);
        if (judgement.step.kind == Step::Kind::Wrong) console.print_line(judgement.why);
        if (judgement.step.kind == Step::Kind::Right)
            console.say({"Right. The reply is {}.", "맞습니다. 상대의 수: {}"},
                        to_san(position.after(*move), attempt.last_move()));
    }
    return print_reply(console, challenge, kPuzzleChallenge, showing_of(attempt));
}

int play_versus_on_console(const Invocation& call, const Challenge& challenge) {
    Console& console = call.console;
    const std::optional<MatchSetup> setup = versus_in(challenge);
    if (!setup) return refuse_challenge(console);
    Match match(*setup);
    Player level(setup->level, call.random.split());
    console.say(
        {"Beat the computer, or type resign.", "컴퓨터를 이겨 보세요. 기권은 resign입니다."});
    while (!match.game().is_over()) {
        if (match.humans_turn()) {
            if (!take_turn(console, match)) return kExitSuccess;
            continue;
        }
        const Turn turn = Turn::in(match.game());
        const std::optional<Person> person = person_for(*setup);
        const Move move = person ? decide(turn, *person, call.random).move : level.choose(turn);
        console.say({"The computer plays {}.", "컴퓨터의 수: {}"}, to_san(match.position(), move));
        match.replay(move, {});
    }
    tell_ending(console, match.game());
    return print_reply(console, challenge, kVersusChallenge, showing_of(match));
}

int answer_letter_on_console(const Invocation& call, const Challenge& letter) {
    Console& console = call.console;
    std::optional<Match> match = read_letter(letter);
    if (!match) return refuse_challenge(console);
    const Game& game = match->game();
    if (!game.moves().empty())
        console.say({"Last move: {}", "마지막 수: {}"},
                    to_san(game.positions().end()[-2], game.moves().back()));
    if (!match->humans_turn()) {
        game.is_over() ? tell_ending(console, game) : show_position(console, game.position());
        return kExitSuccess;
    }
    if (!take_turn(console, *match)) return kExitSuccess;
    if (game.is_over()) tell_ending(console, game);
    return print_answer(console, write_letter(*match));
}

}  // namespace madang::chess
