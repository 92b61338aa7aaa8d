#include "app/platform/window.hpp"

#include "app/platform/render_thread.hpp"
#include "app/platform/sfml_events.hpp"
#include "app/platform/sfml_log.hpp"
#include "os/display.hpp"

#include <SFML/Window/Clipboard.hpp>
#include <SFML/Window/VideoMode.hpp>
#include <SFML/Window/Window.hpp>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <stdexcept>
#include <utility>

namespace kickwell::app {
namespace {

constexpr std::chrono::seconds backgroundRepaintInterval{1};

sf::Vector2u wholePixels(Vec size) { return sf::Vector2u(sf::Vector2f(size.x, size.y)); }

Vec atLeastMinimum(Vec size) {
    return {std::max(size.x, minimumWindowSize.x), std::max(size.y, minimumWindowSize.y)};
}

/// 16:10, over at most three quarters of the desktop either way.
Vec sizeForDesktop() {
    const sf::VideoMode mode = sf::VideoMode::getDesktopMode();
#if SFML_VERSION_MAJOR >= 3
    const sf::Vector2f desktop(mode.size);
#else
    const sf::Vector2f desktop(sf::Vector2u(mode.width, mode.height));
#endif
    const float unit = std::floor(std::min(desktop.x / 16, desktop.y / 10) * 0.75F);
    return {16 * unit, 10 * unit};
}

void createSfmlWindow(sf::Window& window, const std::string& utf8Title, Vec size, bool fullScreen) {
    const sf::String title = sf::String::fromUtf8(utf8Title.begin(), utf8Title.end());
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    const sf::Vector2u pixels = wholePixels(size);
    // Given a desktop mode that it does not list, SFML changes the resolution or crashes.
    if (fullScreen && !desktop.isValid()) {
        window.create(desktop, title, sf::Style::None);
        window.setPosition({0, 0});
        return;
    }
#if SFML_VERSION_MAJOR >= 3
    window.create(fullScreen ? desktop : sf::VideoMode(pixels), title,
                  fullScreen ? sf::State::Fullscreen : sf::State::Windowed);
    if (!fullScreen) window.setMinimumSize(wholePixels(minimumWindowSize));
#else
    window.create(fullScreen ? desktop : sf::VideoMode(pixels.x, pixels.y), title,
                  fullScreen ? sf::Style::Fullscreen : sf::Style::Default);
#endif
}

void setSfmlIcon(sf::Window& window, const Image& icon) {
    if (icon.rgba.empty()) return;
    const sf::Vector2u size(sf::Vector2i(icon.width, icon.height));
#if SFML_VERSION_MAJOR >= 3
    window.setIcon(size, icon.rgba.data());
#else
    window.setIcon(size.x, size.y, icon.rgba.data());
#endif
}

/// A window that opens under the pointer may lose the focus on its way to gaining it, and that must
/// not pause a game that has just begun.
void keepLastFocusEvent(std::vector<WindowEvent>& events) {
    const auto isFocus = [](const WindowEvent& event) {
        return std::holds_alternative<FocusEvent>(event);
    };
    while (std::ranges::count_if(events, isFocus) > 1)
        events.erase(std::ranges::find_if(events, isFocus));
}

} // namespace

/// The state behind `Window`, kept here so that its header needs no SFML.
struct Window::Native {
    using Clock = std::chrono::steady_clock;

    WindowOptions options; ///< Its size is that of the window when not full screen.
    std::string title = "Kickwell";
    bool cursorVisible = true;
    bool justOpened = true;
    bool recreated = false;
    Vec pixels;
    std::optional<Clock::time_point> growAt;
    std::optional<Clock::time_point> repaintAt = Clock::now(); ///< Unless it has the focus.
    std::vector<WindowEvent> events;
    PadWatcher pads;
    sf::Window window;
    std::unique_ptr<RenderThread> renderer; ///< After the window, so that it stops first.

    void open() {
        renderer.reset();
        createSfmlWindow(window, title, options.size, options.fullScreen);
        setSfmlIcon(window, options.icon);
        window.setKeyRepeatEnabled(false);
        window.setMouseCursorVisible(cursorVisible);
        pixels = {static_cast<float>(window.getSize().x), static_cast<float>(window.getSize().y)};
        growAt.reset();
        renderer = std::make_unique<RenderThread>(window, pixels, options.vsync);
    }

    [[nodiscard]] Vec toLayout(Vec point) const {
        const float scale =
            std::max({1.0F, minimumWindowSize.x / pixels.x, minimumWindowSize.y / pixels.y});
        return {std::round(point.x * scale), std::round(point.y * scale)};
    }

    void resized(Vec size) {
        pixels = {std::max(size.x, 1.0F), std::max(size.y, 1.0F)};
        renderer->redraw(pixels);
        if (options.fullScreen) return;
        options.size = atLeastMinimum(pixels);
        // SFML 2 has no minimum size. Growing back at once would fight a drag that is under way.
        growAt.reset();
        if (pixels.x < options.size.x || pixels.y < options.size.y)
            growAt = Clock::now() + std::chrono::milliseconds(400);
    }

    /// Takes note of an event, and turns its pixels into the units of the layout.
    void adopt(WindowEvent& event) {
        if (auto* resize = std::get_if<ResizeEvent>(&event)) {
            resized(resize->size);
            resize->size = toLayout(pixels);
        } else if (auto* move = std::get_if<MouseMoveEvent>(&event)) {
            move->position = toLayout(move->position);
        } else if (auto* click = std::get_if<MouseButtonEvent>(&event)) {
            click->position = toLayout(click->position);
        } else if (auto* wheel = std::get_if<MouseWheelEvent>(&event)) {
            wheel->position = toLayout(wheel->position);
        } else if (const auto* focus = std::get_if<FocusEvent>(&event)) {
            repaint();
            if (focus->focused) repaintAt.reset();
        }
    }

    /// SFML does not tell when a window is uncovered, and without a compositor that leaves a hole.
    /// So it is repainted when the focus changes, and now and then while it is in the background.
    void repaint() {
        renderer->redraw(pixels);
        repaintAt = Clock::now() + backgroundRepaintInterval;
    }
};

Window::Window(WindowOptions options) {
    if (const auto problem = os::displayProblem()) throw std::runtime_error(*problem);
    silenceSfml();
    native_ = std::make_unique<Native>();
    options.size = atLeastMinimum(options.size.x > 0 ? options.size : sizeForDesktop());
    native_->options = std::move(options);
    native_->open();
}

Window::~Window() = default;

std::span<const WindowEvent> Window::poll() {
    Native& native = *native_;
    native.events.clear();
    pollWindowEvents(native.window, native.events);
    if (std::exchange(native.justOpened, false)) keepLastFocusEvent(native.events);
    // The old window took the releases of any held keys with it.
    if (std::exchange(native.recreated, false))
        native.events.insert(native.events.begin(),
                             {FocusEvent{false}, FocusEvent{true}, ResizeEvent{native.pixels}});
    for (WindowEvent& event : native.events) native.adopt(event);
    native.pads.poll(native.events);

    if (native.repaintAt && Native::Clock::now() >= *native.repaintAt) native.repaint();
    if (native.growAt && Native::Clock::now() >= *native.growAt) {
        native.growAt.reset();
        native.window.setSize(wholePixels(native.options.size));
    }
    return native.events;
}

void Window::present(Frame& frame) {
    native_->renderer->present(frame);
    frame.vertices.clear();
    frame.batches.clear();
}

bool Window::readyForFrame() const { return native_->renderer->isIdle(); }

Vec Window::size() const { return native_->toLayout(native_->pixels); }

void Window::setTitle(std::string_view detail) {
    std::string& title = native_->title;
    title = detail.empty() ? "Kickwell" : "Kickwell - " + std::string(detail);
    native_->window.setTitle(sf::String::fromUtf8(title.begin(), title.end()));
}

void Window::setFullScreen(bool fullScreen) {
    if (std::exchange(native_->options.fullScreen, fullScreen) == fullScreen) return;
    native_->open();
    native_->recreated = true;
}

void Window::setVsync(bool vsync) {
    native_->options.vsync = vsync;
    native_->renderer->setVsync(vsync);
}

void Window::setCursorVisible(bool visible) {
    if (std::exchange(native_->cursorVisible, visible) != visible)
        native_->window.setMouseCursorVisible(visible);
}

std::string clipboardText() {
    const auto bytes = sf::Clipboard::getString().toUtf8();
    return {bytes.begin(), bytes.end()};
}

void setClipboardText(std::string_view text) {
    sf::Clipboard::setString(sf::String::fromUtf8(text.begin(), text.end()));
}

} // namespace kickwell::app
