#include "search/parallel/search.hpp"

#include "search/parallel/flood.hpp"

#include <algorithm>

namespace kickwell::parallel {
namespace {

template <int Words>
int searchAnywhere(const Question& question, Answer& answer) {
    if (const std::optional<int> count = searchByDrops<Words>(question, answer)) return *count;
    return Flood<Words>{question}.run(answer);
}

/// Sets the search for up to `words` words.
void offer(Searches& searches, int words, Search search) {
    std::fill_n(searches.begin(), words + 1, search);
}

#if defined(__GNUC__) && defined(__OPTIMIZE__) && defined(__x86_64__)

// Apart, so that the usual case does not pay for setting up the whole search.
template <int Words>
[[gnu::target("avx2,bmi2"), gnu::noinline]] int floodWide(const Question& question,
                                                          Answer& answer) {
    return Flood<Words>{question}.run(answer);
}

template <int Words>
[[gnu::target("avx2,bmi2")]] int searchWide(const Question& question, Answer& answer) {
    if (const std::optional<int> count = searchByDrops<Words>(question, answer)) return *count;
    return floodWide<Words>(question, answer);
}

void offerWide(Searches& searches) {
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2")) return;
    offer(searches, 8, searchWide<8>);
    offer(searches, 4, searchWide<4>);
    offer(searches, 3, searchWide<3>);
    offer(searches, 2, searchWide<2>);
    offer(searches, 1, searchWide<1>);
}

#else

void offerWide(Searches& /*searches*/) {}

#endif

} // namespace

Searches chooseSearches(bool wide) {
    Searches searches{};
    offer(searches, maxWords, searchAnywhere<maxWords>);
    offer(searches, 16, searchAnywhere<16>);
    offer(searches, 4, searchAnywhere<4>);
    offer(searches, 2, searchAnywhere<2>);
    if (wide) offerWide(searches);
    return searches;
}

} // namespace kickwell::parallel
