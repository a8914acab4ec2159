#include "games/launcher/menu/trail.hpp"

namespace madang::launcher {

void Trail::go_to(const platform::Place& wanted) {
    if (wanted.name == place().name) return scenes_.return_to_depth(wanted.depth);
    scenes_.return_to_root();
    // What is left is closed, and so saved, before the next is read.
    scenes_.apply_changes();
    menu_.open(wanted.name);
}

platform::Place Trail::place() const {
    const int depth = scenes_.depth();
    return {depth > 0 ? menu_.opened() : "", depth};
}

void Trail::follow() {
    if (const auto wanted = platform::take_wanted_place()) {
        go_to(*wanted);
        reported_.reset();
    }
}

void Trail::report() {
    if (std::exchange(reported_, place()) != place()) platform::show_place(place());
}

}  // namespace madang::launcher
