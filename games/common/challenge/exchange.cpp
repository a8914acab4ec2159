#include "games/common/challenge/exchange.hpp"

#include <algorithm>

#include "engine/core/fingerprint.hpp"

namespace madang {
namespace {

constexpr const char* kSentKind = "_challenge";
constexpr const char* kCodeKey = "code";

// A code that was sent is kept as an unlisted game. Its id is in `day`, which has an index.
GameFilter sent_filter(const Challenge& about) {
    return {.kind = kSentKind, .mode = std::string(1, about.kind), .day = about.id};
}

// The oldest first.
std::vector<Challenge> sent_about(const Store& store, const Challenge& about) {
    std::vector<Challenge> sent;
    for (const GameSummary& entry : store.history(sent_filter(about))) {
        const auto code = read_code(field(entry.setup, kCodeKey));
        // Ids are random, so two puzzles may share one.
        if (code && code->term(0) == about.term(0) && code->term(1) == about.term(1))
            sent.insert(sent.begin(), *code);
    }
    return sent;
}

Challenge keep_as_sent(Store& store, Challenge challenge) {
    const std::optional<std::string> code = write_code(challenge);
    if (!code || std::ranges::count(sent_about(store, challenge), challenge) > 0) return challenge;
    const GameFilter place = sent_filter(challenge);
    SavedGame entry{.kind = place.kind,
                    .mode = place.mode,
                    .day = place.day,
                    .setup = {{kCodeKey, *code}},
                    .outcome = Outcome::Finished};
    store.save(entry);
    return challenge;
}

// Never from --seed, which two friends may share.
int new_mark() {
    Random random(fresh_seed());
    return Challenge::new_id(random);
}

Challenge reply_with(Store& store, const Challenge& rival, Performance mine) {
    for (const Challenge& sent : sent_about(store, rival)) {
        if (sent.is_reply && sent.to == rival.from && sent.receiver_result == rival.sender_result)
            return sent;
    }
    return keep_as_sent(store, rival.reply(mine, new_mark()));
}

Receipt answered(const Challenge& reply) {
    return {Receipt::Kind::Answered, reply.sender_result, reply.receiver_result, reply};
}

}  // namespace

Challenge set_puzzle(Store& store, const ChallengeKind& kind, std::vector<std::string> terms,
                     Random& random) {
    // Under one --seed, different puzzles must still differ.
    std::uint64_t seed = random.next();
    for (const std::string& term : terms) seed = fingerprint_of(term, seed);
    Random own(seed);
    const int id = Challenge::new_id(own);
    return keep_as_sent(store,
                        {.kind = kind.letter, .id = id, .terms = std::move(terms), .from = id});
}

Challenge challenge_from(Store& store, const Contest& mine) {
    // A puzzle that is passed on keeps its id, so whoever has played it is not dealt it again.
    int id = int_field(mine.game.setup, kChallengeKey).value_or(0);
    if (id <= 0 || id >= Challenge::kIds) {
        Random of_the_game(static_cast<std::uint64_t>(mine.game.origin));
        id = Challenge::new_id(of_the_game);
    }
    Challenge challenge{mine.kind.letter, id, mine.terms, mine.performance};
    for (const Challenge& sent : sent_about(store, challenge)) {
        if (!sent.is_reply && sent.sender_result == mine.performance) return sent;
    }
    challenge.from = new_mark();
    return keep_as_sent(store, std::move(challenge));
}

Challenge reply_to(Store& store, const Challenge& rival, const Contest& mine) {
    return reply_with(store, rival, mine.performance);
}

Receipt receive(Store& store, const Challenge& code, const std::optional<Contest>& mine) {
    using enum Receipt::Kind;
    const std::vector<Challenge> sent = sent_about(store, code);
    const bool my_own = std::ranges::count(sent, code) > 0;
    if (code.is_reply) {
        // One without a mark is taken for mine if it quotes my result, or a code that I sent.
        const auto is_quoted = [&code](const Challenge& each) {
            return !each.is_reply && each.sender_result == code.receiver_result;
        };
        const bool quotes_me = (mine && mine->performance == code.receiver_result) ||
                               std::ranges::any_of(sent, is_quoted);
        const bool for_me = code.to != 0 ? std::ranges::count(sent, code.to, &Challenge::from) > 0
                                         : !my_own && quotes_me;
        if (for_me) return {ReplyToMe, code.receiver_result, code.sender_result};
        return my_own ? answered(code)
                      : Receipt{.kind = ReplyToAnother, .friends = code.sender_result};
    }
    if (my_own && code.sender_result)
        return {.kind = MyChallenge, .mine = code.sender_result, .to_send = code};
    if (mine) return answered(reply_to(store, code, *mine));
    if (my_own) return {ToPlay};

    // My own puzzle, which a friend has played and passed on.
    const auto first = std::ranges::find(sent, false, &Challenge::is_reply);
    if (first == sent.end()) return {.friends = code.sender_result};
    if (!first->sender_result) return {.kind = ReplyToMe, .friends = code.sender_result};
    return answered(reply_with(store, code, *first->sender_result));
}

}  // namespace madang
