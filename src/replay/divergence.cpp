#include "replay/divergence.hpp"

#include <fmt/format.h>

namespace kickwell {

std::string divergenceText(const Replay& replay, Ticks tick) {
    if (replay.revision != engineRevision)
        return fmt::format("by tick {tick} its inputs give another game than the stored one; it "
                           "was recorded by engine revision {recorded} and this is {current}, so "
                           "\"replay watch\" shows its stored placements",
                           fmt::arg("tick", tick), fmt::arg("recorded", replay.revision),
                           fmt::arg("current", engineRevision));
    // An older match is still played by its own revision.
    if (replay.setup.revision > matchRevision)
        return fmt::format("by tick {tick} its inputs give another game than the stored one; it "
                           "was recorded by match revision {recorded} and this is {current}, so "
                           "\"replay watch\" shows its stored placements",
                           fmt::arg("tick", tick), fmt::arg("recorded", replay.setup.revision),
                           fmt::arg("current", matchRevision));
    return fmt::format(
        "by tick {tick} its inputs give another game than the stored one; it has been altered",
        fmt::arg("tick", tick));
}

} // namespace kickwell
