#include "benchmark.hpp"

#include <algorithm>
#include <ctime>
#include <iomanip>
#include <iostream>
#include <map>
#include <stdexcept>

namespace kickwell::bench {
namespace {

std::map<std::string, void (*)()>& benchmarksByName() {
    static std::map<std::string, void (*)()> benchmarks;
    return benchmarks;
}

void runBenchmarks(std::vector<std::string> names) {
    std::string known;
    const bool runsAll = names.empty();
    for (const auto& [name, run] : benchmarksByName()) {
        known += ' ' + name;
        if (runsAll) names.push_back(name);
    }
    for (const std::string& name : names) {
        if (!benchmarksByName().contains(name))
            throw std::invalid_argument("no such benchmark; the names are:" + known);
        std::cout << name << '\n';
        benchmarksByName()[name]();
    }
}

} // namespace

Benchmark::Benchmark(const char* name, void (*run)()) noexcept { benchmarksByName()[name] = run; }

std::vector<double> secondsOf(const std::vector<std::function<void()>>& jobs, int rounds) {
    std::vector<std::vector<double>> samples(jobs.size());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t job = 0; job < jobs.size(); ++job) {
            const std::clock_t start = std::clock();
            jobs[job]();
            samples[job].push_back(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        }
    }
    std::vector<double> medians;
    for (std::vector<double>& times : samples) {
        std::ranges::sort(times);
        medians.push_back(times[times.size() / 2]);
    }
    return medians;
}

void report(const std::string& what, double value, const std::string& unit) {
    std::cout << "  " << std::left << std::setw(44) << what << std::right << std::fixed
              << std::setprecision(2) << std::setw(10) << value << ' ' << unit << '\n'
              << std::flush;
}

void require(bool holds, const std::string& what) {
    if (!holds) throw std::runtime_error("expected " + what);
}

} // namespace kickwell::bench

int main(int argc, char** argv) {
    try {
        kickwell::bench::runBenchmarks({argv + 1, argv + argc});
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "kickwell_bench: error: " << error.what() << '\n';
        return 1;
    }
}
