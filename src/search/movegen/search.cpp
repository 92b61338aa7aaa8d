#include "search/movegen/search.hpp"

#include "search/movegen/flood.hpp"
#include "search/movegen/paired_lanes.hpp"
#include "search/movegen/simple_flood.hpp"

#include <algorithm>

namespace kickwell::movegen {
namespace {

struct OnAnyProcessor {
    using Vector = PairedLanes;

    template <typename Method>
    static int search(const Question& question, Answer& answer) {
        return Method{question}.run(answer);
    }
};

/// Each size takes over every number of words up to its own, so the largest must come first.
template <typename Processor, template <typename, int> typename Method, int... Words>
void offer(Searches::ByWords& searches) {
    (std::fill_n(searches.begin(), Words + 1,
                 &Processor::template search<Method<typename Processor::Vector, Words>>),
     ...);
}

#if defined(KICKWELL_FORCES_INLINING) && defined(__x86_64__)

struct WithAvx2 {
    using Vector = Lanes;

    template <typename Method>
    [[gnu::target("avx2,bmi2")]] static int search(const Question& question, Answer& answer) {
        return Method{question}.run(answer);
    }
};

/// The same width of vector, but twice the registers and logic with three inputs.
struct WithAvx512 {
    using Vector = Lanes;

    template <typename Method>
    [[gnu::target("avx512vl,bmi2")]] static int search(const Question& question, Answer& answer) {
        return Method{question}.run(answer);
    }
};

bool offerWide(Searches& searches, Instructions allowed) {
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2")) return false;
    offer<WithAvx2, Flood, 12, 6, 4, 3, 2, 1>(searches.general);
    searches.simple = searches.general;
    offer<WithAvx2, SimpleFlood, 3, 2, 1>(searches.simple);
    if (allowed == Instructions::Widest && __builtin_cpu_supports("avx512vl"))
        offer<WithAvx512, SimpleFlood, 2, 1>(searches.simple);
    return true;
}

#else

bool offerWide(Searches& /*searches*/, Instructions /*allowed*/) { return false; }

#endif

} // namespace

Searches chooseSearches(Instructions allowed) {
    Searches searches{};
    offer<OnAnyProcessor, Flood, maxWords, 12, 4, 3, 2>(searches.general);
    if (allowed != Instructions::Portable && offerWide(searches, allowed)) return searches;
    searches.simple = searches.general;
    offer<OnAnyProcessor, SimpleFlood, 2, 1>(searches.simple);
    return searches;
}

} // namespace kickwell::movegen
