#include "games/common/figures/upkeep.hpp"

#include <fmt/core.h>

#include "engine/core/fingerprint.hpp"

namespace madang {
namespace {

// Each is a millisecond or two.
constexpr int kChangesAStep = 96;
constexpr int kFactsAStep = 512;
constexpr std::size_t kSmallCheckpoint = std::size_t{128} * 1024;

constexpr int kStepsOfAReading = 4;
// A checkpoint is written after so many changes, or one for so many facts if that is more.
constexpr std::size_t kChangesACheckpoint = 64;

// A large one takes a frame to pack and another to write.
struct PackedCheckpoint {
    std::string key;
    std::string bytes;
};

std::string seal_of(std::string_view bytes, std::string_view edition) {
    return fmt::format("{} {:016x}\n", edition, fingerprint_of(bytes));
}

}  // namespace

Upkeep::Upkeep(const FigureSource& source, std::string kind, std::size_t shape)
    : attachment_(source.attachment),
      edition_(fmt::format("{} {}", source.version, shape)),
      kind_(std::move(kind)),
      key_(fmt::format("figures.{}.{}", kind_, source.name)) {}

void Upkeep::bring_up(const Store& store, Wait wait) {
    FigureShelf& shelf = store.cache<FigureShelf>();
    FigureKeeper* keeper = shelf.keeper;
    if (keeper == nullptr || wait == Wait::ToTheEnd) {
        while (step(store)) {
        }
        if (std::exchange(behind_, false)) ++shelf.late_arrivals;
    } else if (!behind_ || (stage_ == Stage::Loading && wait == Wait::Briefly)) {
        if (stage_ == Stage::Loading) {
            const std::string checkpoint = store.scratch(key_);
            if (wait != Wait::Barely || checkpoint.size() <= kSmallCheckpoint) load(checkpoint);
        }
        // Several readings may share a frame, so only one of them gets far.
        int steps = stage_ == Stage::Loading ? 0 : keeper->is_busy() ? 1 : kStepsOfAReading;
        while (steps > 0 && step(store)) --steps;
        if (std::exchange(behind_, steps == 0)) ++shelf.late_arrivals;
    }
    if (keeper != nullptr && (behind_ || wants_checkpoint())) keeper->wake();
}

bool Upkeep::work(Store& store) {
    if (const auto packed = std::exchange(store.cache<PackedCheckpoint>(), {});
        !packed.key.empty()) {
        store.set_scratch(packed.key, packed.bytes);
        return true;
    }
    if (behind_) {
        behind_ = step(store);
        if (!behind_) ++store.cache<FigureShelf>().late_arrivals;
        return true;
    }
    if (!wants_checkpoint()) return false;
    write_checkpoint(store);
    return true;
}

bool Upkeep::step(const Store& store) {
    if (stage_ == Stage::Loading) {
        load(store.scratch(key_));
        return true;
    }
    // A store that has left its file, or come back to it, numbers its writes anew.
    const bool on_file = store.save_state() == SaveState::Saved;
    if (std::exchange(on_file_, on_file) != on_file || store.sequence() < sequence_) rebuild();
    if (stage_ != Stage::AddingUp) return read_changes(store);
    if (!add_up(kFactsAStep)) return true;
    stage_ = Stage::Following;
    ready_ = true;
    return read_changes(store);
}

bool Upkeep::read_changes(const Store& store) {
    const std::vector<GameWrite> changes =
        store.changes(kind_, sequence_, kChangesAStep, attachment_);
    bool sound = true;
    for (const GameWrite& change : changes) {
        if (stage_ == Stage::Gathering) {
            gather(change);
        } else if (!follow(change)) {
            sound = false;
        }
        sequence_ = change.place;
    }
    read_since_checkpoint_ += changes.size();
    if (!sound) rebuild();
    if (!sound || std::ssize(changes) == kChangesAStep) return true;
    if (stage_ == Stage::Following) return false;
    stage_ = Stage::AddingUp;
    return true;
}

void Upkeep::rebuild() {
    forget_gathered();
    stage_ = Stage::Gathering;
    sequence_ = 0;
}

void Upkeep::load(std::string_view checkpoint) {
    const std::string_view seal = checkpoint.substr(0, checkpoint.find('\n') + 1);
    const std::string_view bytes = checkpoint.substr(seal.size());
    if (seal != seal_of(bytes, edition_)) return rebuild();
    sequence_ = unpack(bytes);
    stage_ = Stage::Following;
    ready_ = true;
}

bool Upkeep::wants_checkpoint() const {
    return stage_ == Stage::Following && on_file_ &&
           read_since_checkpoint_ >= std::max(kChangesACheckpoint, size() / kChangesACheckpoint);
}

void Upkeep::write_checkpoint(Store& store) {
    const std::string bytes = pack(sequence_);
    store.cache<PackedCheckpoint>() = {key_, seal_of(bytes, edition_) + bytes};
    read_since_checkpoint_ = 0;
}

FigureKeeper::FigureKeeper(Store& store, Jobs& jobs) : store_(store), jobs_(jobs) {
    store.cache<FigureShelf>().keeper = this;
}

FigureKeeper::~FigureKeeper() {
    store_.cache<FigureShelf>().keeper = nullptr;
}

void FigureKeeper::wake() {
    if (std::exchange(busy_, true)) return;
    job_ = jobs_.in_steps([this] {
        return busy_ = std::ranges::any_of(store_.cache<FigureShelf>().all, [this](auto& entry) {
                   return entry.second->work(store_);
               });
    });
}

bool FigureWatch::has_news(const Store& store, Date today) {
    const std::tuple now{store.sequence(), store.cache<FigureShelf>().late_arrivals, today};
    return std::exchange(seen_, now) != now;
}

}  // namespace madang
