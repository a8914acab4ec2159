// A player's games from a site, the newest first. It makes one request at a time, rests after a
// 429, and after a cut goes on from the last whole game. Variants other than Chess960 are left out.
#pragma once

#include <limits>
#include <set>
#include <vector>

#include "engine/core/clock.hpp"
#include "engine/platform/http.hpp"
#include "games/chess/sites/month.hpp"
#include "games/chess/sites/site.hpp"

namespace madang::chess {

// Times are in seconds since 1970: of a game's start on lichess, and of its end on chess.com.
struct GameRequest {
    ChessSite site = ChessSite::Lichess;
    std::string name{};  // Passes account_name().
    std::int64_t since = 0;
    std::optional<std::int64_t> until{};
    int most = std::numeric_limits<int>::max();
    // These two are for lichess: only correspondence games, and what a link leads to in place of a
    // player's games. A study comes as one, with all its chapters.
    bool only_slow = false;
    LichessLink link{};
    std::string origin{};  // In place of the site's own.
};

struct SiteGame {
    std::string pgn;
    std::int64_t time = 0;
};

enum class SiteFault : std::uint8_t {
    Unknown,
    Busy,
    Offline,
    Cut,
    Refused,
    Garbled,
    TooLarge,
    NoLibrary
};

class GameDownload {
public:
    // It asks nothing before `not_before`.
    GameDownload(GameRequest request, const Clock& clock, Duration not_before = {});

    // The games that have come since the last call. Call it when the loop wakes, and by due().
    [[nodiscard]] std::vector<SiteGame> take();
    [[nodiscard]] Instant due() const { return due_; }

    [[nodiscard]] const GameRequest& request() const { return request_; }
    [[nodiscard]] bool is_over() const { return over_; }
    [[nodiscard]] const std::optional<SiteFault>& fault() const { return fault_; }
    // For how much longer the site wants to be left alone.
    [[nodiscard]] Duration rest() const { return std::max(0ms, rest_until_ - clock_->now()); }
    [[nodiscard]] int given() const { return given_; }
    [[nodiscard]] int left_out() const { return left_out_; }
    // Its fault, or else why it rests.
    [[nodiscard]] std::string explain(Language language) const;

private:
    void ask();
    [[nodiscard]] platform::HttpRequest lichess_request();
    void hear(const platform::HttpNews& news);
    void read_whole_games();
    void finish_lichess_answer();
    void read_chess_com_answer();
    void give_from_month();
    void give(std::string pgn, std::int64_t time, bool is_chess);
    void try_again(SiteFault fault, Duration wait);
    void end(std::optional<SiteFault> fault = {});

    GameRequest request_;
    const Clock* clock_;
    std::unique_ptr<platform::HttpCall> call_;
    Instant rest_until_;
    Instant due_;  // Of the next request, or of giving up on a silent one.
    std::string body_;
    int status_ = 0;
    int failures_ = 0;
    bool was_reached_ = false;
    bool over_ = false;
    std::optional<SiteFault> fault_;

    std::vector<SiteGame> games_;
    int given_ = 0;
    int left_out_ = 0;
    // Several games may share the second at which a request goes on.
    std::set<std::uint64_t> of_last_second_;
    int unanswered_ = 0;  // Of the games that lichess was last asked for.
    bool has_moved_on_ = false;
    std::optional<std::vector<std::string>> months_;  // "2026/04", the next one last.
    MonthAnswer answer_;
    MonthAnswer::Games month_;  // Of the last whole answer, those that are still to be given.
};

}  // namespace madang::chess
