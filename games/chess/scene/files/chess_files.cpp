#include "games/chess/scene/files/chess_files.hpp"

#include <utility>

#include "engine/core/unicode.hpp"
#include "engine/platform/paths.hpp"
#include "engine/platform/unpacker.hpp"
#include "games/chess/notation/pgn_writer.hpp"
#include "games/chess/notation/typography.hpp"
#include "games/chess/scene/files/game_list_dialog.hpp"
#include "games/chess/scene/files/game_notes.hpp"
#include "games/chess/text/wording.hpp"

namespace madang::chess {
namespace {

using State = GameCollection::State;

constexpr std::size_t kGamesPerBatch = 500;
constexpr std::size_t kLongestNamePart = 24;

// "Carlsen, Magnus" becomes "Carlsen-Magnus": nothing that a file system might refuse.
void add_to_file_name(std::string& name, std::string_view text) {
    bool separate = true;
    for (std::size_t offset = 0, kept = 0; offset < text.size() && kept < kLongestNamePart;
         ++kept) {
        const char first = text[offset];
        const std::size_t size = code_point_at(text, offset).size;
        const bool keep = !is_ascii(first) || is_letter(first) || is_digit(first);
        if (keep && separate && !name.empty()) name += '-';
        if (keep) name += text.substr(offset, size);
        separate = !keep;
        offset += size;
    }
}

std::string file_name_for(const GameTree& game) {
    std::string name;
    for (const std::string_view tag : {"White", "Black", "Date"})
        add_to_file_name(name, game.tag(tag));
    return (name.empty() ? "game" : name) + ".pgn";
}

}  // namespace

struct ChessFiles::Batch {
    std::vector<ListedGame> games;
    std::optional<double> progress;
    State state = State::Loading;
    std::optional<StrayBytes> stray;
};

// The steps of the job, which may have outlived `files`: a game each.
struct ChessFiles::Reading {
    ChessFiles* files;
    Language language;
    bool accepts_strays;
    std::function<tl::expected<TextStream, FileError>()> open;
    std::shared_ptr<PgnReader> reader{};
    std::vector<ListedGame> games{};
    std::size_t count = 0;
    std::size_t bytes = 0;

    bool operator()(JobLink& link) {
        if (!reader) {
            auto stream = open();
            if (!stream) {
                link.post([to = files, reason = describe(stream.error(), language)] {
                    to->refuse(reason);
                });
                return false;
            }
            reader = std::make_shared<PgnReader>(*std::move(stream));
        }
        const auto game = reader->next();
        if (!game) return send(link, State::Complete);
        if (count++ == kMaxListedGames || bytes > kMaxListedBytes)
            return send(link, State::OverLimit);
        games.push_back(list_game(*game, reader->warnings(), language));
        bytes += games.back().pgn.size();
        return games.size() < kGamesPerBatch || send(link, State::Loading);
    }

    bool send(JobLink& link, State state) {
        Batch batch{std::exchange(games, {}), reader->progress(), state};
        if (!accepts_strays) batch.stray = reader->stray_bytes();
        link.post(
            [to = files, batch = std::move(batch)]() mutable { to->receive(std::move(batch)); });
        return state == State::Loading;
    }
};

ChessFiles::ChessFiles(Context& context, Actions actions)
    : context_(context), actions_(std::move(actions)) {}

void ChessFiles::open_dialog() {
    const auto chosen = [this](const std::filesystem::path& path) { open_path(path_text(path)); };
    ask_for_file(context_, {.title = context_.tr({"Open a PGN or FEN file", "PGN·FEN 파일 열기"}),
                            .folder = folder_,
                            .extensions = or_compressed({".pgn", ".fen", ".epd", ".txt"}),
                            .on_done = chosen});
}

void ChessFiles::open_path(const std::string& path, const std::string& encoding) {
    const std::filesystem::path file = path_from(path);
    if (file.has_parent_path()) folder_ = file.parent_path();
    read_file(file, {encoding});
}

void ChessFiles::read_file(const std::filesystem::path& file, const Decoding& decoding) {
    load(printable(path_text(file.filename())),
         {this, context_.language(), decoding.accepts_strays,
          [file, decoding] { return TextStream::open_packed(file, decoding.encoding); }});
}

void ChessFiles::choose_encoding(const StrayBytes& stray) {
    ask_for_encoding(context_, stray, [this, file = stray.path](const Decoding& chosen) {
        read_file(file, chosen);
    });
}

void ChessFiles::paste(std::string text) {
    if (actions_.takes_link && actions_.takes_link(text)) return;
    if (trim(text).empty()) {
        return context_.toast(
            context_.tr({"Copy a PGN or a FEN first.", "먼저 PGN이나 FEN을 복사해 주세요."}));
    }
    load(
        context_.tr({"pasted text", "붙여 넣은 기보"}),
        {this, context_.language(), false, [kept = std::make_shared<std::string>(std::move(text))] {
             return TextStream::over(*kept);
         }});
}

void ChessFiles::load(std::string name, Reading reading) {
    loading_ = std::make_shared<GameCollection>();
    loading_->name = std::move(name);
    job_ = context_.jobs.in_background(std::move(reading));
}

void ChessFiles::receive(Batch batch) {
    const bool is_first = loading_->games().empty();
    std::error_code ignored;
    if (batch.stray && !std::filesystem::is_regular_file(batch.stray->path, ignored)) {
        // A pipe cannot be read a second time.
        context_.toast(describe_with_option(*std::exchange(batch.stray, {}), context_.language()));
    }
    if (is_first && batch.stray) {
        job_.cancel();
        return choose_encoding(*batch.stray);
    }
    if (is_first && batch.games.size() == 1) return open(batch.games.front());
    loading_->stray = std::move(batch.stray);
    loading_->add(std::move(batch.games));
    loading_->progress = batch.progress;
    loading_->state = batch.state;
    if (is_first) show_list();
}

void ChessFiles::show_list() {
    const auto forget = [this] {
        job_.cancel();
        loading_.reset();
    };
    const auto review_all = [this] { actions_.on_review_all(std::exchange(loading_, {})); };
    context_.scenes.open<GameListDialog>(
        context_, loading_,
        GameListDialog::Actions{
            .on_open = [this](const ListedGame& listed) { open(listed); },
            .on_dismiss = forget,
            .on_encoding = [this](const StrayBytes& stray) { choose_encoding(stray); },
            .on_review_all = actions_.on_review_all ? Action(review_all) : Action(),
            .stays_open = actions_.keeps_list_open});
}

void ChessFiles::open(const ListedGame& listed) {
    if (listed.is_bad()) return refuse(listed.title);
    PgnGame game = parse_pgn(listed.pgn);
    if (!game) return refuse(describe(game.error(), context_.language()));
    if (listed.is_diagram) {
        show_diagram(context_, listed.title, *game);
    } else if (listed.is_position) {
        actions_.on_position(game->start());
    } else {
        actions_.on_game(std::move(*game));
    }
    if (!listed.warnings.empty()) show_warnings(context_, listed.warnings);
}

void ChessFiles::refuse(const std::string& reason) {
    show_message(context_, context_.tr({"Could not open it", "열 수 없어요"}), reason);
}

void ChessFiles::save(const GameTree& game) {
    save_as({.name = file_name_for(game), .content = to_pgn(game), .can_be_added = true});
}

void ChessFiles::save(const Position& position) {
    save_as({.name = "position.fen", .content = to_fen(position) + '\n', .can_be_added = true});
}

void ChessFiles::save_as(FileRequest::Document document,
                         const std::function<void(const std::filesystem::path&)>& write_later) {
    const std::string extension = document.name.substr(document.name.rfind('.'));
    document.written_later = write_later != nullptr;
    ask_for_file(context_, {.title = context_.tr({"Save as", "파일로 저장"}),
                            .folder = folder_,
                            .extensions = {extension, ".txt"},
                            .to_save = std::move(document),
                            .on_done = [this, write_later](const std::filesystem::path& path) {
                                folder_ = path.parent_path();
                                write_later ? write_later(path) : say_saved(path);
                            }});
}

void ChessFiles::say_saved(const std::filesystem::path& path) {
    context_.toast(
        context_.tr({"Saved {}", "{} 파일로 저장했어요"}, printable(path_text(path.filename()))));
}

}  // namespace madang::chess
