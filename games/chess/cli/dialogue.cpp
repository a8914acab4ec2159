#include <algorithm>
#include <array>
#include <span>

#include "engine/core/unicode.hpp"
#include "games/chess/cli/command.hpp"
#include "games/chess/cli/console_table.hpp"
#include "games/chess/cli/console_words.hpp"
#include "games/chess/cli/options.hpp"
#include "games/chess/cli/pgn_games.hpp"
#include "games/chess/notation/pgn_writer.hpp"
#include "games/chess/notation/symbols.hpp"
#include "games/chess/notation/typography.hpp"
#include "games/chess/opponents/human/person.hpp"
#include "games/chess/opponents/player.hpp"
#include "games/chess/text/wording.hpp"

namespace madang::chess {
namespace {

// "k1 e2" and "x2 e4" are two squares, though as one word they would be SAN for Ke2 and nonsense.
bool names_square_off_board(std::string_view text) {
    const std::array words{take_word(text), take_word(text)};
    const auto square_like = [](std::string_view word) {
        return word.size() > 1 && is_letter(word[0]) &&
               std::ranges::all_of(word.substr(1), is_digit);
    };
    return std::ranges::all_of(words, square_like) &&
           !(parse_square(words[0]) && parse_square(words[1]));
}

// A pawn with no piece named becomes a queen. "k" is refused: it was meant for a knight.
tl::expected<Move, MoveError> read_move(const Position& position, std::string_view text) {
    if (names_square_off_board(text)) {
        return tl::unexpected(
            MoveError{.kind = MoveError::Kind::Refused, .refusal = {Refusal::Kind::OffBoard}});
    }
    auto move = parse_move(position, text);
    if (move || !move.error().needs_promotion() || is_letter(text.back())) return move;
    return Move::promoting(move.error().refusal.from, move.error().refusal.to, PieceType::Queen);
}

class Dialogue {
public:
    Dialogue(const Invocation& call, const ChessOptions& options, const Game& opening)
        : console_(call.console),
          opening_(opening),
          table_(opening),
          human_(options.side.value_or(Color::White)) {
        if (options.level) {
            computer_ = [player = std::make_shared<Player>(*options.level, call.random.split())](
                            const Turn& turn) { return player->choose(turn); };
        } else if (options.rating) {
            computer_ = [rating = *options.rating, &random = call.random](const Turn& turn) {
                return decide(turn, {rating}, random).move;
            };
        }
    }

    void run() {
        console_.say({"Chess. Type start to begin, move b2 b3 to move, help for more, end to quit.",
                      "체스 게임을 시작합니다. 시작은 start, 이동은 move b2 b3, 도움말은 help, "
                      "종료는 end입니다."});
        while (!ended_) {
            const auto line = console_.read_line();
            if (!line) return;
            if (!line->empty()) obey(*line);
        }
    }

private:
    struct Verb {
        std::string_view usage;  // Its first word is the command.
        void (Dialogue::*action)(ConsoleWords&);
        Phrase help;
    };

    static std::span<const Verb> verbs() {
        static constexpr auto kVerbs = std::to_array<Verb>({
            {"start", &Dialogue::start, {"begin a new game", "새 대국을 시작합니다"}},
            {"move b2 b3",
             &Dialogue::move,
             {"move a piece; also move Nf3, and move a7 a8 n to underpromote",
              "기물을 옮깁니다. move Nf3도 되고, 승격 기물은 move a7 a8 n처럼 고릅니다"}},
            {"status", &Dialogue::status, {"show both scores", "양쪽의 점수를 보여 줍니다"}},
            {"undo", &Dialogue::undo, {"take back the last change", "마지막 수를 무릅니다"}},
            {"at e4", &Dialogue::at, {"name the piece on a square", "그 칸의 기물을 알려 줍니다"}},
            {"count white pawn", &Dialogue::count, {"count such pieces", "그 기물의 수를 셉니다"}},
            {"pieces black [asc|desc]",
             &Dialogue::pieces,
             {"list a side's pieces by value", "한쪽의 기물을 점수순으로 보여 줍니다"}},
            {"clear", &Dialogue::clear, {"empty the board", "판을 비웁니다"}},
            {"put white queen d4", &Dialogue::put, {"place a piece", "기물을 놓습니다"}},
            {"turn black", &Dialogue::turn, {"give a side the move", "둘 차례를 정합니다"}},
            {"fen", &Dialogue::fen, {"print the position as FEN", "국면을 FEN으로 출력합니다"}},
            {"pgn", &Dialogue::pgn, {"print the game as PGN", "기보를 PGN으로 출력합니다"}},
            {"help", &Dialogue::help, {"show this list", "이 목록을 보여 줍니다"}},
            {"end", &Dialogue::end, {"quit", "끝냅니다"}},
        });
        return kVerbs;
    }

    void obey(std::string_view line) {
        std::string_view rest = line;
        const std::string name = madang::ascii_lower(take_word(rest));
        for (const Verb& verb : verbs()) {
            if (name != verb.usage.substr(0, verb.usage.find(' '))) continue;
            usage_ = verb.usage;
            ConsoleWords words(rest, language());
            return (this->*verb.action)(words);
        }
        // A move needs no "move" before it.
        const auto move = parse_move(Position(), line);
        if (move || move.error().kind != MoveError::Kind::Unreadable) return play_typed(line);
        console_.error(console_.tr({"Unknown command “{}”. Type help for the list.",
                                    "알 수 없는 명령입니다: “{}”. help로 목록을 볼 수 있습니다."},
                                   printable(name)));
    }

    [[nodiscard]] Language language() const { return console_.language(); }

    // Reports a fault in the command's words.
    bool accepted(ConsoleWords& words) {
        const auto read = words.finish(usage_);
        if (!read) console_.error(read.error());
        return read.has_value();
    }

    // Reports why there is no game.
    Game* playable_game() {
        if (table_.game()) return &*table_.game();
        console_.error(
            describe(FenError{FenError::Kind::Unplayable, {}, table_.game().error()}, language()));
        return nullptr;
    }

    bool computers_turn() {
        return computer_ && table_.game() && !table_.game()->is_over() &&
               table_.setup().turn != human_;
    }

    void show_board() { console_.print(board_diagram(table_.setup().board)); }

    void play(Game& game, Move move) {
        game.play(move);
        show_board();
        if (game.is_over()) {
            console_.print_line(describe(*game.outcome(), language()));
        } else if (game.position().in_check()) {
            console_.say({"Check.", "체크."});
        }
    }

    void let_computer_move() {
        if (!computers_turn()) return;
        console_.flush();
        Game& game = *table_.game();
        const Move move = computer_(Turn::in(game));
        console_.say({"The computer plays {}.", "컴퓨터의 수: {}"}, to_san(game.position(), move));
        play(game, move);
    }

    void play_typed(std::string_view text) {
        Game* game = playable_game();
        if (game == nullptr) return;
        if (game->is_over()) {
            console_.error(console_.tr({"The game is over. Type start or undo.",
                                        "대국이 끝났습니다. start나 undo를 입력해 주세요."}));
        } else if (computers_turn()) {
            console_.error(
                console_.tr({"It is the computer's move. Type start, or say whose turn it is.",
                             "컴퓨터가 둘 차례입니다. start나 turn을 입력해 주세요."}));
        } else if (const auto move = read_move(game->position(), text); !move) {
            console_.error(describe(move.error(), language()));
        } else {
            play(*game, *move);
            let_computer_move();
        }
    }

    void place(const Setup& setup) {
        table_.place(setup);
        show_board();
    }

    void start(ConsoleWords& words) {
        if (!accepted(words)) return;
        table_ = ConsoleTable(opening_);
        show_board();
        if (opening_.is_over()) console_.print_line(describe(*opening_.outcome(), language()));
        let_computer_move();
    }

    void move(ConsoleWords& words) {
        const std::string_view text = words.rest();
        if (accepted(words)) play_typed(text);
    }

    void status(ConsoleWords& words) {
        if (!accepted(words)) return;
        for (const Color color : kColors) {
            console_.print_line(color_name(color, language()) + ": " +
                                format_score(score(table_.setup().board, color)));
        }
    }

    void undo(ConsoleWords& words) {
        if (!accepted(words)) return;
        const bool was_move = table_.game() && !table_.game()->moves().empty();
        if (!table_.undo()) {
            console_.error(console_.tr({"There is nothing to undo.", "무를 수가 없습니다."}));
            return;
        }
        // The computer's reply goes back together with the move that it answered.
        if (was_move && computers_turn()) table_.game()->undo();
        show_board();
        if (was_move) let_computer_move();
    }

    void at(ConsoleWords& words) {
        const Piece piece = table_.setup().board.at(words.square());
        if (!accepted(words)) return;
        console_.print_line(piece == Piece::None ? console_.tr({"empty", "빈칸"})
                                                 : piece_name(piece, language()));
    }

    void count(ConsoleWords& words) {
        const Color color = words.color();
        const PieceType type = words.piece_type();
        if (accepted(words))
            console_.print_line(std::to_string(table_.setup().board.count(color, type)));
    }

    void pieces(ConsoleWords& words) {
        const Color color = words.color();
        const SortOrder order = words.order();
        if (!accepted(words)) return;
        const auto listed = pieces_by_value(table_.setup().board, color, order);
        if (listed.empty()) console_.say({"none", "없음"});
        for (const ScoredPiece& piece : listed) {
            console_.print_line(fmt::format("{} {} {}", piece_name(piece.type, language()),
                                            square_name(piece.square), format_score(piece.points)));
        }
    }

    void clear(ConsoleWords& words) {
        if (accepted(words)) place({.variant = table_.setup().variant});
    }

    void put(ConsoleWords& words) {
        const Color color = words.color();
        const Piece piece = make_piece(color, words.piece_type());
        Setup setup = table_.setup();
        setup.board.put(words.square(), piece);
        if (accepted(words)) place(setup);
    }

    void turn(ConsoleWords& words) {
        Setup setup = table_.setup();
        setup.turn = words.color();
        if (!accepted(words)) return;
        place(setup);
        let_computer_move();
    }

    void fen(ConsoleWords& words) {
        if (accepted(words)) console_.print_line(to_fen(table_.setup()));
    }

    void pgn(ConsoleWords& words) {
        if (!accepted(words)) return;
        if (const Game* game = playable_game()) console_.print(to_pgn(GameTree(*game)));
    }

    void help(ConsoleWords& /*words*/) {
        for (const Verb& verb : verbs()) {
            console_.print_line(fmt::format("{:<25}{}", verb.usage, console_.tr(verb.help)));
        }
    }

    void end(ConsoleWords& words) { ended_ = accepted(words); }

    Console& console_;
    Game opening_;
    ConsoleTable table_;
    Color human_;
    std::function<Move(const Turn&)> computer_;
    std::string_view usage_;  // Of the command being obeyed.
    bool ended_ = false;
};

// The file's first game, ready to go on. Only a pass or a claimed draw cuts its history short.
std::optional<Game> load_game(const Invocation& call) {
    const std::optional<GameTree> record = first_game(call);
    if (!record) return std::nullopt;
    if (record->diagram()) {
        const FenError error{FenError::Kind::Unplayable, {}, *find_fault(*record->diagram())};
        call.console.error(describe(error, call.console.language()));
        return std::nullopt;
    }
    Game game(record->start());
    for (const NodeId id : record->main_line()) {
        if (!game.play(record->node(id).move)) game = Game(record->node(id).position);
    }
    return game;
}

}  // namespace

int run_dialogue(const Invocation& call) {
    Console& console = call.console;

    const auto options = read_options(call.arguments, call.random, console.language());
    if (!options) return console.error(options.error());
    const auto game = options->file ? load_game(call) : Game(options->start.value_or(Position()));
    if (!game) return kExitFailure;
    Dialogue(call, *options, *game).run();
    return kExitSuccess;
}

}  // namespace madang::chess
