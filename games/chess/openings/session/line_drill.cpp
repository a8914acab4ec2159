#include "games/chess/openings/session/line_drill.hpp"

#include "games/chess/notation/san.hpp"
#include "games/chess/notation/uci.hpp"
#include "games/chess/openings/explorer/counts.hpp"
#include "games/chess/openings/names.hpp"
#include "games/chess/openings/session/edits.hpp"
#include "games/chess/text/wording.hpp"

namespace madang::chess {
namespace {

constexpr std::size_t kFreeExercises = 10;
constexpr std::size_t kPliesRecalled = 6;
// Below it, a position is not looked up. A chapter with a start of its own is as rare.
constexpr double kRareChance = 0.001;

// It names the main move too, so that a new choice is learnt anew.
std::string line_card(const Position& position, Move main) {
    return fmt::format("{:016x} {}", position.key(), to_uci(main, position.variant()));
}

// The node of the player's main move, unless all that the lines show there are warnings.
std::optional<NodeId> main_choice(const GameTree& tree, NodeId id) {
    for (const NodeId child : tree.node(id).children) {
        if (!is_warning(tree.node(child).annotation)) return child;
    }
    return std::nullopt;
}

// A reply that nobody has played still comes up.
double weight_of(const Exploration& people, Move reply) {
    const MoveTally* played = people.find(reply);
    return played != nullptr ? played->games + 1 : 1;
}

template <class Item>
Item draw_by_weight(const std::vector<std::pair<Item, double>>& items, Random& random) {
    double left = 0;
    for (const auto& [item, weight] : items) left += weight;
    left *= random.unit();
    for (const auto& [item, weight] : items) {
        left -= weight;
        if (left < 0) return item;
    }
    return items.back().first;
}

std::string question_on(const Game& game, Language language) {
    if (game.moves().empty())
        return tr(language, {"How does your line begin?", "첫 수는 뭐였나요?"});
    const Opening* opening = opening_of(game.positions());
    return (opening != nullptr ? tr(language, opening->name) + ". " : "") +
           tr(language, {"What do you play after {}?", "{} 다음에는 뭘 두나요?"},
              last_moves(game, kPliesRecalled));
}

TaskFields line_task(const Game& game, std::span<const PreparedMove> prepared) {
    const Position& position = game.position();
    const Move main = prepared.front().move;
    const bool has_lead_in = !game.moves().empty();
    TaskFields task = task_of(Puzzle{.id = line_card(position, main),
                                     .before = has_lead_in ? game.positions().end()[-2] : position,
                                     .lead_in = has_lead_in ? game.moves().back() : Move{},
                                     .solution = {main}});
    task.erase("rating");
    task.erase("themes");
    task["goal"] = "line";
    std::string moves;
    for (const PreparedMove& each : prepared) {
        if (each.move != main) task["also"] += to_uci(each.move, position.variant()) + ' ';
        const std::string comment = each.annotation().comment;
        moves += (moves.empty() ? "" : "\n") + to_san_line(position, {each.move}) +
                 (comment.empty() ? "" : " · " + comment);
    }
    const bool starts_a_chapter = !has_lead_in && position != Position();
    const std::string preface = starts_a_chapter ? prepared[0].annotation().comment_before : "";
    for (const Language name : {Language::English, Language::Korean}) {
        const std::string code(language_code(name));
        task[code] = preface.empty() ? question_on(game, name) : preface;
        task["then-" + code] = moves;
        task["else-" + code] =
            tr(name, {"That is not the move that you prepared.", "준비해 둔 수가 아니에요."});
        task["idea-" + code] = tr(name, {"It is a {} move.", "{}[을|를] 움직이는 수예요."},
                                  piece_name(type_of(position.at(main.from())), name));
    }
    return task;
}

}  // namespace

LineDrill::LineDrill(const Store& store, Color side, int rating, Date today,
                     std::span<const CommonDeparture> departures)
    : side_(side), rating_(rating), chapters_(repertoire_of(store, side).chapters()) {
    for (std::size_t chapter = 0; chapter < chapters_.size(); ++chapter) deal(chapter);
    const SchoolRecord& record = school_record(store);
    // Without the record, what has been learnt would pass for new.
    if (!kept<SchoolRecord>(store).is_ready()) return;
    int room = kNewLinesADay;
    std::vector<LineCard*> fresh;
    for (auto& [key, card] : cards_) {
        const GameTree& tree = chapters_[card.chapter];
        const Move main = tree.node(*main_choice(tree, card.node)).move;
        const Repetition* known =
            record.repetition_of(line_card(tree.node(card.node).position, main));
        card.learnt = known != nullptr;
        card.due = card.learnt && known->memory.due(today) <= today;
        for (const CommonDeparture& slip : departures) {
            card.due |= slip.departure.position.key() == key &&
                        (known == nullptr || slip.stored > known->last_stored);
        }
        room -= card.learnt && known->begun == today ? 1 : 0;
        if (!card.learnt) fresh.push_back(&card);
    }
    std::ranges::sort(fresh, {}, [](const LineCard* card) {
        return std::tuple(-card->chance, card->node, card->chapter);
    });
    for (LineCard* card : fresh) card->due |= --room >= 0;
}

void LineDrill::deal(std::size_t chapter) {
    const GameTree& tree = chapters_[chapter];
    std::vector<double> chances(tree.id_limit(), tree.start() == Position() ? 1 : kRareChance);
    for (NodeId id = 0; id < tree.id_limit(); ++id) {
        const Node& node = tree.node(id);
        if (node.children.empty()) continue;
        const bool mine = node.position.turn() == side_;
        if (mine && chances[id] > 0 && main_choice(tree, id))
            cards_[node.position.key()] = {chapter, id, chances[id]};
        const Exploration people =
            mine || chances[id] < kRareChance ? Exploration() : people_at(node.position, rating_);
        const double all = people.games + static_cast<double>(node.children.size());
        for (const NodeId child : node.children) {
            const Node& next = tree.node(child);
            const bool avoided = mine && is_warning(next.annotation);
            chances[child] = avoided ? 0 : chances[id] * weight_of(people, next.move) / all;
        }
    }
}

int LineDrill::due() const {
    return static_cast<int>(
        std::ranges::count_if(cards_, [](const auto& entry) { return entry.second.due; }));
}

struct LineDrill::Plan {
    // The card of the player's move before that one, if there is one.
    [[nodiscard]] std::optional<Key> earlier_than(Key key) const {
        const LineCard& card = drill.cards_.at(key);
        const GameTree& tree = drill.chapters_[card.chapter];
        const NodeId reply = tree.node(card.node).parent;
        if (reply == kRootNode) return std::nullopt;
        return tree.position_before(reply).key();
    }

    [[nodiscard]] Game way_to(Key key) const {
        const LineCard& card = drill.cards_.at(key);
        return game_to(drill.chapters_[card.chapter], card.node);
    }

    [[nodiscard]] bool can_be_spared(Key key) const {
        const auto card = drill.cards_.find(key);
        return card != drill.cards_.end() && card->second.learnt && !asked.contains(key);
    }

    void ask(const Game& game, bool goes_on) {
        // It stops for a comment to be read, and where the player has a choice.
        if (goes_on && runs_on) tasks.back()["runs-on"] = "1";
        const std::vector<PreparedMove> prepared = lines.choices_at(game.position());
        runs_on = prepared.size() == 1 && prepared[0].annotation().comment.empty();
        tasks.push_back(line_task(game, prepared));
        asked.insert(game.position().key());
        wanted.erase(game.position().key());
    }

    void add_a_line() {
        std::vector<std::pair<Key, double>> starts;
        starts.reserve(wanted.size());
        for (const Key key : wanted) starts.emplace_back(key, drill.cards_.at(key).chance);
        Key first = draw_by_weight(starts, random);
        std::optional<Key> before = earlier_than(first);
        for (; before && wanted.contains(*before); before = earlier_than(first)) first = *before;
        const bool has_run_up = before && can_be_spared(*before);
        if (has_run_up) ask(way_to(*before), false);
        Game game = way_to(first);
        ask(game, has_run_up);
        // A line may pass through one position that is not due.
        for (bool may_stray = true; game.play(lines.choices_at(game.position()).front().move);) {
            const Exploration people = people_at(game.position(), drill.rating_);
            std::vector<std::pair<Move, double>> replies;
            for (const PreparedMove& reply : lines.at(game.position())) {
                const Key next = game.position().after(reply.move).key();
                if (wanted.contains(next) || (may_stray && can_be_spared(next)))
                    replies.emplace_back(reply.move, weight_of(people, reply.move));
            }
            if (replies.empty() || !game.play(draw_by_weight(replies, random))) return;
            may_stray = may_stray && wanted.contains(game.position().key());
            ask(game, true);
        }
    }

    const LineDrill& drill;
    Repertoire lines;
    Random& random;
    std::set<Key> wanted{};
    std::set<Key> asked{};
    std::vector<TaskFields> tasks{};
    bool runs_on = false;
};

Course LineDrill::course(Random& random, Language language) const {
    Plan plan{*this, {}, random};
    for (const GameTree& chapter : chapters_) plan.lines.add(chapter, 0);
    const bool is_free = due() == 0;
    for (const auto& [key, card] : cards_) {
        if (card.due || is_free) plan.wanted.insert(key);
    }
    while (!plan.wanted.empty() && (!is_free || plan.tasks.size() < kFreeExercises))
        plan.add_a_line();
    return {.training = Training::Opening,
            .id = "repertoire",
            .title = tr(language, {"Your lines as {}", "{} 레퍼토리"}, color_name(side_, language)),
            .length = static_cast<int>(plan.tasks.size()),
            .assign = [tasks = plan.tasks](const Store& /*store*/, int place) {
                return Assignment{Training::Opening, tasks[place]};
            }};
}

}  // namespace madang::chess
