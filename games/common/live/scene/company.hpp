// The friend across a table, as every game's screen has them: who they are, what they say, how the
// line stands, and the rematch. The table stays on the line for as long as this lives.
#pragma once

#include "engine/ui/ui.hpp"
#include "games/common/live/table.hpp"

namespace madang::live {

inline constexpr Phrase kOnAnotherDevice{"On another device", "다른 기기에서 진행 중"};

class Company {
public:
    Company(Context& context, std::shared_ptr<Table> table);
    Company(const Company&) = delete;
    Company& operator=(const Company&) = delete;
    ~Company();

    [[nodiscard]] Table& table() const { return *table_; }
    [[nodiscard]] std::string name() const {
        return table_->companion().persona.called(context_.language());
    }
    [[nodiscard]] std::string face() const { return table_->companion().persona.animal.face(); }
    // To follow their name: "leads 2–1". Empty before the first result.
    [[nodiscard]] std::string record() const;
    [[nodiscard]] std::string farewell() const;
    // In a word or two, why play cannot go on as usual.
    [[nodiscard]] std::optional<Phrase> trouble() const;
    // As of the last update.
    [[nodiscard]] Table::Stage stage() const { return stage_; }
    // What the friend has just said.
    [[nodiscard]] std::optional<Phrase> speech(Ui& ui) const;

    // Before each frame. Returns whether the table has changed.
    bool update();
    // "react", "rematch", and in that list "leave". `close` closes the screen.
    void declare_commands(Ui& ui, Listed list, Action close);

private:
    void watch_the_line();
    void offer_reactions();

    Context& context_;
    std::shared_ptr<Table> table_;
    int version_ = 0;
    Script::Person known_;
    Table::Stage stage_;
    std::optional<Instant> spoke_at_;
    std::optional<Instant> reacted_at_;
    std::optional<Instant> cut_off_at_;
    bool is_cut_off_ = false;
};

}  // namespace madang::live
