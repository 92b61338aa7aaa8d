#include "app/screens/practice/room.hpp"

namespace kickwell::app {
namespace {

TEST_CASE("the chance of a perfect clear has pages, and follows the game") {
    Room room{guidelineWith(R"("previews": 0)")};
    room.setUp({"XXXXX.....", "XXXXXX....", "XXXXXXX...", "XXXXXX...."}, "I");
    room.toggleChance();
    room.finishSearches();
    CHECK(room.notes().at(0).title == "Perfect clear: 84.64%");
    const Picture first = room.chance().picture();
    CHECK(first.size() == 4);
    CHECK_FALSE(room.hasPage(-1));
    room.turnPage(1);
    CHECK(room.notes().at(0).text.starts_with("Picture 2 of "));
    CHECK(room.chance().picture() != first);

    room.setUp(json::Grid(4, "XXXXXXXXX."), "SZ");
    room.finishSearches();
    CHECK(room.notes().at(0).title == "Perfect clear: 0%");
    CHECK(room.chance().picture().empty());
    room.toggleChance();
    CHECK(room.notes().empty());
}

TEST_CASE("the chance of a perfect clear stays with the picture that is being built") {
    Room room;
    room.setUp(json::Grid(4, "XXX....XXX"), "IIIII");
    room.toggleChance();
    room.finishSearches();
    const auto isFlat = [&] { return room.chance().picture().at(0).rows == 1; };
    const bool wasFlat = isFlat();
    room.turnPage(1);
    room.tap({Action::Hold});
    room.finishSearches();
    CHECK(isFlat() != wasFlat);
}

} // namespace
} // namespace kickwell::app
