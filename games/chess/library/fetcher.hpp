// Brings the player's games from the sites to the backlog, which stores and reviews them. It
// remembers what span of time it has of each account, and brings no game that is here or was
// deleted.
#pragma once

#include <deque>

#include "games/chess/session/backlog.hpp"
#include "games/chess/sites/download.hpp"

namespace madang::chess {

inline const Setting kLichessNameSetting{"chess.lichess", Owner::Person};
inline const Setting kChessComNameSetting{"chess.chess-com", Owner::Person};
inline constexpr std::array kChessSites{ChessSite::Lichess, ChessSite::ChessCom};

// Empty until one is given.
std::string account_on(const Store& store, ChessSite site);
void set_account(Store& store, ChessSite site, const std::string& name);

class Fetcher {
public:
    // Of a new account, and for each asking for older ones.
    static constexpr int kGamesAtATime = 200;

    // The PGN that a link has led to, or the sentence that says why none. A game's is readable.
    using OnPgn = std::function<void(tl::expected<std::string, std::string>)>;

    Fetcher(Store& store, const Clock& clock, Backlog& backlog);
    Fetcher(const Fetcher&) = delete;
    Fetcher& operator=(const Fetcher&) = delete;
    ~Fetcher() { stop(); }

    // These two do nothing while it is busy.
    void get_new_games() { begin(0); }
    void get_older_games() { begin(kGamesAtATime); }
    void get_link(const LichessLink& link, OnPgn on_pgn);
    // What has come is kept.
    void stop();

    // In each frame. Returns how soon it wants another.
    std::optional<Duration> update(Language language);

    [[nodiscard]] bool is_busy() const { return !passes_.empty(); }
    // How it is going, or how it went. Empty before it is first used.
    [[nodiscard]] std::string report(Language language) const;
    [[nodiscard]] bool has_failed() const { return !failed_.empty(); }
    [[nodiscard]] bool has_unknown_name() const;
    void forget_report();

private:
    struct Pass {
        enum class Kind : std::uint8_t { Newer, Older, Link };

        Kind kind;
        GameRequest request;
        OnPgn on_pgn{};
    };

    void begin(int older);
    void sift(const SiteGame& game);
    void finish_link(Language language);
    void finish_pass(bool is_whole);

    Store& store_;
    const Clock& clock_;
    Backlog& backlog_;
    std::deque<Pass> passes_;
    std::optional<GameDownload> download_;  // Of the first of them.
    std::deque<SiteGame> unsifted_;
    std::vector<std::int64_t> times_;  // Of the games that it has sifted.
    std::vector<std::string> fresh_;   // The new ones among them.
    std::set<GameId> handed_over_;
    std::optional<int> new_games_;
    std::vector<GameDownload> failed_;
};

}  // namespace madang::chess
