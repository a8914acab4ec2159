// bench_live delay RELAY FOLDER: a move's way to the other screen, beside the relay's own delay.
// bench_live crowd RELAY GAMES SECONDS: that many games of chess, each with a move every 5 seconds.
#include <SDL_stdinc.h>

#include <iostream>
#include <list>

#include "engine/app/app.hpp"
#include "engine/platform/paths.hpp"
#include "games/launcher/game_list.hpp"
#include "games/launcher/router.hpp"
#include "tests/games/common/live/players.hpp"

using namespace madang;
using live::Table;
using live::Who;
using Stopwatch = std::chrono::steady_clock;

namespace {

constexpr int kSamples = 60;
constexpr Duration kThinking = 5s;

double since(Stopwatch::time_point start) {
    return std::chrono::duration<double, std::milli>(Stopwatch::now() - start).count();
}

void report(std::string_view what, std::vector<double> times) {
    std::ranges::sort(times);
    fmt::print("{}: median {:.1f} ms, 95% {:.1f} ms, most {:.1f} ms, of {}\n", what,
               times.at(times.size() / 2), times[times.size() * 95 / 100], times.back(),
               times.size());
}

struct Player {
    explicit Player(const std::string& relay, const std::filesystem::path& folder = {})
        : store(folder, clock) {
        rooms.choose_relay(relay);
    }

    void sit(std::shared_ptr<Table> seat) { (table = std::move(seat))->watch(true); }
    void host() {
        sit(Table::host(rooms, chess::kLiveRules, "30+0", rooms.new_link(live::kLinkKind)));
    }

    SystemClock clock;
    Store store;
    net::Rooms rooms{store, clock};
    std::shared_ptr<Table> table;
};

// It spares the king if it can, so that the game lasts.
void move_at(Table& table, Random& random) {
    const live::Round& round = *table.round();
    std::string line = live::some_line(round, random);
    for (int tries = 0; tries < 9 && line.ends_with('#'); ++tries)
        line = live::some_line(round, random);
    table.play(round.read(line, table.timing(), Language::English).value());
}

void time_the_relay(const std::string& relay) {
    const std::string topic = net::to_hex(net::random_bytes(16));
    const auto stream = platform::start_http(net::listening(relay, topic, "", true));
    const auto await_line = [&] {
        while (stream->take().body.empty()) platform::await_http(1s);
    };
    await_line();
    std::vector<double> times;
    while (times.size() < kSamples) {
        const auto start = Stopwatch::now();
        const auto post = platform::start_http(net::posting(relay, topic, std::string(395, 'x')));
        await_line();
        times.push_back(since(start));
        while (post->take().state == platform::HttpNews::State::Open) platform::await_http(1s);
    }
    report("The relay alone, from a post to the stream", times);
}

// Both save to disk, and the guest's real loop paints a phone's screen.
void time_the_screen(const std::string& relay, const std::filesystem::path& folder) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    const GameModules games = launcher::all_games();
    Player host(relay, folder / "host");
    Store store(folder / "guest", host.clock);
    Persona{"Guest"}.save(store);
    Random random(1);
    App app({WindowSize{390, 844}, RendererKind::Software}, {.sound = false}, host.clock, random,
            store);
    launcher::Router router(app.context(), games);
    router.open_menu();
    host.host();
    const net::RoomLink link = host.table->room().link();
    app.context().rooms.allow(relay);
    Table::visit(app.context().rooms, live::kAllRules, link)->take_seat();
    router.open_code(link.text());

    std::vector<double> times;
    std::optional<Stopwatch::time_point> sent;
    Instant next_move;
    platform::run_loop([&]() -> std::optional<platform::Pause> {
        host.rooms.update();
        auto pause = app.frame();
        const auto guest =
            Table::reopen(app.context().rooms, live::kAllRules, Table::find(store, link));
        if (guest && guest->awaits(Who::Me)) {
            times.push_back(since(sent.value()));
            move_at(*guest, random);
            // Some come while the pieces still slide, as a premove does.
            next_move = steady_now() + Duration(random.below(300));
        } else if (host.table->awaits(Who::Me) && steady_now() >= next_move) {
            sent = Stopwatch::now();
            move_at(*host.table, random);
        }
        const bool is_over = host.table->round() != nullptr && host.table->round()->is_over();
        if (!pause || times.size() == kSamples || is_over) return std::nullopt;
        pause->most = std::min(pause->most.value_or(100ms), 100ms);
        return pause;
    });
    report("A move, from the mover's save to the other's painted frame", times);
}

struct Pair {
    explicit Pair(const std::string& relay) : host(relay), guest(relay) {
        host.host();
        guest.sit(Table::visit(guest.rooms, live::kAllRules, host.table->room().link()));
        guest.table->take_seat();
    }

    // Whether one of them is free to move.
    bool update() {
        host.rooms.update();
        guest.rooms.update();
        return host.table->script().turns == guest.table->script().turns &&
               guest.table->round() != nullptr && host.table->room().is_settled() &&
               guest.table->room().is_settled();
    }

    Player host;
    Player guest;
    Stopwatch::time_point sent;
};

void time_a_crowd(const std::string& relay, int games, Duration length) {
    std::deque<Pair> pairs;
    while (std::ssize(pairs) < games) {
        for (Pair& pair = pairs.emplace_back(relay); !pair.update();) platform::await_http(2ms);
    }
    // The script reads the relay's CPU time here.
    std::cout << "seated\n" << std::flush;
    Random random(1);
    std::vector<double> times;
    std::list<Pair*> moving;
    const Instant start = steady_now();
    int made = 0;
    for (int turn = 0; steady_now() < start + length + (moving.empty() ? 0s : 10s);) {
        for (; kThinking * turn / games < std::min(steady_now() - start, length); ++turn) {
            Pair& pair = pairs[turn % games];
            Table& mover = *(pair.host.table->awaits(Who::Me) ? pair.host : pair.guest).table;
            if (!mover.awaits(Who::Me) || std::ranges::count(moving, &pair) > 0) continue;
            pair.sent = Stopwatch::now();
            move_at(mover, random);
            moving.push_back(&pair);
            ++made;
        }
        std::erase_if(moving, [&times](Pair* pair) {
            if (!pair->update()) return false;
            times.push_back(since(pair->sent));
            return true;
        });
        platform::await_http(5ms);
    }
    report(fmt::format("{} games at once, {} moves made; a move's way", games, made), times);
}

}  // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> words = platform::start_program(argc, argv);
    if (words.size() == 3 && words[0] == "delay") {
        time_the_relay(words[1]);
        time_the_screen(words[1], path_from(words[2]));
    } else if (words.size() == 4 && words[0] == "crowd") {
        time_a_crowd(words[1], std::stoi(words[2]), std::chrono::seconds(std::stoi(words[3])));
    } else {
        return 2;
    }
    return 0;
}
