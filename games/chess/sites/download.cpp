#include "games/chess/sites/download.hpp"

#include <nlohmann/json.hpp>

#include "engine/core/fingerprint.hpp"
#include "engine/core/scan.hpp"
#include "engine/core/unicode.hpp"
#include "games/chess/text/played_at.hpp"

namespace madang::chess {
namespace {

using HttpState = platform::HttpNews::State;

constexpr Duration kSilence = 30s;
constexpr Duration kRestAfter429 = 60s;
constexpr int kMostFailures = 3;
constexpr int kGamesGivenAtOnce = 100;
constexpr int kUnlimited = std::numeric_limits<int>::max();
constexpr std::size_t kLargestSiteGame = std::size_t{1} << 20U;
constexpr std::size_t kLargestStudy = std::size_t{4} << 20U;
constexpr std::size_t kLargestMonth = std::size_t{64} << 20U;
// Lichess refuses an earlier time.
constexpr std::int64_t kLichessEpoch = 1'356'998'401;

std::string_view tag_in(std::string_view pgn, std::string_view name) {
    const std::string lead = fmt::format("[{} \"", name);
    const std::size_t at = pgn.find(lead);
    if (at == pgn.npos) return {};
    pgn.remove_prefix(at + lead.size());
    return take_until(pgn, '"');
}

bool ends_a_game(std::string_view line) {
    line = trim(line);
    return line.ends_with("1-0") || line.ends_with("0-1") || line.ends_with("1/2-1/2") ||
           line.ends_with('*');
}

// "2026/04".
std::string month_at(std::int64_t time) {
    const Date day = Date::from_days(static_cast<int>(time / kSecondsADay));
    return fmt::format("{:04}/{:02}", day.year(), day.month());
}

// Only the month is taken from each address, so that no answer can send us to another host.
std::vector<std::string> months_in(const nlohmann::json& archives, const GameRequest& request) {
    constexpr std::size_t kSize = 7;
    std::set<std::string> months;
    for (const nlohmann::json& entry : archives) {
        const std::string url = entry.is_string() ? entry.get<std::string>() : "";
        if (url.size() < kSize) continue;
        const std::string month = url.substr(url.size() - kSize);
        // The site may end its months in another time zone.
        if (month[4] == '/' && Date::parse(month.substr(0, 4) + '-' + month.substr(5) + "-01") &&
            (request.since <= 0 || month >= month_at(request.since - 1)) &&
            (!request.until || month <= month_at(*request.until + kSecondsADay)))
            months.insert(month);
    }
    return {months.begin(), months.end()};
}

}  // namespace

GameDownload::GameDownload(GameRequest request, const Clock& clock, Duration not_before)
    : request_(std::move(request)),
      clock_(&clock),
      rest_until_(clock.now() + not_before),
      due_(rest_until_) {
    if (!request_.origin.empty()) return;
    request_.origin =
        request_.site == ChessSite::Lichess ? "https://lichess.org" : "https://api.chess.com";
}

std::vector<SiteGame> GameDownload::take() {
    if (call_) hear(call_->take());
    if (call_ && clock_->now() >= due_) try_again(SiteFault::Cut, 0s);
    give_from_month();
    if (!over_ && !call_ && month_.empty() && clock_->now() >= due_) {
        ask();
        // One that is forbidden wakes nobody.
        hear(call_->take());
    }
    return std::exchange(games_, {});
}

void GameDownload::ask() {
    body_.clear();
    answer_ = {};
    due_ = clock_->now() + kSilence;
    call_ = platform::start_http(
        request_.site == ChessSite::Lichess
            ? lichess_request()
            : platform::HttpRequest{.url = fmt::format("{}/pub/player/{}/games/{}", request_.origin,
                                                       ascii_lower(request_.name),
                                                       months_ ? months_->back() : "archives"),
                                    .accept = "application/json"});
}

platform::HttpRequest GameDownload::lichess_request() {
    platform::HttpRequest asked{.url = request_.origin, .accept = "application/x-chess-pgn"};
    has_moved_on_ = false;
    unanswered_ = kUnlimited;
    if (request_.link.is_study) {
        asked.url +=
            fmt::format("/api/study/{}.pgn?clocks=false&orientation=true", request_.link.id);
        return asked;
    }
    if (!request_.link.id.empty()) {
        // A page may not read /game/export.
        asked.url += "/api/games/export/_ids?clocks=true&opening=true";
        asked.body = request_.link.id;
        return asked;
    }
    asked.url += fmt::format("/api/games/user/{}?clocks=true&opening=true", request_.name);
    if (request_.since > kLichessEpoch) asked.url += fmt::format("&since={}000", request_.since);
    if (request_.until)
        asked.url += fmt::format("&until={}999", std::max(*request_.until, kLichessEpoch));
    if (request_.only_slow) asked.url += "&perfType=correspondence";
    if (request_.most < kUnlimited) {
        unanswered_ = request_.most - given_ + static_cast<int>(of_last_second_.size());
        asked.url += fmt::format("&max={}", unanswered_);
    }
    return asked;
}

void GameDownload::hear(const platform::HttpNews& news) {
    const bool is_lichess = request_.site == ChessSite::Lichess;
    const bool is_study = request_.link.is_study;
    if (news.state == HttpState::Forbidden) return end(SiteFault::Offline);
    if (news.state == HttpState::Unavailable) return end(SiteFault::NoLibrary);
    status_ = news.status;
    was_reached_ = was_reached_ || status_ != 0;
    if (status_ == 429) {
        const Duration asked = news.retry_after ? Duration(*news.retry_after) : kRestAfter429;
        const Duration wait = std::max(asked, is_lichess ? kRestAfter429 : 1000ms);
        rest_until_ = clock_->now() + wait;
        return wait > 5 * kRestAfter429 ? end(SiteFault::Busy) : try_again(SiteFault::Busy, wait);
    }
    if (status_ >= 500) return try_again(SiteFault::Refused, 2s);
    const bool is_absent =
        status_ == 404 || status_ == 410 || (is_study && (status_ == 401 || status_ == 403));
    if (is_absent && months_) {
        answer_ = {};
        answer_.add(R"({"games":[]})");
        return read_chess_com_answer();
    }
    if (status_ > 200) return end(is_absent ? SiteFault::Unknown : SiteFault::Refused);

    if (!news.body.empty()) due_ = clock_->now() + kSilence;
    if (is_lichess) {
        body_ += news.body + (news.state == HttpState::Done ? "\n" : "");
        if (!is_study) read_whole_games();
    } else {
        answer_.add(news.body);
    }
    if (over_) return;
    if (body_.size() + answer_.outline.size() > (is_study ? kLargestStudy : kLargestSiteGame) ||
        answer_.size > kLargestMonth)
        return end(is_study ? SiteFault::TooLarge : SiteFault::Garbled);
    if (news.state == HttpState::Failed) return try_again(SiteFault::Cut, 1s);
    if (news.state == HttpState::Done)
        is_lichess ? finish_lichess_answer() : read_chess_com_answer();
}

void GameDownload::read_whole_games() {
    std::size_t start = 0;
    for (std::size_t line = 0, stop = 0; !over_ && (stop = body_.find('\n', line)) != body_.npos;
         line = stop + 1) {
        if (!ends_a_game(std::string_view(body_).substr(line, stop - line))) continue;
        const std::string_view pgn = trim(std::string_view(body_).substr(start, stop - start));
        if (!pgn.starts_with('[')) return end(SiteFault::Garbled);
        start = stop + 1;
        --unanswered_;
        const std::string_view variant = tag_in(pgn, "Variant");
        const std::string played =
            fmt::format("{} {}", tag_in(pgn, "UTCDate"), tag_in(pgn, "UTCTime"));
        give(std::string(pgn), PlayedAt::read(played).seconds,
             variant.empty() || variant == "Standard" || variant == "Chess960" ||
                 variant == "From Position");
    }
    body_.erase(0, start);
}

void GameDownload::finish_lichess_answer() {
    const std::string_view rest = trim(body_);
    if (request_.link.is_study && rest.starts_with('[')) {
        games_.push_back({std::move(body_)});
        return end();
    }
    if (!rest.empty())
        return rest.starts_with('[') ? try_again(SiteFault::Cut, 1s) : end(SiteFault::Garbled);
    if (!request_.link.id.empty() && given_ + left_out_ == 0) return end(SiteFault::Unknown);
    // A full answer that was not enough held games that were left out.
    if (unanswered_ > 0 || !has_moved_on_) return end();
    call_.reset();
    due_ = clock_->now();
}

void GameDownload::read_chess_com_answer() {
    const nlohmann::json answer = nlohmann::json::parse(answer_.outline, nullptr, false);
    if (answer.is_discarded() && answer_.outline.starts_with('{'))
        return try_again(SiteFault::Cut, 1s);
    const char* key = months_ ? "games" : "archives";
    if (!answer.contains(key) || !answer[key].is_array()) return end(SiteFault::Garbled);
    if (months_) {
        months_->pop_back();
        month_ = std::move(answer_.games);
    } else {
        months_ = months_in(answer[key], request_);
    }
    failures_ = 0;
    call_.reset();
    due_ = clock_->now();
}

void GameDownload::give_from_month() {
    for (int count = 0; count < kGamesGivenAtOnce && !month_.empty() && !over_; ++count) {
        const auto game = month_.extract(std::prev(month_.end()));
        const std::string_view pgn = trim(game.mapped().pgn);
        give(std::string(pgn), game.key(), game.mapped().is_chess && !pgn.empty());
    }
    if (!over_ && month_.empty() && months_ && months_->empty()) end();
}

// A time of 0 or less is not known.
void GameDownload::give(std::string pgn, std::int64_t time, bool is_chess) {
    if (time > 0 && (time < request_.since || time > request_.until.value_or(time))) return;
    if (time > 0 && request_.site == ChessSite::Lichess && request_.until != time) {
        request_.until = time;
        of_last_second_.clear();
    }
    if (!of_last_second_.insert(fingerprint_of(pgn)).second) return;
    has_moved_on_ = true;
    failures_ = 0;
    ++(is_chess ? given_ : left_out_);
    std::erase(pgn, '\r');
    if (is_chess) games_.push_back({std::move(pgn) + "\n\n", time});
    if (given_ == request_.most) end();
}

void GameDownload::try_again(SiteFault fault, Duration wait) {
    if (!was_reached_) return end(SiteFault::Offline);
    if (++failures_ == kMostFailures) return end(fault);
    call_.reset();
    due_ = clock_->now() + wait;
}

void GameDownload::end(std::optional<SiteFault> fault) {
    call_.reset();
    over_ = true;
    fault_ = fault;
}

std::string GameDownload::explain(Language language) const {
    const std::string site = site_name(request_.site);
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(rest()).count();
    if (!fault_) {
        return tr(language,
                  {"{} asks for a pause (429). Going on in {} s.",
                   "{} 요청이 너무 많습니다(429). {}초 뒤에 이어서 받습니다.",
                   "{} 요청이 너무 많아요(429). {}초 뒤에 이어서 받아요."},
                  site, seconds);
    }
    switch (*fault_) {
    case SiteFault::Unknown:
        if (request_.link.is_study) {
            return tr(language,
                      {"That study is not public, or is gone. If you can open it, choose Share & "
                       "export there, and copy its PGN.",
                       "공개된 연구가 아니거나 없어졌어요. 열 수 있다면 공유·내보내기에서 PGN을 "
                       "복사해 붙여 넣으세요."});
        }
        if (!request_.link.id.empty())
            return tr(language, {"{} has no such game.", "{}에 그런 대국이 없어요."}, site);
        return tr(language,
                  {"{} has no player called {}. Check the spelling.",
                   "{}에 {} 아이디가 없습니다. 철자를 확인해 주세요.",
                   "{}에 {} 아이디가 없어요. 철자를 확인해 주세요."},
                  site, request_.name);
    case SiteFault::Busy:
        return tr(language,
                  {"{} has had too many requests (429). Try again in {} min.",
                   "{} 요청이 너무 많습니다(429). {}분 뒤에 다시 시도해 주세요.",
                   "{} 요청이 너무 많아요(429). {}분 뒤에 다시 해 주세요."},
                  site, std::max<std::int64_t>(1, (seconds + 59) / 60));
    case SiteFault::Offline:
        return tr(language,
                  {"{} cannot be reached. Are you offline?",
                   "{}에 연결할 수 없습니다. 인터넷 연결을 확인해 주세요.",
                   "{}에 연결할 수 없어요. 인터넷 연결을 확인해 주세요."},
                  site);
    case SiteFault::Cut:
        return tr(language,
                  {"The connection to {} was cut, so some games are missing.",
                   "{} 연결이 끊겨 일부 대국을 받지 못했습니다.",
                   "{} 연결이 끊겨 일부 대국을 받지 못했어요."},
                  site);
    case SiteFault::TooLarge:
        return tr(language, {"That study is over 4 MiB. Paste the link to one chapter.",
                             "연구가 4 MiB를 넘어요. 챕터 하나의 링크를 붙여 넣으세요."});
    case SiteFault::NoLibrary:
        return tr(language, {"Fetching games needs libcurl, which is not installed.",
                             "대국을 받으려면 libcurl을 설치해야 합니다.",
                             "대국을 받으려면 libcurl을 설치해야 해요."});
    case SiteFault::Refused:
    case SiteFault::Garbled: break;
    }
    return tr(language,
              {"{} did not answer with games (status {}). Try again later.",
               "{}에서 대국이 아닌 응답이 왔습니다(상태 {}). 나중에 다시 시도해 주세요.",
               "{}에서 대국이 아닌 응답이 왔어요(상태 {}). 나중에 다시 해 주세요."},
              site, status_);
}

}  // namespace madang::chess
