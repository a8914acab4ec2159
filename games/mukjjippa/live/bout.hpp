// Muk-jji-ppa across a table. The terms are the number of matches. For each throw both hide a hand,
// "R", "P" or "S", and neither shows it before the other's is hidden.
#pragma once

#include "games/common/live/round.hpp"
#include "games/mukjjippa/session/form.hpp"

namespace madang::mukjjippa {

class Bout final : public live::Round {
public:
    Bout(const live::Deal& given, int matches);
    static std::unique_ptr<live::Round> dealt(const live::Deal& given);

    bool take(live::Who who, const live::Play& play) override;
    [[nodiscard]] std::optional<live::Play> owed(live::Timing timing) const override;
    [[nodiscard]] bool awaits(live::Who who) const override;
    void keep(Store& store, const Clock& clock) const override;
    [[nodiscard]] tl::expected<live::Play, std::string> read(std::string_view line,
                                                             live::Timing timing,
                                                             Language language) const override;
    [[nodiscard]] std::vector<std::string> transcript(Language language) const override;

    [[nodiscard]] const Transcript& played() const { return played_; }
    [[nodiscard]] bool has_chosen(live::Who who) const { return fists_[who].is_closed; }
    [[nodiscard]] std::optional<Hand> my_choice() const { return fists_.mine.hand; }
    [[nodiscard]] static live::Play play_of(Hand hand);

private:
    struct Fist {
        bool is_closed = false;
        bool is_open = false;
        std::optional<Hand> hand;
    };

    [[nodiscard]] Outcome result() const override;
    [[nodiscard]] bool have_both_played() const override { return !played_.turns.empty(); }
    Outcome forfeit(live::Who leaver) override;

    Transcript played_;
    live::Both<Fist> fists_;
    // One who has shown what is no hand.
    std::optional<live::Who> cheat_;
};

inline constexpr live::Rules kLiveRules{kKind, Bout::dealt};

}  // namespace madang::mukjjippa
