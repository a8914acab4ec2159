#include "games/chess/session/catalogue.hpp"

#include "engine/core/unicode.hpp"
#include "games/chess/session/study_record.hpp"
#include "games/chess/text/game_facts.hpp"

namespace madang::chess {

std::optional<Digest> digest_in(const GameSummary& game) {
    std::optional<Digest> digest = load_digest(game.attachment);
    if (digest && digest->plies != game.move_count) digest.reset();
    return digest;
}

std::string outline_of(const Fields& setup, std::size_t plies) {
    return fmt::format("{}\n{}\n{}", field(setup, "white"), field(setup, "black"), plies);
}

std::optional<Catalogue::Fact> Catalogue::fact_of(const GameSummary& game) {
    if (game.mode == saved_mode(Opponent::Person)) return std::nullopt;
    Fact fact{.order = {game.updated, 0},
              .origin = game.origin,
              .plies = game.move_count,
              .likeness = static_cast<std::uint64_t>(game.origin),
              .digest = digest_in(game)};
    if (game.mode != kAnalysisMode) {
        fact.side = field(game.setup, "side") == "black" ? Color::Black : Color::White;
        fact.against_computer =
            restore_setup(game.mode, game.setup).value_or(MatchSetup()).is_computer();
        return fact;
    }
    fact.players = {
        {shown_name(field(game.setup, "white")), shown_name(field(game.setup, "black"))}};
    for (const Color side : kColors) fact.folded_players[side] = folded(fact.players[side]);
    for (const char* program : {"lichess ai level", "madang level", "stockfish"}) {
        for (const std::string& name : fact.folded_players.values)
            fact.against_computer |= name.starts_with(program);
    }
    fact.source = fingerprint_of(field(game.setup, "source"));
    if (const std::string identity = field(game.setup, "identity"); !identity.empty()) {
        fact.likeness = fact.identity = fingerprint_of(identity);
        return fact;
    }
    fact.identity = fingerprint_of(outline_of(game.setup, game.move_count));
    if (const std::optional<Digest>& digest = fact.digest; digest && digest->date) {
        fact.likeness = fingerprint_of(
            to_bytes(std::tie(digest->date, digest->result, digest->sides[Color::White].accuracy,
                              digest->sides[Color::Black].accuracy)),
            fact.identity);
    }
    return fact;
}

void Catalogue::add(GameId game, Fact fact) {
    if (!fact.side) index.insert({{fact.source, game}, {fact.identity, game}});
    games.emplace(game, std::move(fact));
}

void Catalogue::remove(GameId game) {
    const auto entry = games.extract(game);
    index.erase({entry.mapped().source, game});
    index.erase({entry.mapped().identity, game});
}

std::vector<GameId> Catalogue::find(std::string_view key) const {
    const std::uint64_t wanted = fingerprint_of(key);
    std::vector<GameId> found;
    for (auto entry = index.lower_bound({wanted, std::numeric_limits<GameId>::min()});
         entry != index.end() && entry->first == wanted; ++entry) {
        found.push_back(entry->second);
    }
    return found;
}

}  // namespace madang::chess

template madang::Kept<madang::chess::Catalogue>& madang::kept(const Store&, const std::string&);
