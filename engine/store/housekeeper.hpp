// The slow half of saving, on its own thread.
//
// A commit only appends to SQLite's log, which takes microseconds and already survives a crash of
// the program. To survive a power cut the log must reach the disk, and that wait happens here,
// straight after each commit. So do folding the log into the file, and the backups.
#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <stop_token>
#include <thread>

#include "engine/store/data_folder.hpp"

namespace madang {

class Housekeeper {
public:
    explicit Housekeeper(DataFolder folder);

    void note_commit();
    [[nodiscard]] bool found_damage() const { return found_damage_; }

private:
    void work(const std::stop_token& stop);
    [[nodiscard]] bool wait_for_commit(const std::stop_token& stop);
    [[nodiscard]] bool stays_quiet(const std::stop_token& stop);
    void tidy_up(bool with_backup);

    DataFolder folder_;
    std::mutex mutex_;
    std::condition_variable_any wake_;
    bool has_commit_ = false;
    std::atomic<bool> found_damage_ = false;
    std::jthread thread_;  // last, so that it ends before the rest
};

}  // namespace madang
