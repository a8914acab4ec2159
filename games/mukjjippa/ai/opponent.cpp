#include "games/mukjjippa/ai/opponent.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace madang::mukjjippa {
namespace {

constexpr double kThird = 1.0 / kHandCount;
constexpr Odds kEvenOdds{kThird, kThird, kThird};

// Under random play the attacker wins a third of throws, keeps the attack in another third and
// loses it in the rest: a = 1/3 + a/3 + (1 - a)/3.
constexpr double kAttackValue = 2.0 / 3;

Odds certainly(Hand hand) {
    Odds odds{};
    odds[index_of(hand)] = 1;
    return odds;
}

double value_against(Phase phase, const Odds& computer, Hand player) {
    double value = 0;
    for (const Hand hand : kHands) {
        const Throw hands{.player = player, .computer = hand};
        value += computer[index_of(hand)] * value_to_computer({.phase = phase, .hands = hands});
    }
    return value;
}

class Casual final : public Opponent {
public:
    [[nodiscard]] Odds odds(Phase /*phase*/) const override { return kEvenOdds; }
    void observe(const Round& /*round*/) override {}
};

class Scripted final : public Opponent {
public:
    explicit Scripted(std::vector<Hand> hands) : hands_(std::move(hands)) {}

    [[nodiscard]] Odds odds(Phase /*phase*/) const override { return certainly(hands_[next_]); }
    void observe(const Round& /*round*/) override { next_ = (next_ + 1) % hands_.size(); }

private:
    std::vector<Hand> hands_;
    size_t next_ = 0;
};

// Whoever acts on a prediction can be predicted in turn, so a reader stakes only what reading has
// won. Its purse holds its gains over random play, in matches, and it follows its prediction as
// often as the purse allows. No player can take more from it than the allowance.
class Reader final : public Opponent {
public:
    Reader(std::span<const CueContext> contexts, double boldness)
        : predictor_(contexts), boldness_(boldness) {}

    [[nodiscard]] Odds odds(Phase phase) const override {
        const double trust = boldness_ * std::min(purse_, 1.0);
        Odds mix{};
        mix.fill((1 - trust) * kThird);
        mix[index_of(best_reply(phase, predictor_.predict(phase)))] += trust;
        return mix;
    }

    void observe(const Round& round) override {
        const double gain = value_against(round.phase, odds(round.phase), round.hands.player) -
                            value_against(round.phase, kEvenOdds, round.hands.player);
        purse_ = std::min(purse_ + gain + kAllowance, kFullPurse);
        predictor_.learn(round);
    }

private:
    static constexpr double kFirstPurse = 0.5;
    static constexpr double kFullPurse = 3;
    static constexpr double kAllowance = 0.005;  // For each throw; it lets trust grow back.

    Predictor predictor_;
    double boldness_;
    double purse_ = kFirstPurse;
};

}  // namespace

std::string_view level_id(Level level) {
    constexpr std::array<std::string_view, kLevels.size()> kIds{"casual", "sharp", "mind-reader"};
    return kIds.at(static_cast<size_t>(level));
}

std::optional<Level> parse_level(std::string_view id) {
    for (const Level level : kLevels) {
        if (level_id(level) == id) return level;
    }
    return std::nullopt;
}

Hand Opponent::choose(Phase phase, Random& random) const {
    const Odds chances = odds(phase);
    double draw = random.unit();
    for (const Hand hand : kHands) {
        draw -= chances[index_of(hand)];
        if (draw < 0) return hand;
    }
    return kHands.back();
}

void Opponent::study(std::span<const Round> rounds) {
    for (const Round& round : rounds) observe(round);
}

std::unique_ptr<Opponent> make_opponent(Level level) {
    constexpr double kSharpBoldness = 0.5;
    if (level == Level::Casual) return std::make_unique<Casual>();
    if (level == Level::Sharp) return std::make_unique<Reader>(simple_contexts(), kSharpBoldness);
    return std::make_unique<Reader>(all_contexts(), 1.0);
}

std::unique_ptr<Opponent> make_scripted_opponent(std::vector<Hand> hands) {
    assert(!hands.empty());
    return std::make_unique<Scripted>(std::move(hands));
}

double value_to_computer(const Round& round) {
    Match match(round.phase);
    match.play(round.hands);
    if (match.winner()) return match.winner() == Side::Computer ? 1 : 0;
    if (!match.attacker()) return 0.5;
    return match.attacker() == Side::Computer ? kAttackValue : 1 - kAttackValue;
}

Hand best_reply(Phase phase, const Odds& player) {
    return std::ranges::max(kHands, {}, [&](Hand reply) {
        double value = 0;
        for (const Hand hand : kHands) {
            value += player[index_of(hand)] * value_against(phase, certainly(reply), hand);
        }
        return value;
    });
}

}  // namespace madang::mukjjippa
