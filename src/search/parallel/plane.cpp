#include "search/parallel/plane.hpp"

namespace kickwell::parallel {

void shiftFar(std::span<const Lanes> from, const Shift& shift, std::span<const Lanes> beyond,
              std::span<Lanes> to) {
    for (int lane = 0; lane < laneCount; ++lane) {
        const auto wordAt = [&](int index) -> std::uint64_t {
            if (index < 0) return 0;
            if (index < std::ssize(from)) return from[index].word[lane];
            return index < std::ssize(beyond) ? beyond[index].word[lane] : 0;
        };
        const std::uint64_t columns = shift.rising.word[lane] | shift.sinking.word[lane];
        for (int index = 0; index < std::ssize(to); ++index) {
            const int source = index - shift.words[lane];
            to[index].word[lane] = columns & ((wordAt(source) << shift.up.word[lane]) |
                                              (wordAt(source - 1) >> shift.down.word[lane]));
        }
    }
}

} // namespace kickwell::parallel
