#pragma once

#include "kickwell/types.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

// Fumen (version 115), the code in which players share positions as a series of pages.
namespace kickwell::fumen {

inline constexpr int width = 10;
inline constexpr int height = 23;
inline constexpr std::size_t maxPages = 20'000;

/// What a cell may hold, in the order of its values: nothing, the seven pieces, and grey.
inline constexpr std::string_view cellLetters = ".ILOZTJSX";
inline constexpr std::string_view pieceLetters = cellLetters.substr(1, 7);

/// A code that cannot be read, or something that a code cannot hold. `what()` says which.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Places in `cellLetters`, so 0 is empty.
using Row = std::array<std::uint8_t, width>;

/// One of the seven usual pieces, in the states of SRS.
struct Tetromino {
    char letter = 'T'; ///< One of `pieceLetters`.
    std::uint8_t state = 0;
    Point pivot; ///< The cell about which it rotates.

    /// Sorted by x, then y.
    [[nodiscard]] std::array<Point, 4> cells() const;
    /// The lowest x and the lowest y of its cells.
    [[nodiscard]] Point corner() const;
    [[nodiscard]] bool isInsideField() const;

    friend bool operator==(const Tetromino&, const Tetromino&) = default;
};

struct Page {
    std::array<Row, height> field{}; ///< The bottom row first, and without `piece`.
    Row garbage{};                   ///< Waits below the floor.
    std::optional<Tetromino> piece;
    std::string comment; ///< In UTF-8.
    bool lock = true;    ///< On the way to the next page the piece locks and full rows clear,
    bool rise = false;   ///< then the garbage row rises,
    bool mirror = false; ///< and then the field is flipped.

    friend bool operator==(const Page&, const Page&) = default;
};

/// The page that follows if nothing is changed by hand: what the lock leaves, with the same comment
/// or the next step of a quiz. A piece that locks must be inside the field.
[[nodiscard]] Page pageAfter(const Page& page);

/// The page once its piece has locked, if it does, and its full rows have gone. Nothing rises or
/// is flipped.
[[nodiscard]] Page settled(const Page& page);

/// The page without its full rows, with its piece lowered to match and still to be played. If the
/// piece spans a full row, nothing changes.
[[nodiscard]] Page withoutFullRows(Page page);

/// Reads a code, or a link or other text that has one in it. Throws `Error`.
[[nodiscard]] std::vector<Page> decode(std::string_view text);

/// Writes "v115@..." for at least one page. Throws `Error`.
[[nodiscard]] std::string encode(std::span<const Page> pages);

} // namespace kickwell::fumen
