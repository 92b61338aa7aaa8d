#pragma once

#include "search/instructions.hpp"
#include "search/movegen/tables.hpp"
#include "search/placement.hpp"
#include "search/stack.hpp"

namespace kickwell::movegen {

struct Question {
    const Layout* layout;
    const PieceTables* piece;
    const Stack* stack;
    const Origin* origin; ///< Null to start from the whole sky, where the piece's `Sky` allows it.
    SearchOptions options;
};

/// Where the piece can come to rest. Only the parts that are counted here are written.
struct Answer {
    int words;
    int spinKinds;
    std::array<std::array<Lanes, maxWords>, 3> bySpin;
};

/// What a search returns if the piece was kicked above the rows that it covers.
inline constexpr int outOfRoom = -1;

/// Fills in the answer and returns the number of placements in it.
using Search = int (*)(const Question& question, Answer& answer);

/// By a number of words: the quickest search that covers that many on this processor.
struct Searches {
    using ByWords = std::array<Search, maxWords + 1>;

    ByWords general;
    ByWords simple; ///< Only from the sky, without spins, for a piece whose kicks are unrestricted.
};
[[nodiscard]] Searches chooseSearches(Instructions allowed);

} // namespace kickwell::movegen
