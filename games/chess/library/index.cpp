#include "games/chess/library/index.hpp"

#include "engine/core/scan.hpp"
#include "engine/core/unicode.hpp"
#include "games/chess/notation/fen.hpp"
#include "games/chess/notation/pgn_writer.hpp"
#include "games/chess/notation/san.hpp"
#include "games/chess/openings/names.hpp"
#include "games/chess/opponents/characters.hpp"
#include "games/chess/session/library.hpp"
#include "games/chess/text/game_facts.hpp"

namespace madang::chess {
namespace {

// Raise its number whenever a card, or the names of the openings, change.
constexpr const char* kSequenceKey = "chess.cards 2";
constexpr std::string_view kCardKey = "chess.card.";
constexpr int kCardsMadeAStep = 6;
constexpr int kCardsLoadedAStep = 64;
constexpr std::size_t kLongestEvent = 80;

std::uint32_t board_hash(const Board& board) {
    std::array<char, 64> pieces{};
    for (std::size_t square = 0; square < pieces.size(); ++square)
        pieces[square] = static_cast<char>(board.at(static_cast<Square>(square)));
    return mark_of({pieces.data(), pieces.size()});
}

std::string sealed(std::string_view bytes) {
    return fmt::format("{:016x} {}", fingerprint_of(bytes, fingerprint_of(kSequenceKey)), bytes);
}

std::optional<GameCard> card_of(const SavedGame& saved) {
    const bool is_import = saved.mode == kAnalysisMode;
    std::optional<GameTree> game = is_import ? saved_analysis(saved) : std::nullopt;
    if (game) game = as_played(*std::move(game), saved.moves);
    if (auto found = is_import ? std::nullopt : unshelve(saved)) game = std::move(found->game);
    if (!game) return std::nullopt;
    GameCard card{.id = saved.id,
                  .mode = saved.mode,
                  .event = printable(shown_name(game->tag("Event")), kLongestEvent),
                  .result = game->result(),
                  .played = PlayedAt::read(time_played(*game))};
    std::string words(result_token(card.result));
    if (!is_import) {
        const MatchSetup setup = restore_setup(saved.mode, saved.setup).value_or(MatchSetup());
        card.setup = saved.setup;
        card.played = {saved.updated / 1000, PlayedAt::Known::Second};
        if (!setup.two_players()) card.side = setup.player;
        if (setup.opponent == Opponent::HumanLike)
            words += ' ' + tr(Language::Korean, character_at(setup.rating).name);
    }
    const std::vector<NodeId> line = game->main_line();
    const std::optional<Digest> digest = load_digest(field(saved.attachments, kDigestKey));
    for (const Color color : kColors) {
        card.names[color] = rated_name(*game, color);
        card.folded_names[color] = folded(player_name(*game, color));
        if (digest && digest->plies == std::ssize(line))
            card.accuracy[color] = digest->sides[color].accuracy;
        words += ' ' + player_name(*game, color);
    }
    card.opening.fill(shown_name(game->tag("Opening")));
    words += fmt::format(" {} {} {}", card.event, card.opening[0], shown_name(game->tag("ECO")));
    if (const Opening* opening = opening_of(*game, game->line_end(kRootNode))) {
        card.opening = {std::string(opening->name.in(Language::English)),
                        std::string(opening->name.in(Language::Korean))};
        words += fmt::format(" {} {} {}", card.opening[0], card.opening[1], opening->eco);
    }
    card.searchable = search_key(words);
    card.boards.push_back(board_hash(game->start().board()));
    for (const NodeId id : line) card.boards.push_back(board_hash(game->node(id).position.board()));
    return card;
}

struct LibraryQuery {
    std::string words;
    std::optional<std::uint32_t> board;
};

LibraryQuery read_query(std::string_view text) {
    if (const auto setup = parse_setup(trim(text))) return {{}, board_hash(setup->board)};
    LibraryQuery query;
    Position position;
    while (!text.empty()) {
        const std::string_view word = take_until(text, ' ');
        const std::string_view bare = word.substr(word.rfind('.') + 1);
        const bool is_numbered = bare != word && word.front() >= '0' && word.front() <= '9';
        if (word.empty() || (is_numbered && bare.empty())) continue;
        if (const auto move = parse_move(position, is_numbered ? bare : word)) {
            position = position.after(*move);
            query.board = board_hash(position.board());
        } else {
            query.words += search_key(word) + ' ';
        }
    }
    return query;
}

bool has_score(const FoundGame& game, ResultFilter score, std::string_view first_word) {
    const GameCard& card = *game.card;
    if (score == ResultFilter::Any) return true;
    if (score == ResultFilter::Drawn) return card.result == Result::Draw;
    std::optional<Color> side = game.mine;
    for (const Color color : kColors) {
        if (!side && !first_word.empty() &&
            has_all_words(search_key(card.folded_names[color]), first_word))
            side = color;
    }
    return side && card.result == win_for(score == ResultFilter::Won ? *side : opposite(*side));
}

}  // namespace

bool LibraryIndex::step(Store& store) {
    if (load_some(store)) return true;
    // A store that has left its file, or come back to it, numbers its writes anew.
    const bool on_file = store.save_state() == SaveState::Saved;
    if (std::exchange(on_file_, on_file) != on_file || store.sequence() < sequence_) sequence_ = 0;
    Fields written;
    for (const GameWrite& change : store.changes(kKind, sequence_, kCardsMadeAStep)) {
        sequence_ = change.place;
        const bool is_over = change.game && change.game->outcome != madang::Outcome::Unfinished;
        const std::optional<SavedGame> saved = is_over ? store.load(change.id) : std::nullopt;
        // A card without a mode stands for a removal.
        std::optional<GameCard> card = saved ? card_of(*saved) : std::nullopt;
        if (!change.game) card = GameCard{.id = change.id};
        written[fmt::format("{}{}", kCardKey, change.id)] = card ? sealed(to_bytes(*card)) : "";
        put(change.id, std::move(card));
    }
    if (written.empty()) return false;
    written[kSequenceKey] = std::to_string(sequence_);
    store.set_scratch(written);
    return true;
}

bool LibraryIndex::load_some(const Store& store) {
    if (!unloaded_) {
        sequence_ = parse_number<std::int64_t>(store.scratch(kSequenceKey)).value_or(0);
        unloaded_ = store.scratch_keys(kCardKey);
    }
    for (int count = 0; count < kCardsLoadedAStep && !unloaded_->empty(); ++count) {
        const std::string row = store.scratch(unloaded_->back());
        unloaded_->pop_back();
        const std::string_view bytes = std::string_view(row).substr(row.find(' ') + 1);
        if (row == sealed(bytes)) {
            auto card = from_bytes<GameCard>(bytes);
            const GameId id = card.id;
            put(id, std::move(card));
        } else {
            sequence_ = 0;
        }
    }
    return !unloaded_->empty();
}

void LibraryIndex::put(GameId id, std::optional<GameCard> card) {
    ++revision_;
    if (const auto old = places_.extract(id)) cards_.erase(old.mapped());
    removed_.erase(id);
    if (!card) return;
    if (card->mode.empty()) {
        removed_.insert(id);
        return;
    }
    const bool is_dated = card->played.known != PlayedAt::Known::Not;
    const Place place{is_dated ? card->played.seconds : INT64_MIN, id};
    places_[id] = place;
    cards_[place] = std::make_shared<const GameCard>(*std::move(card));
}

std::vector<FoundGame> LibraryIndex::search(std::string_view text, ResultFilter score,
                                            const std::vector<std::string>& my_names) const {
    const LibraryQuery query = read_query(text);
    const std::string first_word = query.words.substr(0, query.words.find(' '));
    std::set<std::string> mine;
    for (const std::string& name : my_names) mine.insert(folded(name));
    mine.erase("");
    std::vector<FoundGame> found;
    for (const auto& [place, card] : cards_) {
        if (!has_all_words(card->searchable, query.words)) continue;
        std::optional<int> ply;
        if (query.board) {
            const auto at = std::ranges::find(card->boards, *query.board);
            if (at == card->boards.end()) continue;
            ply = static_cast<int>(at - card->boards.begin());
        }
        FoundGame game{card, card->side, ply};
        for (const Color color : kColors) {
            if (!game.mine && mine.contains(card->folded_names[color])) game.mine = color;
        }
        if (has_score(game, score, first_word)) found.push_back(std::move(game));
    }
    return found;
}

}  // namespace madang::chess
