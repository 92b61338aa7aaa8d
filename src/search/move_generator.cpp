#include "search/move_generator.hpp"

#include "search/plain_search.hpp"

namespace kickwell {

void MoveGenerator::generate(const Stack& stack, PieceId id, PlacementList& found,
                             SearchOptions options) const {
    generate(stack, spawnOf(*rules_, stack.toBitboard(), id), found, options);
}

void MoveGenerator::generate(const Stack& stack, const Origin& origin, PlacementList& found,
                             SearchOptions options) const {
    plainSearch(*rules_, stack.toBitboard(), origin, found, options);
}

} // namespace kickwell
