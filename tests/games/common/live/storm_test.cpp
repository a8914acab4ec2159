// Whole games through a relay that misbehaves in every way.
#include "games/baseball/session/form.hpp"
#include "tests/games/common/live/players.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/relay/memory_relay.hpp"
#include "tests/support/relay/real_relay.hpp"

namespace madang::live {
namespace {

constexpr std::array<std::pair<const char*, const char*>, 4> kStormGames{
    {{"chess", "untimed"}, {"baseball", "3"}, {"mukjjippa", "3"}, {"wordle", "ko"}}};
constexpr std::size_t kStormPlies = 24;

// Half of all messages are lost, repeated, held back or altered.
testing::Meddling storm(Random& random) {
    return [&random, held = std::make_shared<std::vector<std::string>>()](std::string sealed) {
        std::vector<std::string> posts = std::exchange(*held, {});
        switch (random.below(8)) {
        case 0: return posts;
        case 1: posts.push_back(sealed); break;
        case 2: *held = {sealed}; return posts;
        case 3: sealed[random.below(sealed.size())] ^= 1; break;
        default: break;
        }
        posts.insert(posts.begin(), sealed);
        return posts;
    };
}

void play_if_awaited(Device& device, Random& random) {
    if (!device.table->awaits(Who::Me)) return;
    const auto* board = dynamic_cast<const chess::LiveRound*>(device.table->round());
    const bool has_had_enough =
        board != nullptr && board->match().game().moves().size() >= kStormPlies;
    REQUIRE(
        device.enter(has_had_enough ? chess::kResign : some_line(*device.table->round(), random)));
}

bool have_ended(const Device& ann, const Device& ben) {
    return std::ranges::all_of(std::array{&ann, &ben}, [](const Device* device) {
        return device->outcome() != Outcome::Unfinished && device->store.count({}) > 0;
    });
}

void check_agreement(const Device& ann, const Device& ben) {
    REQUIRE(have_ended(ann, ben));
    const Score anns = ann.table->running_score();
    CHECK(ben.table->running_score() == Score{anns.lost, anns.drawn, anns.won});
    for (const Device* device : {&ann, &ben}) {
        CHECK(device->store.count({}) == 1);
        const SavedGame saved = device->store.latest({}).value();
        CHECK(saved.finished());
        CHECK((saved.kind == "wordle" || saved.outcome == device->outcome()));
        CHECK((chess::Form::read(saved) || baseball::Form::read(saved) ||
               mukjjippa::Form::read(saved) || wordle::Form::read(saved)));
    }
}

}  // namespace

TEST_CASE("every game ends alike on both sides, through storms, reloads and a forgetful relay") {
    const auto [game, terms] = GENERATE(from_range(kStormGames));
    const std::uint64_t seed = GENERATE(range(0, 6));
    CAPTURE(game, seed);
    Random random(seed);
    testing::MemoryRelay relay;
    Device ann(testing::meddled(relay.fetch(), storm(random)));
    Device ben(testing::meddled(relay.fetch(), storm(random)));
    ben.join(ann.host(game, terms, testing::MemoryRelay::kAddress));
    for (int step = 0; step < 3000 && !have_ended(ann, ben); ++step) {
        Device& device = random.below(2) == 0 ? ann : ben;
        play_if_awaited(device, random);
        const int mishap = random.below(40);
        if (mishap == 0) device.reload();
        if (mishap == 1) relay.forget();
        if (mishap == 2) relay.refuse_posts(2);
        relay.set_down(mishap == 3);
        device.clock.advance(3s);
        testing::pass_messages({&*device.rooms});
    }
    check_agreement(ann, ben);
}

TEST_CASE("the same holds on ntfy, which limits them, and is killed and forgets in mid-game") {
    testing::RealRelay relay(
        {"--visitor-request-limit-burst", "60", "--visitor-request-limit-replenish", "20ms"});
    Random random(1);
    for (const auto& [game, terms] : kStormGames) {
        CAPTURE(game);
        Device ann(testing::meddled(platform::start_http, storm(random)));
        Device ben(testing::meddled(platform::start_http, storm(random)));
        ben.join(ann.host(game, terms, relay.address()));
        int plays = 0;
        CHECK(testing::pass_messages_until({&*ann.rooms, &*ben.rooms}, [&] {
            for (Device* device : {&ann, &ben}) {
                if (device->table->awaits(Who::Me) && ++plays == 2) {
                    relay.kill();
                    relay.start(true);
                }
                play_if_awaited(*device, random);
                device->clock.advance(250ms);
            }
            return have_ended(ann, ben);
        }));
        check_agreement(ann, ben);
    }
}

}  // namespace madang::live
