#include "games/common/live/cli/commands.hpp"

#include <cstdlib>
#include <future>
#include <thread>

#include "engine/core/unicode.hpp"
#include "games/common/relay/options.hpp"
#include "games/common/relay/wording.hpp"
#include "games/common/session/store_access.hpp"

namespace madang::live {
namespace {

// A relay that has never answered is most likely mistyped. One that has is waited for.
constexpr Duration kFirstPatience = 8s;
constexpr Duration kSendingPatience = 60s;
// For the friend to say that the last move came.
constexpr Duration kFarewell = 4s;
constexpr Duration kGlance = 25ms;

// Reads on a thread, so that the table is served while the player thinks.
class Typist {
public:
    // Nothing until a line has come; then the line, or an empty optional at the end of input.
    std::optional<std::optional<std::string>> poll(Language language) {
        if (!line_.valid()) {
            std::packaged_task read([reader = reader_, language] {
                if (!*reader) reader->emplace(language);
                return (*reader)->read_line();
            });
            line_ = read.get_future();
            std::thread(std::move(read)).detach();
        }
        if (line_.wait_for(1ms) != std::future_status::ready) return std::nullopt;
        return line_.get();
    }

    [[nodiscard]] bool is_reading() const { return line_.valid(); }

private:
    std::shared_ptr<std::optional<Console>> reader_ = std::make_shared<std::optional<Console>>();
    std::future<std::optional<std::string>> line_;
};

class Sitting {
public:
    Sitting(Console& console, net::Rooms& rooms, Table& table, Typist& typist)
        : console_(console), rooms_(rooms), table_(table), typist_(typist) {}

    int run() {
        table_.watch(true);
        const auto is_answered = [this] {
            return table_.room().reach() <= net::Reach::Limited &&
                   table_.room().reach() != net::Reach::Connecting;
        };
        if (!rooms_.wait(is_answered, kFirstPatience)) return console_.error(trouble());
        if (table_.stage() == Table::Stage::Invited && table_.is_own_invitation())
            return console_.error(console_.tr(kOwnInvitation));
        table_.take_seat();
        while (is_under_way()) {
            const int version = table_.version();
            const net::Reach reach = table_.room().reach();
            tell();
            if (table_.awaits(Who::Me) && !take_turn()) break;
            rooms_.wait(
                [&] { return table_.version() != version || table_.room().reach() != reach; },
                table_.awaits(Who::Me) ? kGlance : 1h);
            if (reach <= net::Reach::Connecting && table_.room().reach() > net::Reach::Connecting)
                console_.warn(trouble());
        }
        return finish();
    }

private:
    [[nodiscard]] bool is_under_way() const {
        return table_.stage() == Table::Stage::Waiting ||
               (table_.stage() == Table::Stage::Playing &&
                (!table_.round()->is_over() || table_.awaits(Who::Me)));
    }

    [[nodiscard]] std::string trouble() const {
        return why_stalled(table_.room(), console_.language());
    }

    // What is no part of the game goes only to a terminal.
    void tell() {
        if (std::exchange(told_version_, table_.version()) == told_version_) return;
        if (table_.round() != nullptr) {
            const std::vector<std::string> lines = table_.round()->transcript(console_.language());
            // Plays that crossed may change places, but no line is told twice.
            std::multiset<std::string> told = told_;
            for (const std::string& line : lines) {
                if (told.extract(line)) continue;
                console_.print_line(line);
                told_.insert(line);
            }
        }
        console_.flush();
        const bool waits = is_under_way() && !table_.awaits(Who::Me);
        console_.progress(waits ? console_.tr({"Waiting for your friend…", "친구를 기다립니다…"})
                                : "");
    }

    // False at the end of input.
    bool take_turn() {
        const auto typed = typist_.poll(console_.language());
        if (!typed) return true;
        if (!*typed) return false;
        if ((*typed)->empty()) return true;
        const auto play = table_.round()->read(**typed, table_.timing(), console_.language());
        if (!play) {
            console_.error(play.error());
        } else if (!table_.play(*play)) {
            console_.error(
                console_.tr({"'{}' cannot be played now.", "지금은 '{}'[을|를] 할 수 없습니다."},
                            printable(**typed)));
        }
        return true;
    }

    int finish() {
        tell();
        console_.progress({});
        const bool is_over = table_.round() != nullptr && table_.round()->is_over();
        if (!rooms_.wait([this] { return table_.room().unsent() == 0; }, kSendingPatience))
            return console_.error(trouble());
        const auto is_safe = [&] {
            return table_.room().unsent() == 0 &&
                   (table_.room().is_echoed() || table_.is_delivered()) &&
                   (!is_over || table_.is_delivered() || table_.has_heard_the_end());
        };
        rooms_.wait(is_safe, kFarewell);
        if (is_over || is_under_way()) return kExitSuccess;
        switch (table_.stage()) {
        case Table::Stage::Full:
            return console_.error(console_.tr({"This game has its two players already.",
                                               "이 게임에는 이미 두 사람이 있습니다."}));
        case Table::Stage::Elsewhere: return console_.error(console_.tr(kGoneOnElsewhere));
        case Table::Stage::Unknown: return console_.error(console_.tr(kNewerLink));
        default:
            return console_.error(
                console_.tr({"This game has been left.", "한쪽이 게임에서 나갔습니다."}));
        }
    }

    Console& console_;
    net::Rooms& rooms_;
    Table& table_;
    Typist& typist_;
    int told_version_ = 0;
    std::multiset<std::string> told_;
};

using FindTable = std::function<tl::expected<std::shared_ptr<Table>, std::string>(net::Rooms&)>;

int sit_on_console(const Invocation& call, const FindTable& find) {
    Typist typist;
    const int status = [&] {
        Store store(data_folder(call.arguments), call.clock);
        net::Rooms rooms(store, call.clock);
        const auto table = find(rooms);
        if (!table) return call.console.error(table.error());
        return Sitting(call.console, rooms, **table, typist).run();
    }();
    call.console.flush();
    // An ordinary exit may wait for the thread that holds standard input.
    if (typist.is_reading()) std::_Exit(status);
    return status;
}

int host_on_console(const Invocation& call, const Host& host) {
    return sit_on_console(call, [&](net::Rooms& rooms) {
        return new_room(call, rooms, kLinkKind).map([&](const net::RoomLink& link) {
            auto table = Table::host(rooms, host.rules, chosen_terms(host, call.arguments), link);
            call.console.print_line(table->room().link().text());
            call.console.flush();
            return table;
        });
    });
}

Command command_of(const Host& host) {
    const auto fault = [&host](const Arguments& arguments,
                               Language language) -> std::optional<std::string> {
        const std::string terms = chosen_terms(host, arguments);
        if (terms.find(' ') == std::string::npos && terms.size() <= 16 && host.rules.deal({terms}))
            return std::nullopt;
        return tr(language,
                  {"{} cannot be '{}'. Try {}.", "{0}에 '{1}'[은|는] 지정할 수 없습니다. 예: {2}"},
                  host.option, printable(terms), host.terms(language).back().text);
    };
    const std::string example = fmt::format("madang live {}", host.rules.game);
    const std::string some = host.terms(Language::English).back().text;
    return {.name = std::string(host.rules.game),
            .summary = host.title,
            .examples = {fmt::format("{} {} {}", example, host.option, some),
                         example + " --console --relay http://127.0.0.1:8080"},
            .options = {{.name = host.option, .value = some, .help = host.choice}},
            .usage_fault = fault,
            .run = [&host](const Invocation& call) { return host_on_console(call, host); }};
}

}  // namespace

Command live_command(const GameModules& games) {
    Command live{.name = kLiveCommand,
                 .summary = {"Open a room, and play the friend who follows its link",
                             "방을 열고, 링크로 들어온 친구와 실시간으로 게임합니다"},
                 .examples = {"madang live chess --clock 5+3", "madang live wordle --console"},
                 .usage_fault = [](const Arguments& /*arguments*/, Language language) {
                     return tr(language, {"Name a game, as in 'madang live chess'.",
                                          "게임 이름이 필요합니다. 예: 'madang live chess'"});
                 }};
    for (const auto& game : games) {
        if (const Host* host = game->live()) live.subcommands.push_back(command_of(*host));
    }
    return live;
}

std::string chosen_terms(const Host& host, const Arguments& arguments) {
    return arguments.text(host.option).value_or(host.terms(Language::English).front().text);
}

int join_on_console(const Invocation& call, const GameModules& games, const net::RoomLink& link) {
    return sit_on_console(call, [&](net::Rooms& rooms) {
        rooms.allow(link.relay);
        return Table::visit(rooms, rule_book(games), link);
    });
}

}  // namespace madang::live
