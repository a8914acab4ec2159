// A race to one word, on the terms of a book's name. Fewer guesses win, and of equals the first.
// Each guess is hidden behind its colours, a digit for each tile, until both have finished.
#pragma once

#include "games/common/live/round.hpp"
#include "games/wordle/session/session.hpp"

namespace madang::wordle {

class Race final : public live::Round {
public:
    struct Runner {
        std::vector<Feedback> colours;
        // Mine, and those that the friend has shown.
        std::vector<Word> guesses;
        std::size_t shown = 0;
        bool has_lied = false;

        [[nodiscard]] bool has_solved() const {
            return !colours.empty() && colours.back().is_win() && !has_lied;
        }
        [[nodiscard]] bool is_done() const {
            return has_lied || has_solved() || colours.size() == kMaxTries;
        }
    };

    Race(const live::Deal& given, BookId id, SharedBook words);
    static std::unique_ptr<live::Round> dealt(const live::Deal& given);

    bool take(live::Who who, const live::Play& play) override;
    [[nodiscard]] std::optional<live::Play> owed(live::Timing timing) const override;
    [[nodiscard]] bool awaits(live::Who who) const override {
        return !runners_[who].is_done() && !has_left[who];
    }
    [[nodiscard]] bool goes_on_alone() const override { return true; }
    void keep(Store& store, const Clock& clock) const override;
    [[nodiscard]] tl::expected<live::Play, std::string> read(std::string_view line,
                                                             live::Timing timing,
                                                             Language language) const override;
    [[nodiscard]] std::vector<std::string> transcript(Language language) const override;

    [[nodiscard]] const Runner& runner(live::Who who) const { return runners_[who]; }
    [[nodiscard]] wordle::Round my_round() const;

    const BookId book_id;
    const SharedBook book;
    const Word answer;

private:
    [[nodiscard]] Outcome result() const override;
    [[nodiscard]] bool have_both_played() const override {
        return !runners_.mine.colours.empty() && !runners_.friends.colours.empty();
    }
    Outcome forfeit(live::Who leaver) override;

    live::Both<Runner> runners_;
    live::Who last_to_guess_{};
};

inline constexpr live::Rules kLiveRules{saved::kKind, Race::dealt, "words"};

}  // namespace madang::wordle
