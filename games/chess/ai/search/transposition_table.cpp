#include "games/chess/ai/search/transposition_table.hpp"

namespace madang::chess::ai {
namespace {

constexpr int kGenerations = 32;
constexpr int kDraftOffset = 2;

std::uint16_t check_of(Key key) {
    return static_cast<std::uint16_t>(key);
}

Score with_mate_nearer(Score score, int plies) {
    if (score == kNoScore || !is_mate(score)) return score;
    return score > 0 ? score + plies : score - plies;
}

}  // namespace

TranspositionTable::TranspositionTable(int megabytes)
    : buckets_((static_cast<std::size_t>(megabytes) << 20U) / sizeof(Bucket)) {}

void TranspositionTable::start_search() {
    generation_ = (generation_ + 1) % kGenerations;
}

Finding TranspositionTable::find(Key key, int ply) const {
    for (const Entry& entry : buckets_[bucket_index(key)].entries) {
        if (entry.check != check_of(key) || entry.draft == 0) continue;
        return {.move = entry.move,
                .score = with_mate_nearer(entry.score, -ply),
                .evaluation = entry.evaluation,
                .depth = entry.draft - kDraftOffset,
                .bound = entry.bound,
                .principal = entry.principal};
    }
    return {};
}

TranspositionTable::Entry& TranspositionTable::entry_to_replace(Key key) {
    const auto worth = [this](const Entry& entry) {
        const int age = (kGenerations + generation_ - entry.generation) % kGenerations;
        return entry.draft - (4 * age);
    };
    auto& entries = buckets_[bucket_index(key)].entries;
    Entry* least = entries.data();
    for (Entry& entry : entries) {
        if (entry.check == check_of(key) || entry.draft == 0) return entry;
        if (worth(entry) < worth(*least)) least = &entry;
    }
    return *least;
}

void TranspositionTable::store(Key key, int ply, const Finding& finding) {
    Entry& entry = entry_to_replace(key);
    const bool same_position = entry.check == check_of(key);
    const int draft = finding.depth + kDraftOffset;
    if (!same_position || !finding.move.is_null()) entry.move = finding.move;

    const bool knew_more = same_position && entry.generation == generation_ &&
                           finding.bound != Bound::Exact && entry.draft > draft + 3;
    if (knew_more) return;
    entry = Entry{.check = check_of(key),
                  .move = entry.move,
                  .score = static_cast<std::int16_t>(with_mate_nearer(finding.score, ply)),
                  .evaluation = static_cast<std::int16_t>(finding.evaluation),
                  .draft = static_cast<std::uint8_t>(draft),
                  .bound = finding.bound,
                  .principal = finding.principal,
                  .generation = generation_};
}

}  // namespace madang::chess::ai
