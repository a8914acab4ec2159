#include "games/chess/library/fetcher.hpp"

#include "engine/core/scan.hpp"
#include "engine/core/unicode.hpp"
#include "engine/platform/system.hpp"
#include "games/chess/library/index.hpp"
#include "games/chess/notation/pgn_reader.hpp"
#include "games/chess/text/wording.hpp"

namespace madang::chess {
namespace {

// Lichess dates a game by its start, so one may end after a later one was fetched.
constexpr std::int64_t kLongestLiveGame = kSecondsADay / 4;
constexpr std::int64_t kLongestSlowGame = 180 * kSecondsADay;
constexpr Duration kSiftingTime = 8ms;

const Setting& account_setting(ChessSite site) {
    return site == ChessSite::Lichess ? kLichessNameSetting : kChessComNameSetting;
}

// This device has had all of an account's games from `oldest` to `newest`, and is still to bring
// `owed` older ones.
struct FetchedSpan {
    std::int64_t oldest = 0;
    std::int64_t newest = 0;
    int owed = 0;

    static std::string key(const GameRequest& request) {
        return fmt::format("{}{}.{}", kFetchedKey, site_name(request.site),
                           madang::ascii_lower(request.name));
    }
    static FetchedSpan of(const Store& store, const GameRequest& request) {
        const std::string text = store.scratch(key(request));
        std::string_view rest = text;
        const auto take = [&rest] { return parse_number<std::int64_t>(take_until(rest, ' ')); };
        return {take().value_or(0), take().value_or(0), static_cast<int>(take().value_or(0))};
    }
};

// It holds the time until which the site wants to be left alone.
std::string rest_key(ChessSite site) {
    return "chess.rest." + site_name(site);
}

}  // namespace

std::string account_on(const Store& store, ChessSite site) {
    return account_name(store.setting(account_setting(site)).value_or(""));
}

void set_account(Store& store, ChessSite site, const std::string& name) {
    store.set_setting(account_setting(site), name);
}

Fetcher::Fetcher(Store& store, const Clock& clock, Backlog& backlog)
    : store_(store), clock_(clock), backlog_(backlog) {}

void Fetcher::begin(int older) {
    if (is_busy()) return;
    failed_.clear();
    new_games_ = 0;
    // By now they are stored, or were dropped when the backlog was stopped.
    if (backlog_.step() != Backlog::Step::Adding) handed_over_.clear();
    for (const ChessSite site : kChessSites) {
        const GameRequest all{.site = site, .name = account_on(store_, site)};
        if (all.name.empty()) continue;
        const FetchedSpan had = FetchedSpan::of(store_, all);
        GameRequest request = all;
        if (had.newest > 0 && older == 0) {
            request.since = std::max(had.oldest, had.newest - kLongestLiveGame);
            passes_.push_back({Pass::Kind::Newer, request});
            request.until = request.since;
            request.since = std::max(had.oldest, had.newest - kLongestSlowGame);
            request.only_slow = true;
            if (site == ChessSite::Lichess && request.since < *request.until)
                passes_.push_back({Pass::Kind::Newer, request});
        }
        request = all;
        request.most = had.newest > 0 ? std::max(older, had.owed) : kGamesAtATime;
        if (request.most == 0) continue;
        // The oldest that it has comes again, and with it any others of that second.
        if (had.newest > 0)
            std::tie(request.until, request.most) = std::pair(had.oldest, request.most + 1);
        passes_.push_back({Pass::Kind::Older, request});
    }
}

void Fetcher::get_link(const LichessLink& link, OnPgn on_pgn) {
    std::erase_if(passes_, [this](const Pass& pass) {
        return pass.kind == Pass::Kind::Link && !(download_ && &pass == &passes_.front());
    });
    if (download_ && download_->request().link.id == link.id) return;
    passes_.insert(passes_.begin() + (download_ ? 1 : 0),
                   {Pass::Kind::Link, {.link = link}, std::move(on_pgn)});
}

void Fetcher::stop() {
    if (download_) finish_pass(false);
    passes_.clear();
}

std::optional<Duration> Fetcher::update(Language language) {
    if (!is_busy()) return std::nullopt;
    GameRequest request = passes_.front().request;
    const std::string key = rest_key(request.site);
    if (!download_) {
        request.origin = platform::environment_variable("MADANG_CHESS_SITE");
        const std::chrono::seconds rest(
            parse_number<std::int64_t>(store_.scratch(key)).value_or(0) - clock_.unix_time());
        download_.emplace(std::move(request), clock_, std::clamp<Duration>(rest, 0s, 1h));
    }
    const bool was_resting = download_->rest() > 0ms;
    std::ranges::move(download_->take(), std::back_inserter(unsifted_));
    if (!was_resting && download_->rest() > 0ms) {
        const auto rest = std::chrono::ceil<std::chrono::seconds>(download_->rest());
        store_.set_scratch(key, std::to_string(clock_.unix_time() + rest.count()));
    }
    const bool is_link = passes_.front().kind == Pass::Kind::Link;
    for (const Instant limit = steady_now() + kSiftingTime; !is_link && !unsifted_.empty();) {
        if (steady_now() > limit) return 0ms;
        if (kept<Catalogue>(store_).step(store_) || store_.cache<LibraryIndex>().step(store_))
            continue;
        sift(unsifted_.front());
        unsifted_.pop_front();
    }
    if (!download_->is_over()) return std::min<Duration>(download_->due() - clock_.now(), 1s);
    is_link ? finish_link(language) : finish_pass(!download_->fault());
    return 0ms;
}

void Fetcher::sift(const SiteGame& game) {
    if (game.time > 0) times_.push_back(game.time);
    const PgnGame read = parse_pgn(game.pgn);
    if (!read || read->main_line().empty()) return;
    const SavedGame saved = shelved(*read);
    if (is_shelved(store_, saved) || store_.cache<LibraryIndex>().was_removed(saved.origin) ||
        !handed_over_.insert(saved.origin).second)
        return;
    fresh_.push_back(game.pgn);
    new_games_ = new_games_.value_or(0) + 1;
}

void Fetcher::finish_link(Language language) {
    const auto found = [&]() -> tl::expected<std::string, std::string> {
        if (download_->fault()) return tl::unexpected(download_->explain(language));
        if (unsifted_.empty()) {
            return tl::unexpected(
                tr(language, {"That game is of a variant that is not played here.",
                              "여기서는 둘 수 없는 변형 체스 대국이에요."}));
        }
        if (download_->request().link.is_study) return unsifted_.front().pgn;
        const PgnGame game = parse_pgn(unsifted_.front().pgn);
        if (!game) return tl::unexpected(describe(game.error(), language));
        // Lichess forbids an engine's help in it.
        if (game->result() == Result::Unfinished) {
            return tl::unexpected(
                tr(language, {"That game has not ended yet.", "아직 끝나지 않은 대국이에요."}));
        }
        return unsifted_.front().pgn;
    }();
    const OnPgn on_pgn = passes_.front().on_pgn;
    finish_pass(true);
    on_pgn(found);
}

void Fetcher::finish_pass(bool is_whole) {
    const Pass pass = std::move(passes_.front());
    passes_.pop_front();
    const GameRequest& request = pass.request;
    if (!fresh_.empty()) {
        const auto games = std::make_shared<std::vector<std::string>>(std::exchange(fresh_, {}));
        backlog_.add({games->size(), [games](std::size_t place) -> std::string_view {
                          return (*games)[games->size() - 1 - place];
                      }});
    }
    if (!times_.empty() || (is_whole && pass.kind == Pass::Kind::Older)) {
        FetchedSpan had = FetchedSpan::of(store_, request);
        // Newer games that stop short would leave a gap, so they are all asked for again.
        if (!times_.empty() && (is_whole || had.newest == 0))
            had.newest = std::max(had.newest, times_.front());
        if (pass.kind == Pass::Kind::Older) {
            if (!times_.empty()) had.oldest = times_.back();
            had.owed = is_whole ? 0 : request.most - static_cast<int>(times_.size());
        }
        store_.set_scratch(FetchedSpan::key(request),
                           fmt::format("{} {} {}", had.oldest, had.newest, had.owed));
        if (!request.until && pass.kind == Pass::Kind::Older)
            set_my_name(store_, request.name, true);
    }
    if (download_->fault() && pass.kind != Pass::Kind::Link) {
        failed_.push_back(*std::move(download_));
        std::erase_if(passes_, [&](const Pass& next) {
            return next.request.site == request.site && next.kind != Pass::Kind::Link;
        });
    }
    download_.reset();
    unsifted_.clear();
    times_.clear();
}

bool Fetcher::has_unknown_name() const {
    return std::ranges::count(failed_, SiteFault::Unknown, &GameDownload::fault) > 0;
}

void Fetcher::forget_report() {
    if (is_busy()) return;
    failed_.clear();
    new_games_.reset();
}

std::string Fetcher::report(Language language) const {
    if (download_ && download_->rest() > 0ms) return download_->explain(language);
    const std::string count = with_commas(new_games_.value_or(0));
    if (is_busy()) {
        return tr(language, {"Asking {}: {} new so far", "{}에서 받는 중: 새 대국 {}판"},
                  site_name(passes_.front().request.site), count);
    }
    if (!new_games_) return {};
    std::string text;
    if (*new_games_ > 0)
        text = tr(language, {"{} new [game|games].", "새 대국 {}판을 받았어요."}, count);
    for (const GameDownload& download : failed_)
        text += (text.empty() ? "" : " ") + download.explain(language);
    return text.empty() ? tr(language, {"No new games.", "새 대국이 없어요."}) : text;
}

}  // namespace madang::chess
