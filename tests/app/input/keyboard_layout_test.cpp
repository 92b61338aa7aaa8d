#include "app/platform/keyboard_layout.hpp"
#include "rig.hpp"

#include <doctest/doctest.h>

using namespace kickwell::app;

namespace {

constexpr std::u32string_view usBlock = U"1234567890-=qwertyuiop[]asdfghjkl;'`\\zxcvbnm,./";

/// The two rows of characters are in the order of `usBlock`.
KeyboardLayout layoutTyping(std::u32string_view plain, std::u32string_view shifted) {
    REQUIRE(plain.size() == usBlock.size());
    REQUIRE(shifted.size() == usBlock.size());
    std::vector<KeyCap> caps;
    caps.reserve(usBlock.size());
    for (std::size_t index = 0; index < usBlock.size(); ++index)
        caps.push_back({usKeyOf(usBlock[index]), {plain[index], shifted[index]}});
    return KeyboardLayout{caps};
}

KeyboardLayout frenchLayout() {
    return layoutTyping(U"&é\"'(-è_çà)=azertyuiop^$qsdfghjklmù²*wxcvbn,;:!",
                        U"1234567890°+AZERTYUIOP¨£QSDFGHJKLM%~µWXCVBN?./§");
}

KeyboardLayout germanLayout() {
    return layoutTyping(U"1234567890ß´qwertzuiopü+asdfghjklöä^#yxcvbnm,.-",
                        U"!\"§$%&/()=?´QWERTZUIOPÜ*ASDFGHJKLÖÄ°'YXCVBNM;:_");
}

KeyboardLayout russianLayout() {
    return layoutTyping(U"1234567890-=йцукенгшщзхъфывапролджэё\\ячсмитьбю.",
                        U"!\"№;%:?*()_+ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЁ/ЯЧСМИТЬБЮ,");
}

} // namespace

TEST_CASE("Under any layout every key name is on a key of its own") {
    for (const KeyboardLayout& layout : {frenchLayout(), germanLayout(), russianLayout()}) {
        for (const char32_t character : usBlock) {
            CAPTURE(keyName(usKeyOf(character)));
            CHECK(layout.called(usKeyOf(character)) != nullptr);
        }
    }
}

TEST_CASE("A key that SFML 2.5 knows keeps its name, and the others keep their place if they can") {
    CHECK(frenchLayout().called(Key::A)->place == Key::Q);
    CHECK_FALSE(frenchLayout().called(Key::A)->isDropped);
    CHECK(frenchLayout().called(Key::Period)->printed == U'!');
    CHECK(germanLayout().called(Key::Slash)->printed == U'ä');
    CHECK(russianLayout().called(Key::U)->place == Key::U);
    CHECK(russianLayout().called(Key::U)->isDropped);
    CHECK(keycapCapital(russianLayout().called(Key::U)->printed) == U'Г');
}

TEST_CASE("The halves of a shared keyboard keep their places under any layout") {
    const KeyboardLayout french = frenchLayout();
    const VersusControls versus =
        kickwell::test::shippedControls().versusDefaults([&french](Key place) {
            return french.at(place) != nullptr ? french.at(place)->name : place;
        });
    CHECK(versus.shared[0].isBound(Command::Left, Key::Q));
    CHECK(versus.shared[0].isBound(Command::HardDrop, Key::Z));
    CHECK(versus.shared[1].isBound(Command::TurnAnticlockwise, Key::Semicolon));
    CHECK(versus.shared[1].isBound(Command::Left, Key::Left));
}

TEST_CASE("Two places of one name, as under the layouts ru and us together, do only one thing") {
    const VersusControls versus = kickwell::test::shippedControls().versusDefaults(
        [](Key place) { return place == Key::Slash ? Key::Period : place; });
    CHECK(versus.shared[1].isBound(Command::TurnClockwise, Key::Period));
    CHECK(versus.shared[1].conflicts().empty());
}
