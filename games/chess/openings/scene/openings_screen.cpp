#include "games/chess/openings/scene/openings_screen.hpp"

#include "engine/core/scan.hpp"
#include "engine/platform/paths.hpp"
#include "engine/platform/unpacker.hpp"
#include "engine/ui/dialog.hpp"
#include "engine/ui/file_dialog.hpp"
#include "games/chess/notation/pgn_reader.hpp"
#include "games/chess/notation/pgn_writer.hpp"
#include "games/chess/openings/scene/line_files.hpp"
#include "games/chess/sites/site.hpp"
#include "games/chess/text/wording.hpp"
#include "games/common/scene/prompt.hpp"

namespace madang::chess {
namespace {

// In the scratch: the side, and on the next line the board as PGN.
constexpr const char* kPlaceKey = "chess.openings";
constexpr int kWholeLine = 10'000;
constexpr std::ptrdiff_t kDeparturesShown = 6;

}  // namespace

OpeningsScreen::OpeningsScreen(Shell& shell)
    : ChessScreen(shell),
      board_(context(), {.on_move = [this](Move move) { play(move); },
                         .on_step = [this](int moves) { step(moves); }}),
      explorer_(context(), [this](Move move) { play(move); }) {
    const std::string place = context().store.scratch(kPlaceKey);
    std::string_view rest = place;
    side_ = take_until(rest, '\n') == "black" ? Color::Black : Color::White;
    if (const PgnGame left = parse_pgn(rest)) line_ = game_to(*left, left->line_end(kRootNode));
    board_.set_bottom(side_);
    box_.on_empty = [this] { add_line(); };
}

// A move's comment and its figures tell of the position before it, too.
EngineLook OpeningsScreen::look() const {
    return {{line_.position(), line_.moves().empty() ? line_.position() : position_before()}};
}

void OpeningsScreen::survey() {
    departures_ = explorer_.own().departures(lines(), side_);
    drill_ = LineDrill(context().store, side_, explorer_.own().rating(), context().clock.today(),
                       departures_);
    // Each names a prepared move.
    std::erase_if(departures_, [this](const CommonDeparture& left) {
        return is_help(context().store, {{left.departure.position}});
    });
    // Of the newest, the player's own slips are shown first.
    departures_.erase(departures_.begin() + std::min(std::ssize(departures_), kDeparturesShown),
                      departures_.end());
    std::ranges::stable_sort(departures_, {},
                             [](const CommonDeparture& left) { return left.departure.by; });
    is_surveying_ = !lines().empty();
}

void OpeningsScreen::on_update() {
    const auto step_back = [this] {
        while (is_help(context().store, look())) line_.moves().empty() ? go_to(Game()) : step(-1);
        return true;
    };
    if (!may_show(look(), step_back)) return;
    is_stale_ = explorer_.update(line_, side_) || is_stale_;
    if (explorer_.editor().is_busy()) return;
    if (std::exchange(is_stale_, false)) survey();
    if (is_surveying_) {
        const auto replies = [this](const Turn& turn) { return explorer_.people().at(turn); };
        std::optional<Coverage> found = find_coverage(lines(), side_, replies);
        is_surveying_ = !found;
        if (found) coverage_ = std::move(found);
    }
    keep_posted(line_.moves().empty()
                    ? tr({"Start position", "시작 국면"})
                    : spoken_move(position_before(), line_.moves().back(), context().language()));
}

bool OpeningsScreen::on_key(const KeyPress& press) {
    using enum madang::Key;
    switch (press.key) {
    case Escape: return box_.clear() || board_.cancel();
    case Left: step(-1); return true;
    case Right: step(1); return true;
    case Home: step(-kWholeLine); return true;
    case End: step(kWholeLine); return true;
    case Delete:
        if (!press.repeat && last_prepared() != nullptr)
            explorer_.editor().remove(side_, position_before(), line_.moves().back());
        return true;
    case PageUp:
    case PageDown: return cards_.handle(press);
    default: return false;
    }
}

const PreparedMove* OpeningsScreen::last_prepared() const {
    return line_.moves().empty() ? nullptr : lines().find(position_before(), line_.moves().back());
}

void OpeningsScreen::declare_commands(Ui& ui) {
    ChessScreen::declare_commands(ui);
    new_game_command(ui).in_header("plus");
    declare_move_commands(ui);
    declare_repertoire_commands(ui);
}

void OpeningsScreen::declare_move_commands(Ui& ui) {
    const bool has_moved = !line_.moves().empty();
    ui.command("previous", {"Previous move", "이전 수"}, [this] { step(-1); }).only_if(has_moved);
    ui.command("next", {"Next move", "다음 수"}, [this] {
          step(1);
      }).only_if(!taken_back_.empty() || !lines().at(line_.position()).empty());
    ui.command("first", {"Start position", "시작 국면"}, [this] {
          line_.start() == Position() ? step(-kWholeLine) : go_to(Game());
      }).only_if(line_.position() != Position());
    ui.command("add", {"Add this line", "이 수순 담기"}, [this] { add_line(); }).only_if(can_add());
    ui.command("spar", {"Spar from here", "여기부터 대국"}, [this] { spar(); })
        .in_more()
        .only_if(!line_.is_over());
    find_games_command(ui, line_.position()).in_more();
    ui.command("analyse", {"Analyse", "분석"}, [this] {
          shell().review({.game = GameTree(line_),
                          .bottom = side_,
                          .player = side_,
                          .ply = static_cast<int>(line_.moves().size()),
                          .only_to_look_at = true});
      }).in_more();
    const auto comment = [this] {
        if (last_prepared() == nullptr) return;
        const Move move = line_.moves().back();
        ask_for_line(
            context(),
            {.title = tr({"Comment on {}", "{} 메모"}, to_san_line(position_before(), {move})),
             .placeholder = tr({"The idea behind it", "이 수의 아이디어"}),
             .text = last_prepared()->annotation().comment,
             .on_accept = [this, move, before = position_before()](const std::string& text) {
                 explorer_.editor().comment(side_, before, move, text);
             }});
    };
    ui.command("comment", {"Comment…", "메모…"}, comment)
        .in_more()
        .only_if(last_prepared() != nullptr);
    ui.command("flip",
               tr({"Your lines as {}", "{} 레퍼토리"}, color_name(opposite(side_), ui.language())),
               [this] { take_side(opposite(side_)); })
        .on_key("Ctrl+F")
        .in_more();
}

void OpeningsScreen::declare_repertoire_commands(Ui& ui) {
    const auto drill = [this] {
        if (drill_.size() > 0)
            shell().practise(drill_.course(context().random, context().language()));
    };
    ui.command("drill",
               drill_.due() > 0 ? tr({"Drill {} due", "{}개 복습"}, drill_.due())
                                : tr({"Drill", "연습하기"}),
               drill)
        .on_key("Ctrl+D")
        .in_more()
        .after_divider()
        .only_if(drill_.size() > 0);
    const bool has_gap = !lines().empty() && coverage_ && coverage_->gap;
    ui.command("gap", {"Fill the gap", "빈틈 채우기"},
               [this, has_gap] { has_gap ? go_to(*coverage_->gap) : void(); })
        .on_key("Ctrl+G")
        .only_if(has_gap);
    ui.command("undo", {"Undo the last change", "변경 되돌리기"},
               [this] { explorer_.editor().undo(); })
        .on_key("Ctrl+Z")
        .in_more()
        .only_if(explorer_.editor().can_undo());
    const std::vector<GameTree>& chapters = drill_.chapters();
    if (!chapters.empty() && chapters.back().start() != Position()) {
        ui.command("chapters", {"Starting positions…", "시작 국면 목록…"}, [this] {
              choose_chapter(context(), drill_.chapters(),
                             [this](const Position& start) { go_to(Game(start)); });
          }).in_more();
    }
    ui.command("usual", {"Add from my games", "내 대국에서 담기"}, [this] { add_usual_lines(); })
        .on_buttons(tr({"From my games", "내 대국에서"}))
        .in_more()
        .after_divider();
    const auto open = [this] {
        ask_for_file(context(),
                     {.title = tr({"Open a PGN of your lines", "내 수순의 PGN 열기"}),
                      .extensions = or_compressed({".pgn", ".txt"}),
                      .on_done = [this](const auto& path) { on_drop(path_text(path)); }});
    };
    ui.command("open", {"Add a PGN file…", "PGN 파일 담기…"}, open)
        .on_buttons(tr({"From a PGN…", "PGN에서…"}))
        .on_key("Ctrl+O")
        .in_more();
    ui.command("paste", {"Paste a PGN or a study's link", "PGN·연구 링크 붙여넣기"},
               [this] { paste(); })
        .on_key("Ctrl+V")
        .in_more();
    const auto save = [this] {
        if (lines().empty()) return;
        shell().files().save_as(
            {.name = side_ == Color::White ? "white-repertoire.pgn" : "black-repertoire.pgn",
             .content = repertoire_pgn(lines(), side_)});
    };
    ui.command("save", {"Export as PGN…", "PGN으로 내보내기…"}, save)
        .on_key("Ctrl+S")
        .in_more()
        .only_if(!lines().empty());
    ui.command("clear", {"Remove all lines…", "모두 빼기…"},
               [this] { explorer_.editor().remove_all(side_); })
        .in_more()
        .only_if(!lines().empty());
}

void OpeningsScreen::play(Move move) {
    const Position before = line_.position();
    line_.overrule(std::nullopt);
    if (!line_.play(move)) return;
    play_move_sound(context(), before, move);
    const bool retraces = !taken_back_.empty() && taken_back_.back() == move;
    taken_back_.resize(retraces ? taken_back_.size() - 1 : 0);
    remember_place();
}

// Forwards, it follows the moves taken back, and then the repertoire's main ones.
void OpeningsScreen::step(int moves) {
    for (; moves < 0 && !line_.moves().empty(); ++moves) {
        taken_back_.push_back(line_.moves().back());
        line_.undo();
    }
    for (; moves > 0 && !line_.is_over(); --moves, taken_back_.pop_back()) {
        const std::span<const PreparedMove> prepared = lines().at(line_.position());
        if (taken_back_.empty() && prepared.empty()) break;
        if (taken_back_.empty()) taken_back_.push_back(prepared[0].move);
        line_.play(taken_back_.back());
    }
    remember_place();
}

void OpeningsScreen::go_to(const Game& line) {
    line_ = line;
    taken_back_.clear();
    cards_.scroll_to(0);
    set_focus({});
    remember_place();
}

void OpeningsScreen::take_side(Color side) {
    if (std::exchange(side_, side) == side) return;
    board_.set_bottom(side);
    coverage_.reset();
    is_stale_ = true;
    remember_place();
}

void OpeningsScreen::remember_place() {
    context().store.set_scratch(
        kPlaceKey, (side_ == Color::White ? "white\n" : "black\n") + to_pgn(GameTree(line_)));
}

void OpeningsScreen::add_line() {
    if (can_add()) explorer_.editor().add(side_, {GameTree(line_)});
}

void OpeningsScreen::add_usual_lines() {
    GameTree usual = explorer_.own().usual_lines(side_);
    if (usual.id_limit() > 1) return explorer_.editor().add(side_, {std::move(usual)});
    show_message(context(), tr({"No usual lines yet", "아직 자주 둔 수순이 없어요"}),
                 tr({"This adds the moves that you have played in at least two games as {}. Play "
                     "some games, or bring yours in.",
                     "{}[으로|로] 두 판 이상 둔 수를 담아요. 대국을 두거나 내 대국을 가져와 "
                     "보세요."},
                    color_name(side_, context().language())));
}

void OpeningsScreen::on_paste(const std::string& text) {
    if (const auto position = parse_fen(text)) return go_to(Game(*position));
    lichess_link_in(text) ? ChessScreen::on_paste(text) : offer(text);
}

void OpeningsScreen::on_drop(const std::string& path) {
    open_text_file(
        context(), path_from(path), kLargestLinesFile,
        [this, path](const std::string& text) { offer(text, [this, path] { open_file(path); }); });
}

void OpeningsScreen::offer(const std::string& pgn, Action open_as_games) {
    if (!open_as_games) open_as_games = [this, pgn] { shell().files().paste(pgn); };
    const auto add = [this](std::vector<GameTree> chapters, Color side) {
        take_side(side);
        explorer_.editor().add(side, std::move(chapters));
    };
    offer_lines(context(), pgn, {side_, add, std::move(open_as_games)});
}

void OpeningsScreen::spar() {
    const int rating = explorer_.own().rating();
    shell().start({.start = line_.position(),
                   .opponent = Opponent::HumanLike,
                   .player = side_,
                   .rating = rating,
                   .follows = rating == matching_rating(read_rating(context().store).now)});
}

}  // namespace madang::chess
