#include "released/figures.hpp"
#include "released/release.hpp"

#include "replay/checksum.hpp"

#include <doctest/doctest.h>

namespace kickwell::test {
namespace {

TEST_CASE("every replay of 1.0 verifies, and plays to the same figures") {
    const auto lines = releasedLines("expected/replays.jsonl");
    CHECK(lines.size() == 22);
    for (const json::Value& line : lines) {
        CAPTURE(line["file"].text());
        const std::filesystem::path path = released(line["file"].text());
        CHECK(checksumOf(json::parseFile(path)) == line["checksum"].text());

        const Replay replay = readReplay(path);
        CHECK(verify(replay).divergesAt.value_or(-1) == -1);
        CHECK(json::toCompact(figuresOf(replay)) == json::toCompact(line["figures"]));
        CHECK(peekSummary(path) == replay.summary);
    }
}

} // namespace
} // namespace kickwell::test
