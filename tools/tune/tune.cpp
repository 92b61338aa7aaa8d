// Fits the weights of a position to what playing on from it brings. Only the differences between
// rival positions are fitted: they are all that a search uses, and luck cancels out of them.
#include "base/path_text.hpp"
#include "bot/bot_files.hpp"
#include "course.hpp"
#include "os/terminal.hpp"
#include "rules/ruleset_loader.hpp"
#include "json/parse.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <iostream>
#include <numeric>
#include <sstream>

namespace kickwell::bot {
namespace {

constexpr std::string_view usage =
    "usage: kickwell-tune WEIGHTS SET RULES STEPS NODES GARBAGE > TUNED\n"
    "SET is bold, steady, careful or swift. RULES is a ruleset, or several with commas between.\n"
    "GARBAGE is the rows sent to the bot in every 100 pieces.\n"
    "Ctrl-C ends it early, with the weights as they are then.\n";

/// Far from any seed that a person would type, so that reported games are never tuned on.
constexpr std::uint64_t firstSeed = 1'000'000'000;
constexpr int mostSteps = 1'000'000;
constexpr int choicesInAStep = 400;

/// A few desperate positions must not decide the weights for all the others.
constexpr double largestError = 300;

using Values = std::array<double, weightKeys.size()>;

double dot(const Values& a, const Values& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

/// Least squares, which forgets old samples, since those were played with older weights.
class LeastSquares {
public:
    void add(std::span<const Sample> rivals, const Values& weights) {
        const auto count = static_cast<double>(rivals.size());
        Values mean{};
        double meanError = 0;
        for (const Sample& sample : rivals) {
            for (std::size_t index = 0; index < mean.size(); ++index)
                mean[index] += amountIn(sample, index) / count;
            meanError += static_cast<double>(sample.found - sample.expected) / count;
        }
        for (const Sample& sample : rivals) {
            Values offset{};
            for (std::size_t index = 0; index < mean.size(); ++index)
                offset[index] = amountIn(sample, index) - mean[index];
            const double error = static_cast<double>(sample.found - sample.expected) - meanError;
            const double target =
                dot(offset, weights) + std::clamp(error, -largestError, largestError);
            for (std::size_t row = 0; row < mean.size(); ++row) {
                targets_[row] += offset[row] * target;
                for (std::size_t column = 0; column < mean.size(); ++column)
                    products_[row][column] += offset[row] * offset[column];
            }
        }
    }

    void fade(double kept) {
        for (double& target : targets_) target *= kept;
        for (Values& row : products_)
            for (double& product : row) product *= kept;
    }

    /// By coordinate descent. A weight of which the samples say little stays near `last`, one that
    /// is 0 in `last` stays off, and a share stays above 0.
    [[nodiscard]] Values solve(const Values& last) const {
        constexpr int sweeps = 500;
        Values weights = last;
        for (int sweep = 0; sweep < sweeps; ++sweep)
            for (std::size_t row = 0; row < weights.size(); ++row) {
                if (last[row] == 0) continue;
                const double own = products_[row][row];
                const double stiffness = 20 + own / 100;
                weights[row] += (targets_[row] - dot(products_[row], weights) +
                                 stiffness * (last[row] - weights[row])) /
                                (own + stiffness);
                const double least = weightKeys[row].name.ends_with("percent") ? 1 : -maxWeight;
                weights[row] = std::clamp<double>(weights[row], least, maxWeight);
            }
        return weights;
    }

private:
    static double amountIn(const Sample& sample, std::size_t index) {
        const WeightKey& key = weightKeys[index];
        return static_cast<double>(sample.features.*key.member) / key.parts;
    }

    std::array<Values, weightKeys.size()> products_{};
    Values targets_{};
};

/// A weight that is on is not rounded to 0, which would switch it off.
Weights weightsOf(const Values& values) {
    Weights weights;
    for (std::size_t index = 0; index < values.size(); ++index) {
        const double value = values[index];
        if (value != 0)
            weights.*weightKeys[index].member =
                static_cast<int>(std::copysign(std::max(1.0, std::round(std::abs(value))), value));
    }
    return weights;
}

Values valuesOf(const Weights& weights) {
    Values values{};
    std::ranges::transform(weightKeys, values.begin(),
                           [&](const WeightKey& key) { return weights.*key.member; });
    return values;
}

Weights tuned(std::span<Course> courses, const Weights& start, int steps) {
    Values values = valuesOf(start);
    LeastSquares fit;
    const std::atomic<bool>& interrupted = os::catchInterrupt();
    for (int step = 1; step <= steps && !interrupted; ++step) {
        const Weights weights = weightsOf(values);
        // It remembers more as the weights settle, which evens out luck.
        fit.fade(1 - std::min(1.0, 5.0 / (step + 5)));
        for (Course& course : courses) {
            course.setWeights(weights);
            for (int choice = 0; choice < choicesInAStep / std::ssize(courses); ++choice)
                fit.add(course.nextRivals(), valuesOf(weights));
            std::cerr << fmt::format(
                "step {step} of {steps}: {reward:.1f} a piece, {losses} games lost\n",
                fmt::arg("step", step), fmt::arg("steps", steps),
                fmt::arg("reward", course.rewardForPiece()), fmt::arg("losses", course.losses()));
        }
        values = fit.solve(values);
    }
    return weightsOf(values);
}

int wholeNumberOf(const std::string& text, int least, int most) {
    int number = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    if (error != std::errc{} || stop != end || number < least || number > most)
        throw std::invalid_argument(
            fmt::format("{text} is not a whole number from {least} to {most}",
                        fmt::arg("text", text), fmt::arg("least", least), fmt::arg("most", most)));
    return number;
}

void tune(const std::vector<std::string>& arguments) {
    const auto* const key = std::ranges::find(temperamentKeys, arguments[1], &TemperamentKey::name);
    if (key == temperamentKeys.end())
        throw std::invalid_argument(
            fmt::format("{name} is not a set of weights", fmt::arg("name", arguments[1])));
    Temperaments weights = readWeights(json::parseFile(textPath(arguments[0])));
    const Course::Terms terms{key->member == &Temperaments::swift ? Fall::Instant : Fall::Free,
                              wholeNumberOf(arguments[4], 1, maxNodes),
                              wholeNumberOf(arguments[5], 0, Course::mostGarbage)};
    const int steps = wholeNumberOf(arguments[3], 0, mostSteps);
    std::vector<Course> courses;
    std::istringstream names{arguments[2]};
    for (std::string name; std::getline(names, name, ',');)
        courses.emplace_back(RulesetLoader{}.ruleset(name).rules, terms,
                             firstSeed + courses.size());
    if (courses.empty()) throw std::invalid_argument("RULES names no ruleset");
    weights.*key->member = tuned(courses, weights.*key->member, steps);
    std::cout << json::toPretty(toJson(weights));
}

} // namespace
} // namespace kickwell::bot

int main(int argc, char** argv) {
    try {
        if (argc == 7) {
            kickwell::bot::tune({argv + 1, argv + argc});
            return 0;
        }
    } catch (const std::invalid_argument& error) {
        std::cerr << error.what() << '\n';
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
    std::cerr << kickwell::bot::usage;
    return 2;
}
