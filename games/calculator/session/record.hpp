// What the saved games add up to.
#pragma once

#include "engine/store/store.hpp"

namespace madang::calculator {

struct Record {
    int sums = 0;
    int errors = 0;
};

Record read_record(const Store& store);
// Cut short if it is long.
std::optional<std::string> newest_sum(const Store& store);

}  // namespace madang::calculator
