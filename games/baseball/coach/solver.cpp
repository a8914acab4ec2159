#include "games/baseball/coach/solver.hpp"

#include <algorithm>
#include <bitset>
#include <cmath>
#include <limits>
#include <utility>

namespace madang::baseball {
namespace {

constexpr int kUnlimited = std::numeric_limits<int>::max() / 2;

// How many guesses are tried with four digits. The choice in hand gets more when few secrets are
// left, which keeps every hint at about the same cost.
constexpr size_t kNarrowest = 2;
constexpr size_t kWidest = 24;
constexpr size_t kEffort = 4000;

using PartSizes = std::array<std::uint16_t, kCallIds>;

// No plan beats the one in which every guess could win and every other call is of use.
std::vector<int> least_costs(size_t most_secrets, Variant variant) {
    // One call wins and one, a single ball among strikes, never happens.
    const size_t branches = call_id(variant.digits, variant.digits) - 1U;
    std::vector<int> costs{0};
    size_t room = 1;
    for (int pitch = 1; costs.size() <= most_secrets; ++pitch, room *= branches) {
        for (size_t count = 0; count < room; ++count) costs.push_back(costs.back() + pitch);
    }
    return costs;
}

// A curve through the costs of solved positions. It only decides what is tried first.
std::vector<int> likely_costs(size_t most_secrets) {
    std::vector<int> costs{0, 16};
    while (costs.size() <= most_secrets) {
        const auto size = static_cast<double>(costs.size());
        costs.push_back(static_cast<int>(16 * size * (1.15 + (0.45 * std::log(size)))));
    }
    return costs;
}

}  // namespace

Solver::Solver(Variant variant, std::stop_token stop)
    : variant_(variant),
      stop_(std::move(stop)),
      table_(variant),
      least_cost_(least_costs(table_.codes().size(), variant)),
      likely_cost_(likely_costs(table_.codes().size())) {}

std::optional<Code> Solver::best_guess(Pitches pitches) {
    // Every opening is the same but for the names of its digits; this is the one people choose.
    if (pitches.empty()) {
        Code opening;
        while (opening.size() < variant_.digits) opening.push_back(opening.size() + 1);
        return opening;
    }
    const std::optional<Advice> advice = advise(pitches);
    return advice ? std::optional(advice->guess) : std::nullopt;
}

std::optional<Advice> Solver::advise(Pitches pitches) {
    const std::vector<CodeId> secrets = secrets_after(pitches);
    if (secrets.empty()) return std::nullopt;
    const Choice best = search(secrets, symmetry_after(pitches), kUnlimited, 0);
    if (stop_.stop_requested()) return std::nullopt;
    return Advice{.guess = table_.codes()[best.guess],
                  .pitches_to_go = best.cost / static_cast<double>(secrets.size())};
}

std::optional<double> Solver::pitches_to_go(Pitches pitches, const Code& guess) {
    const std::vector<CodeId> secrets = secrets_after(pitches);
    if (secrets.empty()) return std::nullopt;
    const int cost = cost_of(table_.id_of(guess), secrets, symmetry_after(pitches), kUnlimited, 0);
    if (stop_.stop_requested()) return std::nullopt;
    return cost / static_cast<double>(secrets.size());
}

std::vector<CodeId> Solver::secrets_after(Pitches pitches) const {
    std::vector<CodeId> secrets;
    for (const Code& code : possible_secrets(variant_, pitches)) {
        secrets.push_back(table_.id_of(code));
    }
    return secrets;
}

Symmetry Solver::symmetry_after(Pitches pitches) const {
    Symmetry symmetry(variant_);
    for (const Pitch& pitch : pitches) symmetry = symmetry.after(pitch.guess);
    return symmetry;
}

size_t Solver::width(size_t secrets, int depth) const {
    if (variant_.digits == kMinDigits) return table_.codes().size();
    if (depth > 0) return kNarrowest;
    return std::clamp(kEffort / secrets, kNarrowest, kWidest);
}

Solver::Choice Solver::search(Secrets secrets, const Symmetry& symmetry, int budget, int depth) {
    if (const std::optional<Choice> obvious = obvious_choice(secrets)) return *obvious;
    Choice best{.cost = budget};
    if (stop_.stop_requested()) return best;

    std::vector<Prospect> ranked = prospects(secrets, symmetry, budget);
    const auto tried =
        std::span(ranked).first(std::min(ranked.size(), width(secrets.size(), depth)));
    std::ranges::partial_sort(
        ranked, ranked.begin() + std::ssize(tried), {},
        [](const Prospect& prospect) { return std::pair(prospect.likely_cost, prospect.guess); });
    for (const Prospect& prospect : tried) {
        if (prospect.least_cost >= best.cost) continue;
        const int cost = cost_of(prospect.guess, secrets, symmetry, best.cost, depth);
        if (cost < best.cost) best = {.guess = prospect.guess, .cost = cost};
    }
    return best;
}

int Solver::cost_of(CodeId guess, Secrets secrets, const Symmetry& symmetry, int budget,
                    int depth) {
    std::array<std::vector<CodeId>, kCallIds> parts;
    for (const CodeId secret : secrets) {
        if (secret != guess) parts[table_.row(secret)[guess]].push_back(secret);
    }
    int cost = static_cast<int>(secrets.size());
    for (const auto& part : parts) cost += least_cost_[part.size()];

    // Replace each part's bound by its true cost, for as long as the budget lasts.
    const Symmetry next = symmetry.after(table_.codes()[guess]);
    for (const auto& part : parts) {
        if (cost >= budget) break;
        if (part.size() <= 2) continue;
        cost -= least_cost_[part.size()];
        cost += search(part, next, budget - cost, depth + 1).cost;
    }
    return cost;
}

// A guess that cannot win costs at least two pitches a secret. A possible secret that tells all
// the others apart, or all but one pair, does as well or better, so nothing else needs a look.
std::optional<Solver::Choice> Solver::obvious_choice(Secrets secrets) {
    if (secrets.size() > kCallIds) return std::nullopt;
    const int two_each = 2 * static_cast<int>(secrets.size());
    std::optional<Choice> best;
    for (const CodeId guess : secrets) {
        std::bitset<kCallIds> calls;
        for (const CodeId secret : secrets) calls[table_.row(secret)[guess]] = true;
        const size_t clashes = secrets.size() - calls.count();
        if (clashes == 0) return Choice{.guess = guess, .cost = two_each - 1};
        if (clashes == 1 && !best) best = Choice{.guess = guess, .cost = two_each};
    }
    return best;
}

std::vector<Solver::Prospect> Solver::prospects(Secrets secrets, const Symmetry& symmetry,
                                                int budget) {
    DigitSet live;
    for (const CodeId secret : secrets) {
        for (const size_t digit : table_.codes()[secret].digits()) live[digit] = true;
    }
    const std::vector<CodeId> guesses = symmetry.distinct(table_.codes(), live);
    std::vector<PartSizes> sizes(guesses.size());
    for (const CodeId secret : secrets) {
        const auto calls = table_.row(secret);
        for (size_t index = 0; index < guesses.size(); ++index) {
            ++sizes[index][calls[guesses[index]]];
        }
    }

    std::vector<Prospect> found;
    for (size_t index = 0; index < guesses.size(); ++index) {
        Prospect prospect{.guess = guesses[index],
                          .least_cost = static_cast<int>(secrets.size()),
                          .likely_cost = 0};
        for (const size_t size : std::span(sizes[index]).first(table_.strikeout())) {
            prospect.least_cost += least_cost_[size];
            prospect.likely_cost += likely_cost_[size];
        }
        const bool tells_nothing = prospect.likely_cost == likely_cost_[secrets.size()];
        if (prospect.least_cost < budget && !tells_nothing) found.push_back(prospect);
    }
    return found;
}

}  // namespace madang::baseball
