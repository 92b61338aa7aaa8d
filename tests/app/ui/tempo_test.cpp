#include "app/ui/tempo.hpp"

#include <doctest/doctest.h>

namespace kickwell::app {
namespace {

TEST_CASE("the tempo is that of the last pieces, holds between them, and sinks in a rest") {
    Tempo tempo;
    tempo.noteLock(Seconds{1});
    CHECK(tempo.piecesPerSecond(Seconds{1}) == 0);
    for (int piece = 0; piece <= 8; ++piece)
        tempo.noteLock(Seconds{8 + static_cast<float>(piece) / 4});
    CHECK(tempo.piecesPerSecond(Seconds{10}) == doctest::Approx(4));
    CHECK(tempo.piecesPerSecond(Seconds{10.2F}) == doctest::Approx(4));
    CHECK(tempo.piecesPerSecond(Seconds{14}) == doctest::Approx(1));

    // The clock of a new round starts again.
    CHECK(tempo.piecesPerSecond(Seconds{0}) == 0);
    tempo.noteLock(Seconds{1});
    tempo.noteLock(Seconds{1.5F});
    CHECK(tempo.piecesPerSecond(Seconds{1.5F}) == doctest::Approx(2));
}

} // namespace
} // namespace kickwell::app
