#pragma once

#include "base/date.hpp"
#include "kickwell/engine.hpp"
#include "json/reader.hpp"

// Values that replays, records and settings all store in the same way. Each reader leaves its
// target alone if the field is absent or wrong.
namespace kickwell {

inline constexpr int maxStoredCount = 1'000'000'000;
inline constexpr std::int64_t maxStoredScore = 1'000'000'000'000'000'000;

/// As a duration in milliseconds, exact to the microsecond: "16.667ms".
[[nodiscard]] json::Value toJson(std::chrono::microseconds time);
void readTime(const json::Field& field, std::chrono::microseconds& time,
              std::chrono::milliseconds max = std::chrono::days(100));

void readDate(const json::Field& field, Date& date);

/// Text that is safe to print, whatever the file holds.
void readLabel(const json::Field& field, std::string& label);

[[nodiscard]] json::Value toJson(const Handling& handling);
void readHandling(json::Object& keys, Handling& handling);

} // namespace kickwell
