#include "app/platform/keyboard_layout.hpp"

#include <algorithm>
#include <iterator>

namespace kickwell::app {
namespace {

KeyboardLayout::NamedKey asSfmlNames(const KeyCap& cap) {
    const char32_t first = cap.characters.empty() ? 0 : cap.characters.front();
    for (const char32_t character : cap.characters)
        if (const Key name = usKeyOf(character); name != Key::Unknown)
            return {cap.place, name, name <= Key::Digit9 ? 0 : first};
    return {cap.place, Key::Unknown, first, true};
}

} // namespace

KeyboardLayout::KeyboardLayout(const std::vector<KeyCap>& caps) {
    std::ranges::transform(caps, std::back_inserter(keys_), asSfmlNames);
    for (NamedKey& key : keys_)
        if (key.isDropped && called(key.place) == nullptr) key.name = key.place;
    // From the bottom row up, where the keys that the game offers are.
    for (auto cap = caps.rbegin(); cap != caps.rend(); ++cap) {
        const auto spare =
            std::ranges::find(keys_.rbegin(), keys_.rend(), Key::Unknown, &NamedKey::name);
        if (spare != keys_.rend() && called(cap->place) == nullptr) spare->name = cap->place;
    }
}

const KeyboardLayout::NamedKey* KeyboardLayout::at(Key place) const {
    const auto found = std::ranges::find(keys_, place, &NamedKey::place);
    return found == keys_.end() ? nullptr : &*found;
}

const KeyboardLayout::NamedKey* KeyboardLayout::called(Key name) const {
    if (const NamedKey* usual = at(name); usual != nullptr && usual->name == name) return usual;
    const auto found = std::ranges::find(keys_, name, &NamedKey::name);
    return found == keys_.end() ? nullptr : &*found;
}

} // namespace kickwell::app
