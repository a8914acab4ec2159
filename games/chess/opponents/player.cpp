#include "games/chess/opponents/player.hpp"

#include "games/chess/opponents/characters.hpp"
#include "games/chess/rules/movegen.hpp"

namespace madang::chess {
namespace {

constexpr auto kNodes = std::to_array<std::uint64_t>({6'200, 16'000, 2'000'000});
static_assert(kLastHumanLevel + kNodes.size() == kMaxLevel);

constexpr Duration kLongestThought = 1800ms;
constexpr std::uint64_t kTechniqueNodes = 20'000;
constexpr int kOpeningMoves = 5;
constexpr int kOpeningLines = 5;
// No long thought over the first moves.
constexpr std::uint64_t kMostOpeningNodes = 400'000;
constexpr Score kOpeningWhim = 36;

bool faces_bare_king(const Position& position) {
    return !more_than_one(position.board().pieces(opposite(position.turn())));
}

bool is_opening(const Position& position) {
    return position.move_number() <= kOpeningMoves && count(position.board().occupied()) >= 30;
}

// Moves one of the lines that are about as good as the best to the front.
void follow_a_whim(SearchResult& result, Random& random) {
    if (is_mate(result.score)) return;
    std::vector<Score> likings;
    likings.reserve(result.lines.size());
    for (const Line& line : result.lines) {
        const Score up = random.below(kOpeningWhim + 1);
        likings.push_back(line.score + up - random.below(kOpeningWhim + 1));
    }
    std::swap(result.lines[0], result.lines[std::ranges::max_element(likings) - likings.begin()]);
    result.score = result.lines[0].score;
}

}  // namespace

std::optional<Person> person_for(const MatchSetup& setup) {
    if (setup.opponent == Opponent::HumanLike) {
        return Person{.rating = setup.rating, .style = character_at(setup.rating).style};
    }
    if (setup.opponent != Opponent::Level || setup.level > kLastHumanLevel) return std::nullopt;
    return Person{kLevelRatings.at(setup.level - 1)};
}

Player::Player(int level, Random random)
    : level_(std::clamp(level, kMinLevel, kMaxLevel)),
      random_(random),
      searcher_(level_ == kMaxLevel ? Searcher::kDefaultMegabytes : 2) {}

Move Player::choose(const Turn& turn, const std::stop_token& stop) {
    const MoveList moves = legal_moves(turn.position);
    if (moves.size() == 1) return moves[0];
    if (level_ <= kLastHumanLevel) return decide(turn, {kLevelRatings[level_ - 1]}, random_).move;
    const Limits limits{.time = kLongestThought, .clock = turn.clock};
    return think({turn.position, turn.earlier, limits}, stop).best_move();
}

SearchResult Player::think(SearchRequest request, const std::stop_token& stop) {
    const Position& position = request.position;
    if (!has_legal_move(position)) return searcher_.search(request, stop);

    std::uint64_t nodes = kNodes.at(level_ - kLastHumanLevel - 1);
    if (faces_bare_king(position)) nodes = std::max(nodes, kTechniqueNodes);
    if (is_opening(position)) nodes = std::min(nodes, kMostOpeningNodes);
    request.limits.nodes = std::min(nodes, request.limits.nodes.value_or(nodes));
    request.lines = is_opening(position) ? kOpeningLines : 1;
    SearchResult result = searcher_.search(request, stop);
    follow_a_whim(result, random_);
    result.lines.resize(1);
    return result;
}

}  // namespace madang::chess
