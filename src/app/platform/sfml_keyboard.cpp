#include "app/platform/sfml_keyboard.hpp"

#ifdef KICKWELL_KEYS_FROM_X11

#include "app/platform/keyboard_layout.hpp"

#include <SFML/Window/Window.hpp>
#include <utf8.h>
#include <xcb/xcb.h>
#include <xkbcommon/xkbcommon.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <optional>
#include <set>
#include <span>

namespace kickwell::app {
namespace {

template <typename Reply>
using XcbReply = std::unique_ptr<Reply, decltype(&std::free)>;

constexpr xcb_keycode_t firstBlockCode = 10;
constexpr std::uint8_t blockCodeCount = 85;

/// The places on which layouts differ, by X11's key code.
const std::map<int, Key>& placesByCode() {
    static const std::map<int, Key> places = [] {
        std::map<int, Key> all{{94, Key::ExtraBackslash}};
        const auto addRow = [&all](int code, std::string_view row) {
            for (const char character : row)
                all[code++] = usKeyOf(static_cast<char32_t>(character));
        };
        addRow(10, "1234567890-=");
        addRow(24, "qwertyuiop[]");
        addRow(38, "asdfghjkl;'`");
        addRow(51, "\\zxcvbnm,./");
        return all;
    }();
    return places;
}

KeyboardLayout readLayout(xcb_connection_t* connection) {
    const XcbReply<xcb_get_keyboard_mapping_reply_t> reply{
        xcb_get_keyboard_mapping_reply(
            connection, xcb_get_keyboard_mapping(connection, firstBlockCode, blockCodeCount),
            nullptr),
        std::free};
    if (!reply) return {};
    const std::size_t perKey = reply->keysyms_per_keycode;
    const std::span symbols{xcb_get_keyboard_mapping_keysyms(reply.get()), perKey * blockCodeCount};
    constexpr std::size_t triedBySfml = 4;
    std::vector<KeyCap> caps;
    for (const auto& [code, place] : placesByCode()) {
        KeyCap& cap = caps.emplace_back(KeyCap{place});
        const auto first = static_cast<std::size_t>(code - firstBlockCode) * perKey;
        for (const xcb_keysym_t symbol : symbols.subspan(first, std::min(perKey, triedBySfml)))
            if (const char32_t character = xkb_keysym_to_utf32(symbol); character != 0)
                cap.characters += character;
    }
    return KeyboardLayout{caps};
}

Modifiers modifiersOf(unsigned state) {
    return {(state & XCB_MOD_MASK_SHIFT) != 0, (state & XCB_MOD_MASK_CONTROL) != 0,
            (state & XCB_MOD_MASK_1) != 0, (state & XCB_MOD_MASK_4) != 0};
}

} // namespace

/// A connection of its own, on which the server sends a copy of the window's key events.
struct Keyboard::Native {
    std::unique_ptr<xcb_connection_t, decltype(&xcb_disconnect)> connection{
        xcb_connect(nullptr, nullptr), xcb_disconnect};
    KeyboardLayout layout = readLayout(connection.get());
    std::set<Key> down;
    std::optional<xcb_key_release_event_t>
        release; ///< Held back until it is known to be no repeat.

    void report(const xcb_key_press_event_t& event, bool isDown, std::vector<WindowEvent>& events) {
        const auto place = placesByCode().find(event.detail);
        const auto* key = place == placesByCode().end() ? nullptr : layout.at(place->second);
        if (key == nullptr || !key->isDropped || key->name == Key::Unknown) return;
        const bool isNews = isDown ? down.insert(key->name).second : down.erase(key->name) > 0;
        if (isNews)
            events.emplace_back(KeyEvent{key->name, isDown, modifiersOf(event.state), key->name});
    }

    void flushRelease(std::vector<WindowEvent>& events) {
        if (release) report(*release, false, events);
        release.reset();
    }

    void releaseAll(std::vector<WindowEvent>& events) {
        for (const Key key : down) events.emplace_back(KeyEvent{key, false, {}, key});
        down.clear();
    }

    void handle(const xcb_generic_event_t& event, std::vector<WindowEvent>& events) {
        const unsigned type = event.response_type & 0x7fU;
        const auto& key = reinterpret_cast<const xcb_key_press_event_t&>(event);
        // X11 repeats a key by a release and a press at the same moment. To a client that does not
        // own the window, it sends a first press in that form too.
        if (type == XCB_KEY_PRESS && release && release->detail == key.detail &&
            release->time == key.time)
            release.reset();
        flushRelease(events);
        if (type == XCB_KEY_PRESS) report(key, true, events);
        if (type == XCB_KEY_RELEASE) release = key;
        if (type == XCB_FOCUS_OUT || type == XCB_MAPPING_NOTIFY) releaseAll(events);
        if (type == XCB_MAPPING_NOTIFY) layout = readLayout(connection.get());
    }
};

Keyboard::Keyboard() : native_(std::make_unique<Native>()) {}

Keyboard::~Keyboard() = default;

void Keyboard::watch(const sf::Window& window) {
    const std::uint32_t wanted =
        XCB_EVENT_MASK_KEY_PRESS | XCB_EVENT_MASK_KEY_RELEASE | XCB_EVENT_MASK_FOCUS_CHANGE;
    xcb_change_window_attributes(native_->connection.get(),
                                 static_cast<xcb_window_t>(window.getSystemHandle()),
                                 XCB_CW_EVENT_MASK, &wanted);
    xcb_flush(native_->connection.get());
    native_->down.clear();
}

void Keyboard::poll(std::vector<WindowEvent>& events) {
    while (const XcbReply<xcb_generic_event_t> event{xcb_poll_for_event(native_->connection.get()),
                                                     std::free})
        native_->handle(*event, events);
    native_->flushRelease(events);
}

std::string Keyboard::label(Key key) const {
    const KeyboardLayout::NamedKey* named = native_->layout.called(key);
    if (named == nullptr || named->printed == 0) return usKeyLabel(key);
    return utf8::utf32to8(std::u32string{keycapCapital(named->printed)});
}

Key Keyboard::keyAt(Key place) const {
    const KeyboardLayout::NamedKey* named = native_->layout.at(place);
    return named == nullptr || named->name == Key::Unknown ? place : named->name;
}

} // namespace kickwell::app

#else

#include "app/platform/sfml_keys.hpp"

namespace kickwell::app {

struct Keyboard::Native {};

Keyboard::Keyboard() = default;
Keyboard::~Keyboard() = default;

// NOLINTBEGIN(readability-convert-member-functions-to-static): the X11 ones have state
void Keyboard::watch(const sf::Window& /*window*/) {}
void Keyboard::poll(std::vector<WindowEvent>& /*events*/) {}
std::string Keyboard::label(Key key) const { return layoutKeyLabel(key); }
Key Keyboard::keyAt(Key place) const { return place; }
// NOLINTEND(readability-convert-member-functions-to-static)

} // namespace kickwell::app

#endif
