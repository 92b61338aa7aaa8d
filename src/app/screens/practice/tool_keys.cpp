#include "app/screens/practice/tool_keys.hpp"

#include <algorithm>
#include <bitset>

namespace kickwell::app {
namespace {

using KeySet = std::bitset<keyCount + 1>;

std::vector<Key> keysBoundTo(const Controls& controls, Command command) {
    std::vector<Key> keys;
    for (const Binding& binding : controls.bindings(command))
        if (const Key* key = std::get_if<Key>(&binding)) keys.push_back(*key);
    return keys;
}

bool isIn(const KeySet& set, Key key) { return set[static_cast<std::size_t>(key)]; }
void addTo(KeySet& set, Key key) { set.set(static_cast<std::size_t>(key)); }

/// Digits come first, then the function keys, since every keyboard has those.
std::optional<Key> spareKey(const KeySet& taken) {
    for (std::size_t step = 0; step < keyCount; ++step) {
        const auto key =
            static_cast<Key>((static_cast<std::size_t>(Key::Digit1) + step) % keyCount);
        const bool isOnNumpad = key >= Key::Numpad0 && key <= Key::Numpad9;
        if (!isIn(taken, key) && !isOnNumpad) return key;
    }
    return std::nullopt;
}

} // namespace

std::vector<std::vector<Key>> assignToolKeys(std::span<const KeyWish> wishes,
                                             const Controls& controls,
                                             std::span<const Command> reserved) {
    const Controls acting = controls.withMenuAccess();
    KeySet kept;
    addTo(kept, Key::Unknown);
    for (const Command command : reserved)
        for (const Key key : keysBoundTo(acting, command)) addTo(kept, key);
    KeySet taken = kept;
    for (const Command command : allCommands)
        for (const Key key : keysBoundTo(acting, command))
            if (!isMenuCommand(command)) addTo(taken, key);

    std::vector<std::vector<Key>> assigned;
    for (const KeyWish& wish : wishes) {
        std::vector<Key>& keys = assigned.emplace_back();
        if (wish.command) keys = keysBoundTo(acting, *wish.command);
        std::erase_if(keys, [&](Key key) { return isIn(kept, key); });
        if (!keys.empty() || isIn(taken, wish.key)) continue;
        keys.push_back(wish.key);
        addTo(taken, wish.key);
    }
    // Only now, so that a spare key never takes another tool's wish.
    for (std::vector<Key>& keys : assigned) {
        if (const std::optional<Key> spare = keys.empty() ? spareKey(taken) : std::nullopt) {
            keys.push_back(*spare);
            addTo(taken, *spare);
        }
    }
    return assigned;
}

} // namespace kickwell::app
