#pragma once

#include "app/platform/key.hpp"

#include <vector>

namespace kickwell::app {

/// One key of the block on which layouts differ.
struct KeyCap {
    Key place = Key::Unknown;
    std::u32string characters; ///< What it types, unshifted first; a dead key types nothing.
};

/// SFML 2.5 names a key after the first of its characters that a US keyboard has unshifted, and
/// drops a key that has none. This gives those keys the names that are left over, so that every
/// name is on some key under any layout.
class KeyboardLayout {
public:
    struct NamedKey {
        Key place = Key::Unknown;
        Key name = Key::Unknown;
        char32_t printed = 0;   ///< 0 where the name says it.
        bool isDropped = false; ///< By SFML.
    };

    KeyboardLayout() = default;
    /// `caps` are in reading order.
    explicit KeyboardLayout(const std::vector<KeyCap>& caps);

    /// Each is null for a key outside the block.
    [[nodiscard]] const NamedKey* at(Key place) const;
    [[nodiscard]] const NamedKey* called(Key name) const;

private:
    std::vector<NamedKey> keys_;
};

} // namespace kickwell::app
