#pragma once

#include "engine/ruleset.hpp"
#include "json/reader.hpp"

namespace kickwell {

/// The ticks of `clock` nearest to a duration of at most a day.
[[nodiscard]] Ticks toTicks(const json::Duration& duration, const Clock& clock);

[[nodiscard]] Clock readClock(const json::Field& field);

/// The time that a row takes ("500ms"), rows a frame ("20G", "4/256G"), "instant", or `false`.
[[nodiscard]] std::optional<Speed> readSpeed(const json::Field& field, const Clock& clock);

/// A speed, or a multiple of gravity ("20x").
[[nodiscard]] std::optional<SoftDropSpeed> readSoftDropSpeed(const json::Field& field,
                                                             const Clock& clock);

} // namespace kickwell
