#pragma once

#include "fumen/fumen.hpp"

// The numbers of the format that reading and writing share.
namespace kickwell::fumen::layout {

/// Numbers have a fixed count of these digits, least significant first.
inline constexpr std::string_view digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
inline constexpr int base = 64;

/// Cells are listed from the top, with the garbage row last.
inline constexpr int cellCount = (height + 1) * width;
/// A cell is stored as its new value, less its old one, plus this.
inline constexpr int unchanged = 8;
inline constexpr int unchangedField = unchanged * cellCount + cellCount - 1;

/// An action is piece + 8 x rotation + 32 x position + 7680 x flags.
inline constexpr int rotationUnit = 8;
inline constexpr int positionUnit = 32;
inline constexpr int flagUnit = positionUnit * cellCount;
inline constexpr int riseFlag = 1;
inline constexpr int mirrorFlag = 2;
inline constexpr int colorFlag = 4;
inline constexpr int commentFlag = 8;
inline constexpr int noLockFlag = 16;
inline constexpr int allFlags = 31;

/// Comments are stored in groups of four characters, counted from the space.
inline constexpr int commentBase = 96;
inline constexpr int commentGroup = 4;

/// From a state to the stored rotation, and back.
inline constexpr std::array<std::uint8_t, 4> rotations{2, 1, 0, 3};

[[nodiscard]] constexpr Point pointOfCell(int index) {
    return {index % width, height - 1 - index / width};
}

/// The cell of a page, constant or not, at this place in the list.
[[nodiscard]] constexpr auto& cellAt(auto& page, int index) {
    const Point cell = pointOfCell(index);
    return cell.y < 0 ? page.garbage[cell.x] : page.field[cell.y][cell.x];
}

/// From a piece's pivot to the cell that is stored as its position.
[[nodiscard]] constexpr Point correction(char letter, std::uint8_t state) {
    using ByState = std::array<Point, 4>;
    switch (letter) {
    case 'I': return ByState{{{0, 0}, {0, 0}, {-1, 0}, {0, 1}}}[state];
    case 'O': return ByState{{{0, 1}, {0, 0}, {-1, 0}, {-1, 1}}}[state];
    case 'S': return ByState{{{0, 1}, {1, 0}, {0, 0}, {0, 0}}}[state];
    case 'Z': return ByState{{{0, 1}, {0, 0}, {0, 0}, {-1, 0}}}[state];
    default: return {};
    }
}

} // namespace kickwell::fumen::layout
