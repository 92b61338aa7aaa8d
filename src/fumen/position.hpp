#pragma once

#include "engine/editor.hpp"
#include "fumen/fumen.hpp"
#include "search/solver/build.hpp"

// Between the pages of a fumen and the positions of any ruleset. Each function throws `Error` for
// what the other side cannot hold, such as a board that is not ten cells wide.
namespace kickwell::fumen {

/// With a code after it, this is a link.
inline constexpr std::string_view viewerAddress = "https://fumen.zui.jp/?";

/// The page's stack as it is drawn. A quiz gives the queue and hold; without one, the page's piece
/// comes first.
[[nodiscard]] Position positionBeforeLock(const Ruleset& rules, const Page& page);

/// The same for the page once it has `settled`: the position that a fumen stands for.
[[nodiscard]] Position toPosition(const Ruleset& rules, const Page& page);

/// The stack, with the piece, queue and hold as a quiz if they are all among the usual seven.
[[nodiscard]] Page pageOf(const Ruleset& rules, const Position& position);

/// The same with the full rows left in, where they count towards the height of a clear.
[[nodiscard]] Position positionWithFullRows(const Ruleset& rules, Page page);

/// Pieces that lock in turn, each on the stack that those before it leave.
struct Sequence {
    Bitboard field;
    std::vector<Piece> pieces;
};

/// What the pages play, or nothing if no piece locks in them.
[[nodiscard]] std::optional<Sequence> sequenceOf(const Ruleset& rules, std::span<const Page> pages);

/// What the pages play, or if no piece locks in them, what each one draws. Throws `Unanswerable`.
[[nodiscard]] std::vector<Build> buildsOf(const Ruleset& rules, std::span<const Page> pages);

/// A stack, and the piece that locks on it.
struct Move {
    Board board;
    Piece piece;
};

/// One move. A piece that is none of the usual seven is drawn into the field, in grey.
[[nodiscard]] Page pageOf(const Ruleset& rules, const Move& move);

/// A page for each move, and a last one with the stack that they leave.
[[nodiscard]] std::vector<Page> pagesOf(const Ruleset& rules, std::span<const Move> moves);

} // namespace kickwell::fumen
