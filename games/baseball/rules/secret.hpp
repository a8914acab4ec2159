// Where secrets come from.
#pragma once

#include <vector>

#include "engine/core/date.hpp"
#include "engine/core/random.hpp"
#include "games/baseball/rules/code.hpp"

namespace madang::baseball {

// Hands out the chosen secrets in order, and after them random ones, never the same twice running.
class SecretSource {
public:
    explicit SecretSource(std::vector<Code> chosen = {});

    Code next(Variant variant, Random& random);

private:
    std::vector<Code> chosen_;
    size_t used_ = 0;
    Code previous_;
};

// Daily games are numbered from 0 on 2024-01-01.
int day_number(Date date);

// A classic code, the same for everyone. None returns until all 504 have had their day.
Code daily_secret(int day);

}  // namespace madang::baseball
