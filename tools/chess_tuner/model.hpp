// The evaluation in floating point, fitted by gradient descent (Adam) so that its winning chances
// match those of the labels.
#pragma once

#include <span>

#include "tools/chess_tuner/samples.hpp"

namespace madang::chess::tuner {

struct Weight {
    float middle = 0;
    float end = 0;
};

class Model {
public:
    // Starts from the textbook piece values and a mild fear of attacks on the king.
    Model();

    // One step of about `rate` centipawns a weight.
    void learn(std::span<const Sample> batch, float rate);

    // The mean squared error in winning chances.
    [[nodiscard]] double error(std::span<const Sample> samples) const;
    [[nodiscard]] const std::vector<Weight>& weights() const { return weights_; }

private:
    struct Forecast {
        ByColor<Weight> danger;
        float scale;
        float chance;
    };

    [[nodiscard]] Weight sum(const Uses& uses) const;
    [[nodiscard]] Forecast forecast(const Sample& sample) const;
    void add_gradient(const Sample& sample, std::vector<Weight>& gradient) const;

    std::vector<Weight> start_;
    std::vector<Weight> weights_;
    std::vector<Weight> momentum_;
    std::vector<Weight> variance_;
};

}  // namespace madang::chess::tuner
