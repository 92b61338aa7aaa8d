#pragma once

/// The largest rules that the engine plays. The loader refuses anything beyond them.
namespace kickwell::limits {

inline constexpr int minWidth = 3;
inline constexpr int maxWidth = 40;
inline constexpr int maxRows = 100;
inline constexpr int maxPieces = 64;
inline constexpr int maxGridSize = 8;
inline constexpr int maxScale = 4;
inline constexpr int maxShapeSize = 16; ///< Of a grid once it is scaled.
inline constexpr int maxTestsPerTurn = 64;
inline constexpr int maxKickDistance = 100;
inline constexpr int maxKickUses = 8;
inline constexpr int maxPreviews = 8;
inline constexpr int maxBagCopies = 16;
inline constexpr int maxBagExtras = 16;
inline constexpr int maxSequence = 1000;
inline constexpr int maxHistory = 16;
inline constexpr int maxRolls = 100;
inline constexpr int maxPaletteColors = 64;
inline constexpr int maxGrades = 64;
inline constexpr int maxLevel = 9999;
inline constexpr int maxPoints = 1'000'000;
inline constexpr int maxFactor = 1000;
inline constexpr int maxAttack = 100;
inline constexpr int maxPacketRows = 1000;
inline constexpr int maxSurgePackets = 8;
inline constexpr int maxHiddenGrade = 999;

} // namespace kickwell::limits
