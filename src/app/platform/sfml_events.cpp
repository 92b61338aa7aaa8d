#include "app/platform/sfml_events.hpp"

#include "app/platform/sfml_keys.hpp"

#include <SFML/System/Utf.hpp>
#include <SFML/Window/Event.hpp>
#include <SFML/Window/Window.hpp>

#include <iterator>
#include <optional>

namespace kickwell::app {
namespace {

using MaybeEvent = std::optional<WindowEvent>;

template <typename Pair>
Vec vecOf(const Pair& pair) {
    return {static_cast<float>(pair.x), static_cast<float>(pair.y)};
}

template <typename SfmlKeyEvent>
MaybeEvent keyEventOf(const SfmlKeyEvent& event, bool down) {
    const Key symbol = keyOfCode(static_cast<int>(event.code));
#if SFML_VERSION_MAJOR >= 3 || SFML_VERSION_MINOR >= 6
    const Key place = keyOfScancode(static_cast<int>(event.scancode));
#else
    const Key place = symbol;
#endif
    const Key key = place == Key::Unknown ? symbol : place;
    if (key == Key::Unknown) return std::nullopt;
    return KeyEvent{key, down, {event.shift, event.control, event.alt, event.system}, symbol};
}

MaybeEvent textEventOf(char32_t character) {
    if (character < U' ' || (character >= 0x7f && character < 0xa0)) return std::nullopt;
    TextEvent event;
    sf::Utf8::encode(character, std::back_inserter(event.text));
    return event;
}

MaybeEvent buttonEventOf(sf::Mouse::Button button, bool down, Vec position) {
    switch (button) {
    case sf::Mouse::Button::Left: return MouseButtonEvent{MouseButton::Left, down, position};
    case sf::Mouse::Button::Right: return MouseButtonEvent{MouseButton::Right, down, position};
    case sf::Mouse::Button::Middle: return MouseButtonEvent{MouseButton::Middle, down, position};
    default: return std::nullopt;
    }
}

#if SFML_VERSION_MAJOR >= 3

MaybeEvent translateEvent(const sf::Event& event) {
    using Event = sf::Event;
    if (const auto* key = event.getIf<Event::KeyPressed>()) return keyEventOf(*key, true);
    if (const auto* key = event.getIf<Event::KeyReleased>()) return keyEventOf(*key, false);
    if (const auto* text = event.getIf<Event::TextEntered>()) return textEventOf(text->unicode);
    if (const auto* move = event.getIf<Event::MouseMoved>())
        return MouseMoveEvent{vecOf(move->position)};
    if (const auto* click = event.getIf<Event::MouseButtonPressed>())
        return buttonEventOf(click->button, true, vecOf(click->position));
    if (const auto* click = event.getIf<Event::MouseButtonReleased>())
        return buttonEventOf(click->button, false, vecOf(click->position));
    if (const auto* scroll = event.getIf<Event::MouseWheelScrolled>()) {
        if (scroll->wheel != sf::Mouse::Wheel::Vertical) return std::nullopt;
        return MouseWheelEvent{scroll->delta, vecOf(scroll->position)};
    }
    if (const auto* resize = event.getIf<Event::Resized>()) return ResizeEvent{vecOf(resize->size)};
    if (event.is<Event::FocusGained>()) return FocusEvent{true};
    if (event.is<Event::FocusLost>()) return FocusEvent{false};
    if (event.is<Event::Closed>()) return CloseEvent{};
    return std::nullopt;
}

std::optional<sf::Event> nextSfmlEvent(sf::Window& window) { return window.pollEvent(); }

#else

MaybeEvent translateEvent(const sf::Event& event) {
    switch (event.type) {
    case sf::Event::KeyPressed: return keyEventOf(event.key, true);
    case sf::Event::KeyReleased: return keyEventOf(event.key, false);
    case sf::Event::TextEntered: return textEventOf(event.text.unicode);
    case sf::Event::MouseMoved: return MouseMoveEvent{vecOf(event.mouseMove)};
    case sf::Event::MouseButtonPressed:
        return buttonEventOf(event.mouseButton.button, true, vecOf(event.mouseButton));
    case sf::Event::MouseButtonReleased:
        return buttonEventOf(event.mouseButton.button, false, vecOf(event.mouseButton));
    case sf::Event::MouseWheelScrolled:
        if (event.mouseWheelScroll.wheel != sf::Mouse::VerticalWheel) return std::nullopt;
        return MouseWheelEvent{event.mouseWheelScroll.delta, vecOf(event.mouseWheelScroll)};
    case sf::Event::Resized:
        return ResizeEvent{vecOf(sf::Vector2u(event.size.width, event.size.height))};
    case sf::Event::GainedFocus: return FocusEvent{true};
    case sf::Event::LostFocus: return FocusEvent{false};
    case sf::Event::Closed: return CloseEvent{};
    default: return std::nullopt;
    }
}

std::optional<sf::Event> nextSfmlEvent(sf::Window& window) {
    sf::Event event{};
    if (!window.pollEvent(event)) return std::nullopt;
    return event;
}

#endif

} // namespace

void pollWindowEvents(sf::Window& window, std::vector<WindowEvent>& events) {
    while (const auto event = nextSfmlEvent(window))
        if (MaybeEvent ours = translateEvent(*event)) events.push_back(std::move(*ours));
}

} // namespace kickwell::app
