#include "games/chess/school/session/mistakes.hpp"

#include "games/chess/coach/review/wording.hpp"
#include "games/chess/notation/san.hpp"
#include "games/chess/notation/symbols.hpp"
#include "games/chess/notation/uci.hpp"
#include "games/chess/school/judge.hpp"
#include "games/chess/session/library.hpp"

namespace madang::chess {
namespace {

// A quiet fault must cost this much before it has a clear lesson.
constexpr int kClearDrop = 20;

bool is_clear(const Lapse& lapse) {
    return lapse.habit && (lapse.habit->motif < Motif::MateThreat || lapse.drop >= kClearDrop);
}

std::string card_of(GameId origin, int ply) {
    return fmt::format("{:x}:{}", origin, ply);
}

Evaluation evaluation_at(const ShelvedGame& found, NodeId node, int place, const Looks& looks) {
    if (found.review) return *found.review->positions[place];
    const auto look = looks.find(found.game.node(node).position.key());
    return look == looks.end() ? Evaluation{} : look->second;
}

}  // namespace

MistakeQueue read_mistakes(const Store& store, Date today, Wait wait) {
    const SchoolRecord& record = school_record(store, wait);
    MistakeQueue queue;
    std::vector<std::pair<Date, GameId>> overdue;
    int room = kNewMistakesADay;
    for (const auto& [card, repetition] : record.repetitions) {
        if (repetition.in_repertoire) continue;
        const Date due = repetition.memory.due(today);
        ++queue.total;
        queue.mastered += repetition.memory.is_mastered() ? 1 : 0;
        room -= repetition.begun == today && repetition.from_a_game ? 1 : 0;
        if (due <= today) overdue.emplace_back(due, repetition.attempt);
        if (due > today) queue.next = std::min(due, queue.next.value_or(due));
    }
    std::ranges::sort(overdue);
    for (const auto& [due, attempt] : overdue) queue.due.push_back({attempt});
    // Without the record, what has been learnt would pass for new.
    if (!kept<SchoolRecord>(store).is_ready()) room = 0;

    int fresh = 0;
    for (const auto& [id, side, game] : own_games(store, my_names(store), wait)) {
        for (const Lapse& lapse : game->digest->sides[side].lapses) {
            if (!is_clear(lapse) || record.repetition_of(card_of(game->origin, lapse.ply)))
                continue;
            if (++fresh <= room) queue.due.push_back({id, lapse.ply});
        }
    }
    queue.total += fresh;
    if (fresh > std::max(room, 0)) queue.next = today + 1;
    return queue;
}

std::vector<Situation> looks_wanted(const Store& store, std::span<const Mistake> mistakes) {
    std::vector<Situation> wanted;
    for (const auto [game, ply] : mistakes) {
        const std::optional<SavedGame> saved = ply > 0 ? store.load(game) : std::nullopt;
        const std::optional<ShelvedGame> found = saved ? unshelve(*saved) : std::nullopt;
        if (!found || found->review) continue;
        const std::vector<NodeId> nodes = reviewed_nodes(found->game);
        if (ply >= std::ssize(nodes)) continue;
        for (const int place : {ply - 1, ply})
            wanted.push_back(Situation::of(found->game, nodes[place]));
    }
    return wanted;
}

void look_closely(const std::vector<Situation>& situations, Reply<Looks>& reply) {
    Looks looks;
    for (const Situation& each : situations)
        looks[each.position().key()] =
            evaluate(*make_engine()->fork(), each, kCloseLook, reply.stop());
    reply.send(looks);
}

std::optional<TaskFields> task_of(const Store& store, const Mistake& mistake, const Looks& looks) {
    const std::optional<SavedGame> saved = store.load(mistake.game);
    if (!saved) return std::nullopt;
    if (mistake.ply == 0) return saved->setup;
    const std::optional<ShelvedGame> found = unshelve(*saved);
    const std::vector<NodeId> nodes = found ? reviewed_nodes(found->game) : std::vector<NodeId>();
    if (mistake.ply < 1 || mistake.ply >= std::ssize(nodes)) return std::nullopt;
    const Evaluation before = evaluation_at(*found, nodes[mistake.ply - 1], mistake.ply - 1, looks);
    // A fresh look may find nothing better than the move that was played.
    if (before.line.empty() || before.line[0] == found->game.node(nodes[mistake.ply]).move)
        return std::nullopt;
    TaskFields task = mistake_task(found->game, nodes[mistake.ply], before,
                                   evaluation_at(*found, nodes[mistake.ply], mistake.ply, looks));
    task["card"] = card_of(saved->origin, mistake.ply);
    const std::optional<Digest> digest = load_digest(field(saved->attachments, kDigestKey));
    if (digest && digest->date) task["date"] = digest->date->iso();
    return task;
}

TaskFields mistake_task(const GameTree& game, NodeId mistake, const Evaluation& before,
                        const Evaluation& after) {
    const Move played = game.node(mistake).move;
    const Node& setting = game.node(game.node(mistake).parent);
    const std::optional<Reason> reason =
        judge_move({setting.position, played, before, after}).reason;
    const Score worth = for_side(setting.position.turn(), before.score);
    Puzzle puzzle{
        .id = position_id(setting.position),
        .before = setting.move.is_null() ? setting.position : game.node(setting.parent).position,
        .lead_in = setting.move,
        .solution = line_to_the_point(setting.position, before.line, worth),
        .themes = "defence"};
    if (reason && reason->kind == Reason::Kind::Misses) {
        puzzle.themes =
            reason->point.mate_in == 1 ? "mateIn1" : motif_key(reason->point.idea.motif);
    }
    TaskFields task = task_of(puzzle);
    task.erase("rating");
    task["worth"] = std::to_string(worth);
    task["played"] = to_uci(played, setting.position.variant());
    task["marks"] = "R" + square_name(played.from()) + square_name(played.destination());
    const std::string san = to_san(setting.position, played);
    for (const Language language : {Language::English, Language::Korean}) {
        const std::string code(language_code(language));
        task[code] = tr(language,
                        {"You played {} here. Find a better move.",
                         "여기서 {}[을|를] 뒀어요. 더 좋은 수를 찾아보세요."},
                        san);
        if (!reason) continue;
        task["then-" + code] =
            tr(language, {"In the game you played {}. {}", "대국에서는 {}[을|를] 뒀어요. {}"}, san,
               describe(*reason, {language.in_window(), setting.position.turn()}));
    }
    return task;
}

}  // namespace madang::chess
