// What the calculator keeps between launches: the text being typed, and every text that was
// entered.
//
// An entered text is a finished game with that text as its one move. Its set-up repeats just enough
// to show it in a list, so the history never loads a long text.
#pragma once

#include <string>
#include <vector>

#include "engine/store/saved_game.hpp"
#include "games/calculator/rules/calculator.hpp"

namespace madang {
class Store;
}

namespace madang::calculator {

inline constexpr const char* kKind = "calculator";
inline constexpr const char* kSumMode = "sum";
inline constexpr const char* kErrorMode = "error";

struct Input {
    std::string text;
    bool decimals = false;

    bool operator==(const Input&) const = default;
};

// A line of the history. Long parts are cut short with "…".
struct Entry {
    GameId id = 0;
    // The text, in three parts if it has a fault.
    std::string before;
    std::string faulty;
    std::string after;
    std::string sum;
    std::optional<Fault> fault;

    [[nodiscard]] std::string text() const { return before + faulty + after; }
};

Entry entry_of(const GameSummary& game);

class Worksheet {
public:
    explicit Worksheet(Store& store);

    [[nodiscard]] Input draft() const;
    void keep_draft(const Input& input);

    // Adds to the history, unless it repeats the newest entry.
    void enter(const Input& input, const Calculation& result);
    // The newest first.
    [[nodiscard]] const std::vector<Entry>& history() const { return history_; }
    [[nodiscard]] bool entered_last(const Input& input) const;
    [[nodiscard]] std::optional<Input> load(GameId id) const;
    // The whole of the newest sum in the history.
    [[nodiscard]] std::optional<std::string> last_sum() const;

private:
    void read_history();

    Store* store_;
    SavedGame draft_;
    std::vector<Entry> history_;
};

}  // namespace madang::calculator
