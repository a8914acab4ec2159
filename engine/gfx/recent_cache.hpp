// A bounded cache in two generations. Using an entry makes it young; when the young ones outgrow
// the budget, the old ones are dropped and the young become old.
#pragma once

#include <cstddef>
#include <string>
#include <unordered_map>
#include <utility>

namespace madang {

template <class Value>
class RecentCache {
public:
    explicit RecentCache(std::size_t budget_bytes) : budget_(budget_bytes) {}

    // `make` returns the value and its size in bytes. The reference lasts until the next trim().
    template <class Make>
    const Value& get(const std::string& key, Make make) {
        if (const auto found = young_.find(key); found != young_.end()) return found->second.value;
        auto node = old_.extract(key);
        if (node) {
            old_bytes_ -= node.mapped().bytes;
            young_bytes_ += node.mapped().bytes;
            return young_.insert(std::move(node)).position->second.value;
        }
        auto [value, bytes] = make();
        bytes += key.size() + kEntryOverhead;
        young_bytes_ += bytes;
        return young_.emplace(key, Entry{std::move(value), bytes}).first->second.value;
    }

    // Call between frames, so that what one frame needs is never dropped under it.
    void trim() {
        if (young_bytes_ <= budget_) return;
        old_ = std::exchange(young_, {});
        old_bytes_ = std::exchange(young_bytes_, 0);
    }

    void clear() { *this = RecentCache(budget_); }
    [[nodiscard]] std::size_t bytes() const { return young_bytes_ + old_bytes_; }

private:
    static constexpr std::size_t kEntryOverhead = 128;

    struct Entry {
        Value value;
        std::size_t bytes = 0;
    };

    std::unordered_map<std::string, Entry> young_;
    std::unordered_map<std::string, Entry> old_;
    std::size_t budget_;
    std::size_t young_bytes_ = 0;
    std::size_t old_bytes_ = 0;
};

}  // namespace madang
