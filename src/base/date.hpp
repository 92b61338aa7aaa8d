#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace kickwell {

using Date = std::chrono::sys_seconds;

[[nodiscard]] Date currentDate();

/// In UTC, as "2026-01-31T18:05:09Z".
[[nodiscard]] std::string dateText(Date date);

/// Also takes a space for the "T", and an offset such as "+01:00" for the "Z".
[[nodiscard]] std::optional<Date> parseDate(std::string_view text);

} // namespace kickwell
