#include "games/mukjjippa/ai/replay.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "engine/core/scan.hpp"
#include "engine/core/unicode.hpp"
#include "games/mukjjippa/ai/opponent.hpp"

namespace madang::mukjjippa {
namespace {

using Kind = ReplayError::Kind;

// Spreadsheets add all but the first.
constexpr std::string_view kSeparators = " \t,;\"";

std::string_view without_separators(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(kSeparators), text.size()));
    return text.substr(0, text.find_last_not_of(kSeparators) + 1);
}

tl::expected<Recording, ReplayError> parse_game(std::string_view line, size_t number) {
    std::vector<std::vector<Hand>> sides;
    bool in_side = false;
    for (size_t at = 0; at < line.size(); ++at) {
        const std::optional<Hand> hand = hand_for_letter(line[at]);
        if (!hand && kSeparators.find(line[at]) == std::string_view::npos) {
            return tl::unexpected(ReplayError{.kind = Kind::NotAHand,
                                              .line = number,
                                              .column = at + 1,
                                              .character = code_point_at(line, at).value});
        }
        if (hand && !in_side) sides.emplace_back();
        if (hand) sides.back().push_back(*hand);
        in_side = hand.has_value();
        if (sides.size() > 2) break;
    }
    if (sides.size() != 2) {
        return tl::unexpected(ReplayError{.kind = Kind::NotTwoSides, .line = number});
    }
    if (sides[0].size() != sides[1].size()) {
        return tl::unexpected(ReplayError{.kind = Kind::UnequalSides, .line = number});
    }
    Recording game;
    for (size_t index = 0; index < sides[0].size(); ++index) {
        game.push_back({.player = sides[0][index], .computer = sides[1][index]});
    }
    return game;
}

Recording from_the_other_side(Recording game) {
    for (Throw& hands : game) std::swap(hands.player, hands.computer);
    return game;
}

void add_game(Score& score, const Recording& game) {
    Predictor predictor(all_contexts());
    for (const Throw& hands : game) {
        const Hand reply = best_reply(Phase::Opening, predictor.predict(Phase::Opening));
        ++score.throws;
        if (beats(reply, hands.player)) ++score.wins;
        if (beats(hands.player, reply)) ++score.losses;
        predictor.learn({.phase = Phase::Opening, .hands = hands});
    }
}

}  // namespace

tl::expected<std::vector<Section>, ReplayError> parse_recordings(std::string_view text) {
    std::vector<Section> sections;
    std::map<std::string_view, size_t> places;
    std::string_view name = "games";
    for (size_t number = 1; !text.empty(); ++number) {
        const std::string_view line = take_until(text, '\n');
        const std::string_view content = without_separators(line);
        if (content.starts_with('#')) {
            const std::string_view title = without_separators(content.substr(1));
            if (!title.empty()) name = title;
        } else if (!content.empty()) {
            auto game = parse_game(line, number);
            if (!game) return tl::unexpected(game.error());
            const auto [place, is_new] = places.emplace(name, sections.size());
            if (is_new) sections.push_back({.name = std::string(name), .games = {}});
            sections[place->second].games.push_back(std::move(*game));
        }
    }
    if (sections.empty()) return tl::unexpected(ReplayError{.kind = Kind::NoGames});
    return sections;
}

Score replay(const Section& section) {
    const bool two_people = ascii_lower(section.name) == "dyad";
    Score score;
    for (const Recording& game : section.games) {
        add_game(score, game);
        if (two_people) add_game(score, from_the_other_side(game));
    }
    return score;
}

}  // namespace madang::mukjjippa
