// Figures are what the saved games add up to: a rating, a schedule, a streak. They are declared as
//
//     struct Rating {
//         static constexpr FigureSource kSource{.name = "rating", .version = 1, .kind = "chess"};
//         struct Fact { Order order; ... };                        // all that one game adds
//         static std::optional<Fact> fact_of(const GameSummary&);  // of a finished game; pure
//         void add(GameId, Fact);
//         void remove(GameId);                                     // only if order means nothing
//     };
//
// both plain structs, and read with figures<Rating>(store).
//
// Facts are added in their order, and of the copies of one game only the first, so devices that
// hold the same games have the same figures. A reading takes in just what the store has changed
// since the last. If that is anything but new facts at the end, the figures are built again.
#pragma once

#include <map>
#include <unordered_map>
#include <unordered_set>

#include "engine/core/bytes.hpp"
#include "engine/core/fingerprint.hpp"
#include "games/common/figures/upkeep.hpp"

namespace madang {

// Ties go by the game's id.
using Order = std::pair<std::int64_t, std::int64_t>;

template <class Figures>
class Kept final : public Upkeep {
public:
    explicit Kept(std::string kind)
        : Upkeep(Figures::kSource, std::move(kind), sizeof(Sum) + sizeof(Entry)) {}

    [[nodiscard]] const Figures& figures() const { return sum_.figures; }

private:
    using Fact = typename Figures::Fact;
    using Place = std::pair<Order, GameId>;
    static constexpr bool kInAnyOrder = requires(Figures& all) { all.remove(GameId()); };

    struct Entry {
        GameId id = 0;
        GameId origin = 0;  // The id of the first of its copies.
        Fact fact;

        [[nodiscard]] Place place() const { return {fact.order, id}; }
        [[nodiscard]] std::uint32_t mark() const {
            return static_cast<std::uint32_t>(fingerprint_of(to_bytes(std::tie(origin, fact))));
        }
    };

    struct Sum {
        Figures figures;
        std::unordered_map<GameId, std::uint32_t> marks;  // Of each fact that has been taken in.
        std::unordered_set<GameId> copied;                // Origins that a copy has counted for.
        Place last{{std::numeric_limits<std::int64_t>::min(), 0}, 0};

        void add(Entry entry) {
            const bool repeats = marks.contains(entry.origin) || copied.contains(entry.origin);
            marks[entry.id] = entry.mark();
            if (entry.origin != entry.id) copied.insert(entry.origin);
            last = std::max(last, entry.place());
            if (kInAnyOrder || !repeats) figures.add(entry.id, std::move(entry.fact));
        }
    };

    static std::optional<Entry> entry_of(const GameWrite& change) {
        const std::optional<GameSummary>& game = change.game;
        if (!game || game->outcome == Outcome::Unfinished) return std::nullopt;
        std::optional<Fact> fact = Figures::fact_of(*game);
        if (!fact) return std::nullopt;
        return Entry{game->id, game->origin, *std::move(fact)};
    }

    bool follow(const GameWrite& change) override {
        std::optional<Entry> entry = entry_of(change);
        if (const auto known = sum_.marks.find(change.id); known != sum_.marks.end()) {
            if (entry && entry->mark() == known->second) return true;
            if constexpr (kInAnyOrder) {
                sum_.figures.remove(change.id);
                sum_.marks.erase(known);
            } else {
                return false;
            }
        }
        if (!entry) return true;
        // One that is out of order is added too, which is near enough until they are rebuilt.
        const bool in_order = kInAnyOrder || entry->place() > sum_.last;
        sum_.add(*std::move(entry));
        return in_order;
    }

    void gather(const GameWrite& change) override {
        if (const auto earlier = places_.extract(change.id)) gathered_.erase(earlier.mapped());
        if (std::optional<Entry> entry = entry_of(change)) {
            const Place place = places_[change.id] = entry->place();
            gathered_.emplace(place, *std::move(entry));
        }
    }

    bool add_up(int most) override {
        for (; most > 0 && !gathered_.empty(); --most) {
            Entry entry = std::move(gathered_.extract(gathered_.begin()).mapped());
            places_.erase(entry.id);
            next_.add(std::move(entry));
        }
        if (gathered_.empty()) sum_ = std::exchange(next_, Sum());
        return gathered_.empty();
    }

    void forget_gathered() override {
        gathered_.clear();
        places_.clear();
        next_ = Sum();
    }

    [[nodiscard]] std::size_t size() const override { return sum_.marks.size(); }
    [[nodiscard]] std::string pack(std::int64_t sequence) const override {
        return to_bytes(std::tie(sequence, sum_));
    }
    std::int64_t unpack(std::string_view bytes) override {
        std::int64_t sequence = 0;
        std::tie(sequence, sum_) = from_bytes<std::pair<std::int64_t, Sum>>(bytes);
        return sequence;
    }

    Sum sum_;
    // While they are being rebuilt.
    std::map<Place, Entry> gathered_;
    std::unordered_map<GameId, Place> places_;
    Sum next_;
};

// Each Kept takes a second to compile. So figures that several folders read declare this
// `extern template` in their header, and instantiate it in one source.
template <class Figures>
Kept<Figures>& kept(const Store& store, const std::string& kind = Figures::kSource.kind) {
    std::unique_ptr<Upkeep>& slot = store.cache<FigureShelf>().all[{Figures::kSource.name, kind}];
    if (!slot) slot = std::make_unique<Kept<Figures>>(kind);
    return static_cast<Kept<Figures>&>(*slot);
}

// They live as long as the store. What they hold may change at the next reading, or between frames.
template <class Figures>
const Figures& figures(const Store& store, Wait wait = Wait::Briefly,
                       const std::string& kind = Figures::kSource.kind) {
    Kept<Figures>& all = kept<Figures>(store, kind);
    all.bring_up(store, wait);
    return all.figures();
}

}  // namespace madang
