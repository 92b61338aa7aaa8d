#include "search/parallel/search.hpp"

#include "search/parallel/flood.hpp"

#include <algorithm>

namespace kickwell::parallel {
namespace {

template <int Words>
int searchAnywhere(const Question& question, Answer& answer) {
    return Flood<Words>{question}.run(answer);
}

/// Sets the search for up to `words` words.
void offer(Searches& searches, int words, Search search) {
    std::fill_n(searches.begin(), words + 1, search);
}

#if defined(__GNUC__) && defined(__OPTIMIZE__) && defined(__x86_64__)

template <int Words>
[[gnu::target("avx2,bmi2")]] int searchWithAvx2(const Question& question, Answer& answer) {
    return Flood<Words>{question}.run(answer);
}

// The same width of vector, but twice the registers and logic with three inputs.
template <int Words>
[[gnu::target("avx512vl,bmi2")]] int searchWithAvx512(const Question& question, Answer& answer) {
    return Flood<Words>{question}.run(answer);
}

void offerWide(Searches& searches, Instructions allowed) {
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2")) return;
    offer(searches, 12, searchWithAvx2<12>);
    offer(searches, 6, searchWithAvx2<6>);
    offer(searches, 4, searchWithAvx2<4>);
    offer(searches, 3, searchWithAvx2<3>);
    offer(searches, 2, searchWithAvx2<2>);
    offer(searches, 1, searchWithAvx2<1>);
    if (allowed != Instructions::Widest || !__builtin_cpu_supports("avx512vl")) return;
    offer(searches, 2, searchWithAvx512<2>);
    offer(searches, 1, searchWithAvx512<1>);
}

#else

void offerWide(Searches& /*searches*/, Instructions /*allowed*/) {}

#endif

} // namespace

Searches chooseSearches(Instructions allowed) {
    Searches searches{};
    offer(searches, maxWords, searchAnywhere<maxWords>);
    offer(searches, 12, searchAnywhere<12>);
    offer(searches, 4, searchAnywhere<4>);
    offer(searches, 2, searchAnywhere<2>);
    if (allowed != Instructions::Portable) offerWide(searches, allowed);
    return searches;
}

} // namespace kickwell::parallel
