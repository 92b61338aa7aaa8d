// Tunes the bot's weights by simultaneous perturbation: each step nudges every weight at random,
// plays one game with the nudges added and one with them taken away, and moves towards the better.
#include "base/path_text.hpp"
#include "bot/bot_files.hpp"
#include "bot/player.hpp"
#include "bot/search_move_source.hpp"
#include "engine/editor.hpp"
#include "engine/random.hpp"
#include "os/terminal.hpp"
#include "rules/ruleset_loader.hpp"
#include "json/parse.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <iostream>

namespace kickwell::bot {
namespace {

constexpr std::string_view usage =
    "usage: kickwell-tune WEIGHTS SET RULES STEPS NODES GARBAGE > TUNED\n"
    "SET is bold or steady, which are tuned for attack, or careful, which is tuned for a low "
    "stack.\n"
    "GARBAGE is the rows sent to the bot in every 100 pieces.\n"
    "Ctrl-C ends it early, with the weights as they are then.\n";

/// Far from any seed that a person would type, so that reported games are never tuned on.
constexpr std::uint64_t firstSeed = 1'000'000'000;
constexpr int piecesInAGame = 500;
constexpr int largestAttack = 4;
constexpr int mostGarbage = 50 * (largestAttack + 1); ///< An attack with every piece.
constexpr int mostSteps = 1'000'000;
constexpr double nudgeShare = 0.35;
constexpr double smallestNudge = 3;
constexpr double learningRate = 0.16;

using Values = std::array<double, weightKeys.size()>;

struct Course {
    std::shared_ptr<const Ruleset> rules;
    Effort effort;
    int garbage = 0;
    Temperaments start;
    Weights Temperaments::* set = nullptr; ///< The one that is tuned.

    [[nodiscard]] bool isForAttack() const { return set != &Temperaments::careful; }

    /// The careful set plays all the time; the others give way to it as they do in a game.
    [[nodiscard]] Temperaments trying(const Weights& weights) const {
        return {weights, weights, isForAttack() ? start.careful : weights};
    }
};

/// What each piece achieved, on average. Those after a top-out achieve nothing.
double fitnessOf(const Course& course, const Weights& weights, std::uint64_t seed) {
    Engine engine{course.rules, {.seed = seed, .handling = Tempo{}.handling()}};
    SearchMoveSource source{course.trying(weights), course.effort};
    Player player{source, {}};
    Random attacks{seed, Stream::rounds};
    const EngineState& state = stateOf(engine);
    const Ticks timeLimit = ticksIn(*course.rules, std::chrono::hours{2});
    double total = 0;
    while (state.progress.pieces < piecesInAGame && !engine.over() && engine.now() < timeLimit) {
        const auto events = engine.tick(player.inputsFor(engine));
        const auto lock = std::ranges::find(events, EventKind::Locked, &Event::kind);
        if (lock == events.end()) continue;
        const double filled =
            static_cast<double>(state.board.bits().stackHeight()) / course.rules->board.height;
        total += course.isForAttack() ? lock->lock.attack : 1 - std::pow(filled, 4);
        const int rows = 1 + attacks.below(largestAttack);
        if (attacks.below(mostGarbage) < course.garbage) Editor{engine}.receiveGarbage(rows);
    }
    return total / piecesInAGame;
}

Weights weightsOf(const Values& values, const Values& nudges = {}, double amount = 0) {
    Weights weights;
    for (std::size_t index = 0; index < values.size(); ++index)
        weights.*weightKeys[index].member =
            std::clamp(static_cast<int>(std::lround(values[index] + nudges[index] * amount)),
                       -maxWeight, maxWeight);
    return weights;
}

/// A weight of 0 is switched off, and stays so.
Values randomNudges(const Weights& start, Random& random) {
    Values nudges{};
    for (std::size_t index = 0; index < nudges.size(); ++index) {
        const int weight = start.*weightKeys[index].member;
        const double size = std::max(smallestNudge, std::abs(weight) * nudgeShare);
        if (weight != 0) nudges[index] = random.below(2) == 0 ? size : -size;
    }
    return nudges;
}

Weights tuned(const Course& course, int steps) {
    const Weights& start = course.start.*course.set;
    Values values{};
    for (std::size_t index = 0; index < values.size(); ++index)
        values[index] = start.*weightKeys[index].member;
    Values average = values;
    Random random{firstSeed};
    double usualGap = 0;
    const std::atomic<bool>& interrupted = os::catchInterrupt();
    for (int step = 1; step <= steps && !interrupted; ++step) {
        const Values nudges = randomNudges(start, random);
        const std::uint64_t seed = firstSeed + static_cast<std::uint64_t>(step);
        const double added = fitnessOf(course, weightsOf(values, nudges, 1), seed);
        const double taken = fitnessOf(course, weightsOf(values, nudges, -1), seed);
        std::cerr << fmt::format("step {step} of {steps}: {added:g} {taken:g}\n",
                                 fmt::arg("step", step), fmt::arg("steps", steps),
                                 fmt::arg("added", added), fmt::arg("taken", taken));
        if (added == taken) continue;
        usualGap += (std::abs(added - taken) - usualGap) / std::min(step, 20);
        // One unlucky top-out must not undo many steps.
        const double verdict = std::clamp((added - taken) / usualGap, -1.5, 1.5);
        for (std::size_t index = 0; index < values.size(); ++index) {
            values[index] += nudges[index] * verdict * learningRate;
            // The values wander round the best ones, so answer with a mean that favours late steps.
            average[index] += (values[index] - average[index]) * 2 / (step + 1);
        }
    }
    return weightsOf(average);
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
    const Course course{.rules = RulesetLoader{}.ruleset(arguments[2]).rules,
                        .effort = {.nodes = wholeNumberOf(arguments[4], 1, maxNodes)},
                        .garbage = wholeNumberOf(arguments[5], 0, mostGarbage),
                        .start = weights,
                        .set = key->member};
    weights.*course.set = tuned(course, wholeNumberOf(arguments[3], 0, mostSteps));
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
