#pragma once

#include "store/stored_file.hpp"

#include <chrono>
#include <map>
#include <set>
#include <string>

namespace kickwell {

/// What the player has done, as lists that only grow: a course's solved stages, the days of the
/// daily game. So two running copies never undo each other.
using Achievements = std::map<std::string, std::set<std::string>>;

[[nodiscard]] Achievements readAchievements(const StoredFile& file);

/// Leaves the rest of the file as it is. Throws `os::FileError`.
void enterAchievement(const StoredFile& file, const std::string& list, const std::string& item);

/// The list of the days whose daily game was played to its end.
inline constexpr const char* dailyList = "daily";

/// "2026-01-31".
[[nodiscard]] std::string dayText(std::chrono::sys_days day);

/// The same for everyone on that day, by UTC.
[[nodiscard]] std::uint64_t dailySeed(std::chrono::sys_days day);

/// How many days in a row are among `days`, up to today, or to yesterday while today is still open.
[[nodiscard]] int streakOf(const std::set<std::string>& days, std::chrono::sys_days today);

} // namespace kickwell
