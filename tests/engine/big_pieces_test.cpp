#include "rig.hpp"

#include <fmt/format.h>

namespace kickwell::test {
namespace {

Rules big(const std::string& base = "guideline", const std::string& more = "") {
    return variant(base, fmt::format(R"("scale": 2{})", more));
}

Bitboard doubledStack(const Bitboard& small, const BoardSize& size) {
    Bitboard stack{size};
    for (int y = 0; y < size.rows(); ++y)
        for (int x = 0; x < size.width; ++x)
            if (small.isFilled({x / 2, y / 2}))
                stack.setRow(y, stack.row(y) | (Bitboard::Row{1} << x));
    return stack;
}

Piece doubledPiece(const Piece& piece) {
    return {piece.id, piece.state, {2 * piece.at.x, 2 * piece.at.y + 1}};
}

/// Returns how many of the rotations kicked.
int checkRotatesAlike(const Movement& small, const Movement& large, const Piece& piece) {
    int kicks = 0;
    for (const Turn turn : allTurns) {
        const auto expected = small.tryTurn(piece, turn);
        const auto turned = large.tryTurn(doubledPiece(piece), turn);
        REQUIRE(turned.has_value() == expected.has_value());
        if (!turned || !expected) continue;
        REQUIRE(turned->piece == doubledPiece(expected->piece));
        REQUIRE(large.spinOf(*turned) == small.spinOf(*expected));
        kicks += turned->kick->number > 1 ? 1 : 0;
    }
    return kicks;
}

} // namespace

TEST_CASE("big pieces rotate and spin as ordinary ones do on a board of half the size") {
    for (const std::string name : {"srs-plus", "srs-offsets", "arcade-plus", "asc", "pentomino"}) {
        CAPTURE(name);
        const Rules small = variant(name, R"("board": {"width": 8, "height": 8, "buffer": 0})");
        const Rules large = big(name, R"(, "board": {"width": 16, "height": 16, "buffer": 0})");
        Random random{1};
        int kicks = 0;
        for (int round = 0; round < 3000; ++round) {
            Bitboard stack{small->board};
            for (int y = 0; y < 6; ++y) stack.setRow(y, random.below(256) & random.below(256));
            const auto id = static_cast<PieceId>(random.below(pieceCount(*small)));
            const auto states = static_cast<int>(small->pieces[id].states.size());
            const Piece piece{id,
                              static_cast<std::uint8_t>(random.below(states)),
                              {random.below(9) - 2, random.below(9)}};
            if (!Movement{*small, stack}.fits(piece)) continue;
            kicks += checkRotatesAlike({*small, stack}, {*large, doubledStack(stack, large->board)},
                                       piece);
        }
        CHECK(kicks > 50);
    }
}

TEST_CASE("a big piece appears in an even column, with room to rotate") {
    for (const std::string name : {"guideline", "arcade", "classic", "dtet", "pentomino"}) {
        const Rules rules = big(name);
        const Bitboard empty{rules->board};
        const Movement movement{*rules, empty};
        for (const PieceType& type : rules->pieces) {
            CAPTURE(name);
            CAPTURE(type.name);
            const Piece piece = movement.spawned(*rules->findPiece(type.name), type.usualState());
            CHECK(cellsOf(*rules, piece).front().x % 2 == 0);
            CHECK(movement.fits(movement.turnedInPlace(piece, Turn::Clockwise)));
        }
    }
}

TEST_CASE("a big piece shifts by a block, or by a column, and falls by rows") {
    for (const auto& [more, columns] :
         {std::pair{"", 2}, {R"(, "scaling": {"shifts": false})", 1}}) {
        Rig rig{big("guideline", more), {.piece = "O", .at = {4, 10}}};
        rig.tap(Action::Left);
        CHECK(rig.corner() == Point{4 - columns, 10});
        CHECK(rig.all(EventKind::Shifted).back().amount == -columns);
        rig.wait(1100);
        CHECK(rig.corner().y == 9);
        rig.tick({press(Action::Right)});
        rig.wait(500);
        CHECK(rig.corner().x == 6);
    }
}

TEST_CASE("cleared rows are halved and rounded down, unless the rules leave them whole") {
    const auto clear = [](const Rules& rules, std::size_t count) {
        Rig rig{rules,
                {.board = rows(count, "XXXXXXXX.."), .piece = "I", .state = 1, .at = {8, 0}}};
        rig.tap(Action::HardDrop);
        CHECK(rig.lastLock().clearedRows.count() == count);
        CHECK(rig.engine.lines() == rig.lastLock().lines);
        return rig.lastLock();
    };
    CHECK(clear(big(), 8).lines == 4);
    CHECK(clear(big(), 8).points == 2800);
    CHECK(clear(big(), 3).lines == 1);
    CHECK(clear(big(), 1).points == 0);
    CHECK(clear(big("guideline", R"(, "scaling": {"lines": false})"), 8).lines == 8);
}

TEST_CASE("a piece in play that grows never ends up between two blocks") {
    for (int x = 0; x < 8; ++x) {
        Rig rig{variant("guideline"), {.piece = "T", .at = {x, 10}}};
        Editor{rig.engine}.changeRules(big());
        REQUIRE(rig.engine.piece().has_value());
        CHECK(cellsOf(rig.engine.rules(), stateOf(rig.engine).active.piece).size() == 16);
        CHECK(rig.corner().x % 2 == 0);
    }
}

} // namespace kickwell::test
