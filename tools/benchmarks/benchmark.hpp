#pragma once

#include <functional>
#include <string>
#include <vector>

// To add a benchmark, add a file to this folder that defines a `Benchmark` at namespace scope.
namespace kickwell::bench {

struct Benchmark {
    Benchmark(const char* name, void (*run)()) noexcept;
};

/// The processor time of each job in seconds: the median of several rounds, in which the jobs take
/// turns so that a busy machine slows them alike.
[[nodiscard]] std::vector<double> secondsOf(const std::vector<std::function<void()>>& jobs,
                                            int rounds = 5);

void report(const std::string& what, double value, const std::string& unit);

/// Fails the benchmark: a wrong answer has no speed.
void require(bool holds, const std::string& what);

} // namespace kickwell::bench
