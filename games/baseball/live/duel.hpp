// A duel across a table, on the terms "3" or "4" digits. Each hides a code, and both pitch in every
// inning. The device that holds a code makes the calls, which its showing proves at the end.
//
//     moves  "123"
//     acts   "1s2b", the call for the other's next pitch
#pragma once

#include "games/baseball/rules/game.hpp"
#include "games/common/live/round.hpp"

namespace madang::baseball {

class Duel final : public live::Round {
public:
    struct Side {
        bool has_hidden = false;
        bool has_shown = false;
        std::optional<Code> code;
        // Their own pitches that have been called, and those that wait for it.
        std::vector<Pitch> called;
        std::vector<Code> flying;

        [[nodiscard]] std::size_t thrown() const { return called.size() + flying.size(); }
        [[nodiscard]] bool has_struck_out() const {
            return !called.empty() && called.back().strikes_out();
        }
    };

    Duel(const live::Deal& given, Variant rules) : Round(given), variant(rules) {}
    static std::unique_ptr<live::Round> dealt(const live::Deal& given);

    bool take(live::Who who, const live::Play& play) override;
    [[nodiscard]] std::optional<live::Play> owed(live::Timing timing) const override;
    [[nodiscard]] bool awaits(live::Who who) const override;
    void keep(Store& store, const Clock& clock) const override;
    [[nodiscard]] tl::expected<live::Play, std::string> read(std::string_view line,
                                                             live::Timing timing,
                                                             Language language) const override;
    [[nodiscard]] std::vector<std::string> transcript(Language language) const override;

    [[nodiscard]] const Side& side(live::Who who) const { return sides_[who]; }
    // The player's code if they have none yet, and then their pitch.
    [[nodiscard]] live::Play play_of(const Code& code) const;

    const Variant variant;

private:
    [[nodiscard]] Outcome result() const override;
    [[nodiscard]] bool have_both_played() const override {
        return !sides_.mine.called.empty() && !sides_.friends.called.empty();
    }
    bool call(live::Who who, std::string_view text);
    [[nodiscard]] bool is_played_out() const;
    [[nodiscard]] bool has_lied(live::Who who) const;

    live::Both<Side> sides_;
};

inline constexpr live::Rules kLiveRules{"baseball", Duel::dealt};

}  // namespace madang::baseball
