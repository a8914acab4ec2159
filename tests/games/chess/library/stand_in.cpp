#include "tests/games/chess/library/stand_in.hpp"

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <set>

#include "engine/core/date.hpp"
#include "engine/core/scan.hpp"
#include "engine/core/unicode.hpp"

namespace madang::chess {
namespace {

std::string day_at(std::int64_t time, char separator) {
    std::string day = Date::from_days(static_cast<int>(time / 86'400)).iso();
    std::ranges::replace(day, '-', separator);
    return day;
}

std::string served_pgn(const StandIn::Game& game, std::size_t number) {
    return fmt::format(
        "[Site \"https://lichess.org/game{0:04}\"]\n[White \"Minji\"]\n[Black \"Rival{0}\"]\n"
        "[UTCDate \"{1}\"]\n[UTCTime \"{2:02}:{3:02}:{4:02}\"]\n[Variant \"{5}\"]\n\n"
        "1. g4 {{ [%clk 0:03:00] }} e6 2. f3 Qh4# 0-1\n\n\n",
        number, day_at(game.time, '.'), game.time / 3600 % 24, game.time / 60 % 60, game.time % 60,
        game.variant);
}

std::string lichess_games(const std::vector<StandIn::Game>& games, std::string_view request) {
    const auto number = [request](std::string_view key, std::int64_t otherwise) {
        if (request.find(key) == request.npos) return otherwise;
        const std::string_view rest = request.substr(request.find(key) + key.size());
        return parse_number<std::int64_t>(rest.substr(0, rest.find_first_of("& "))).value();
    };
    std::string body;
    std::int64_t room = number("max=", INT64_MAX);
    for (std::size_t index = games.size(); index-- > 0 && room > 0;) {
        const std::int64_t time = (games[index].time * 1000) + 500;
        if (time < number("since=", 0) || time >= number("until=", INT64_MAX)) continue;
        if (request.find("perfType=correspondence") != request.npos && !games[index].is_slow)
            continue;
        body += served_pgn(games[index], index);
        --room;
    }
    return body;
}

std::string chess_com_json(const std::vector<StandIn::Game>& games, std::string_view month) {
    std::set<std::string> entries;
    for (std::size_t index = 0; index < games.size(); ++index) {
        const std::string its_month = day_at(games[index].time, '/').substr(0, 7);
        if (month == "archives")
            entries.insert("\"https://api.chess.com/pub/player/minji/games/" + its_month + '"');
        if (month != its_month) continue;
        std::string pgn;
        for (const char c : served_pgn(games[index], index))
            pgn += c == '\n' ? "\\n" : c == '"' ? "\\\"" : std::string(1, c);
        entries.insert(fmt::format(R"({{"end_time":{},"rules":"{}","pgn":"{}"}})",
                                   games[index].time,
                                   games[index].variant == "Standard" ? "chess" : "bughouse", pgn));
    }
    std::string list;
    for (const std::string& entry : entries) list += (list.empty() ? "" : ",") + entry;
    return fmt::format(R"({{"{}":[{}]}})", month == "archives" ? month : "games", list);
}

// A line of a comment ends as a game does.
constexpr const char* kFirstChapter =
    "[Event \"Mine: French\"]\n[Orientation \"black\"]\n\n1. e4 e6 { Solid *\n} 2. d4 d5 *\n\n\n";
constexpr const char* kSecondChapter =
    "[Event \"Mine: Sicilian\"]\n\n1. e4 c5 { Sharp, and so is all that follows it. } *\n\n\n";

std::string answer_to(const std::string& request, StandIn::State& state) {
    constexpr std::string_view kMonths = "GET /pub/player/minji/games/";
    state.requests.push_back(request);
    const int mishap = state.mishaps.empty() ? 0 : state.mishaps.front();
    if (!state.mishaps.empty()) state.mishaps.erase(state.mishaps.begin());
    std::optional<std::string> body;
    if (madang::ascii_lower(request).starts_with("get /api/games/user/minji?")) {
        body = lichess_games(state.games, request);
    } else if (request.starts_with("POST /api/games/export/_ids")) {
        body = request.ends_with("game0000") ? served_pgn(state.games[0], 0) : "";
    } else if (request.starts_with("GET /api/study/study001.pgn")) {
        body = std::string(kFirstChapter) + kSecondChapter;
    } else if (request.starts_with("GET /api/study/study001/chapter2.pgn")) {
        body = kSecondChapter;
    } else if (request.starts_with(kMonths)) {
        std::string_view rest = std::string_view(request).substr(kMonths.size());
        body = chess_com_json(state.games, take_until(rest, ' '));
    }
    if (mishap > 0) body = "<html>Not now</html>";
    return fmt::format("HTTP/1.1 {} X\r\nContent-Length: {}\r\nConnection: close\r\n\r\n{}",
                       mishap > 0 ? mishap : (body ? 200 : 404), body.value_or("").size(),
                       body.value_or("").substr(0, mishap < 0 ? -mishap : std::string::npos));
}

std::string read_request(int client) {
    std::string request;
    // What is posted is a game's id.
    const auto is_whole = [&request] {
        const std::size_t head = request.find("\r\n\r\n");
        return head != request.npos && (request.starts_with("GET") || request.size() >= head + 12);
    };
    for (std::array<char, 1024> piece{}; !is_whole();) {
        const auto size = recv(client, piece.data(), piece.size(), 0);
        if (size <= 0) break;
        request.append(piece.data(), static_cast<std::size_t>(size));
    }
    return request;
}

}  // namespace

StandIn::StandIn(int games) : listener_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    for (std::int64_t hour = 0; hour < games; ++hour)
        state_.games.push_back({kFirstGame + (hour * 3600)});
    sockaddr_in place{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof place;
    auto* const any = reinterpret_cast<sockaddr*>(&place);
    if (bind(listener_, any, size) != 0 || getsockname(listener_, any, &size) != 0 ||
        listen(listener_, 4) != 0)
        throw std::runtime_error("No free port");
    address = fmt::format("http://127.0.0.1:{}", ntohs(place.sin_port));
    setenv("MADANG_LOOPBACK_ONLY", "1", 1);
    setenv("MADANG_CHESS_SITE", address.c_str(), 1);
    thread_ = std::thread([this] {
        for (int client = 0; (client = accept(listener_, nullptr, nullptr)) >= 0; close(client)) {
            const std::string request = read_request(client);
            const std::string answer =
                with([&](State& state) { return answer_to(request, state); });
            send(client, answer.data(), answer.size(), MSG_NOSIGNAL);
        }
    });
}

StandIn::~StandIn() {
    shutdown(listener_, SHUT_RDWR);
    thread_.join();
    close(listener_);
    unsetenv("MADANG_CHESS_SITE");
}

}  // namespace madang::chess
