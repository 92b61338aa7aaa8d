#pragma once

#include "app/render/geometry.hpp"

#include <optional>
#include <string>
#include <vector>

namespace kickwell::app {

/// A statistic beside the board.
struct Stat {
    std::string label;
    std::string value;
    std::optional<Color> color;
    bool showsGain = false;  ///< What each lock earns appears beside it.
    bool showsTempo = false; ///< A gauge of the present speed stands beside it.
};

/// One that is read at a glance, at three times the size.
struct LargeStat {
    std::string label;
    std::string value;
    std::string detail;
    std::optional<float> progress; ///< From 0 to 1.
    bool isUrgent = false;
    bool showsGain = false;
};

/// Where the garbage meter of a player in a match stands. Alone, it is thin and often empty.
enum class MeterSide : std::uint8_t { Solo, Left, Right };

/// What is shown around a board.
struct SideStats {
    /// These stand on the floor of the well. Those that find no room at the left go elsewhere.
    std::vector<Stat> left;
    std::vector<Stat> right;
    std::optional<LargeStat> goal;
    std::optional<LargeStat> grade;
    std::vector<Stat> sections;      ///< The latest comes last.
    std::vector<int> pieceCounts;    ///< By piece.
    std::optional<int> previewSlots; ///< Where fewer pieces can come than the rules would show.
    bool hasHold = true;
    bool hasPreviewAbove = false;
    bool hasPivot = false;
    bool hasCallouts = true;
    bool hasBadges = true;
    MeterSide meter = MeterSide::Solo;
};

} // namespace kickwell::app
