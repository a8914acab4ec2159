// The player's sync, groups and live games, for as long as the window is theirs. For one who has
// none it does nothing.
#pragma once

#include "engine/net/sync/sync.hpp"
#include "engine/platform/loop.hpp"
#include "games/common/group/group.hpp"
#include "games/common/group/standing.hpp"
#include "games/common/live/scene/lounge.hpp"
#include "games/common/scene/daily_judge.hpp"
#include "games/common/scene/day.hpp"
#include "games/launcher/menu/entries.hpp"

namespace madang::launcher {

// Each stays on the line, and a browser has few to spare.
inline constexpr std::size_t kMostGroups = 4;

// How this device takes part in sync.
[[nodiscard]] net::Sync::Device this_device();

class Together {
public:
    Together(Context& context, const GameModules& games);
    Together(const Together&) = delete;
    Together& operator=(const Together&) = delete;
    ~Together();
    // Null if there is none.
    static Together* of(const Store& store);

    // Follows the store and the groups. True if that calls for another frame.
    bool attend();
    // The same for the loop. Once the window is hidden nothing waits to be posted. That is given a
    // moment to arrive: here if there is no `pause`, as the program ends, and else while it is
    // false.
    bool after_frame(std::optional<platform::Pause>& pause, bool is_hidden);

    // For a player who is being removed. They leave sync, and their groups too unless they play on
    // from another device.
    void withdraw();

    // These are for code that is opened with open_later().
    [[nodiscard]] net::Sync& sync();
    [[nodiscard]] const std::vector<std::unique_ptr<group::Group>>& groups();
    // With the player, in the order of the week's standing, and without what the rules refuse.
    [[nodiscard]] std::vector<group::Member> members(const group::Group& group);
    [[nodiscard]] const Today& today();
    [[nodiscard]] live::Lounge& lounge();
    // After rooms have come from another browser, whose consent did not come with them.
    void ask_for_relays();
    // Empty until the player has finished that puzzle.
    [[nodiscard]] std::optional<DailyWork> judge(const DailyPuzzle& puzzle,
                                                 const std::vector<std::string>& moves) const;

    // Goes up whenever a table may have changed.
    [[nodiscard]] int version() const { return version_; }
    [[nodiscard]] bool is_awaited() const { return !summons_.empty(); }
    // For the bottom of the menu, which says what a press does.
    [[nodiscard]] const std::optional<MenuEntry>& menu_row() const { return row_; }

private:
    bool follow();
    void hurry();
    [[nodiscard]] bool is_posting() const;
    void read_store();
    void read_results();
    [[nodiscard]] std::optional<MenuEntry> make_row();
    [[nodiscard]] std::optional<MenuEntry> group_row();

    Context& context_;
    const GameModules& games_;
    std::optional<std::tuple<std::int64_t, Date, Language, std::string>> read_;
    bool was_hidden_ = false;
    Instant parts_by_{};
    int groups_version_ = 0;
    int version_ = 0;
    int row_version_ = 0;
    Today today_;
    group::Results mine_;
    std::optional<MenuEntry> row_;
    std::unique_ptr<live::Lounge> lounge_;
    std::string summons_;
    bool was_on_menu_ = true;
    bool has_asked_ = false;
    std::unique_ptr<net::Sync> sync_;
    std::vector<std::unique_ptr<group::Group>> groups_;
};

inline constexpr Phrase kOurGroup{"Our group", "우리 모임"};

}  // namespace madang::launcher
