#include "app/platform/sfml_window.hpp"

#include "app/platform/sdl_pads.hpp"
#include "app/platform/sfml_events.hpp"
#include "app/platform/sfml_keyboard.hpp"
#include "app/platform/sfml_log.hpp"
#include "app/platform/sfml_render_thread.hpp"
#include "os/display.hpp"
#include "os/system.hpp"

#include <SFML/Graphics/Texture.hpp>
#include <SFML/Window/Clipboard.hpp>
#include <SFML/Window/VideoMode.hpp>
#include <SFML/Window/Window.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <optional>
#include <utility>

namespace kickwell::app {

struct Graphics {
    std::shared_ptr<void> display = os::connectToDisplay();
    sf::Texture anchor; ///< SFML keeps the driver loaded for as long as there is a texture.
};

namespace {

/// A second, and one more for each million pixels, since a large window costs more.
std::chrono::seconds backgroundRepaintInterval(Vec pixels) {
    constexpr float pixelsASecond = 1e6F;
    return std::chrono::seconds{1 + static_cast<int>(pixels.x * pixels.y / pixelsASecond)};
}

sf::Vector2u wholePixels(Vec size) { return sf::Vector2u(sf::Vector2f(size.x, size.y)); }

Vec atLeastMinimum(Vec size) {
    return {std::max(size.x, minimumWindowSize.x), std::max(size.y, minimumWindowSize.y)};
}

/// As much of `wanted` as fits. Without one, 16:10 over at most three quarters of the desktop.
Vec sizeForDesktop(Vec wanted) {
    const sf::VideoMode mode = sf::VideoMode::getDesktopMode();
#if SFML_VERSION_MAJOR >= 3
    const sf::Vector2f desktop(mode.size);
#else
    const sf::Vector2f desktop(sf::Vector2u(mode.width, mode.height));
#endif
    if (wanted.x > 0 && wanted.y > 0)
        return {std::min(wanted.x, desktop.x), std::min(wanted.y, desktop.y)};
    const float unit = std::floor(std::min(desktop.x / 16, desktop.y / 10) * 0.75F);
    return {16 * unit, 10 * unit};
}

void createSfmlWindow(sf::Window& window, Vec size, bool fullScreen) {
    // The first title is also the window's class, by which a desktop finds its launcher.
    const sf::String title = "Kickwell";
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

class SfmlWindow final : public Window {
public:
    SfmlWindow(std::shared_ptr<Graphics> graphics, WindowOptions options)
        : graphics_(std::move(graphics)), options_(std::move(options)),
          windowedSize_(atLeastMinimum(sizeForDesktop(options_.size))) {
        open();
    }

    [[nodiscard]] std::span<const WindowEvent> poll() override {
        events_.clear();
        keyboard_.poll(events_);
        pollWindowEvents(window_, events_);
        hasSeenKey_ |= std::ranges::any_of(events_, [](const WindowEvent& event) {
            return std::holds_alternative<KeyEvent>(event);
        });
        if (!hasSeenKey_) keepLastFocusEvent(events_);
        // The old window took the releases of any held keys with it.
        if (std::exchange(recreated_, false))
            events_.insert(events_.begin(),
                           {FocusEvent{false}, FocusEvent{true}, ResizeEvent{pixels_}});
        for (WindowEvent& event : events_) adopt(event);
        pollPads();

        if (repaintAt_ && Clock::now() >= *repaintAt_) repaint();
        if (growAt_ && Clock::now() >= *growAt_) {
            growAt_.reset();
            window_.setSize(wholePixels(windowedSize_));
        }
        return events_;
    }

    void present(Frame& frame) override {
        renderer_->present(frame);
        hasPresented_ = true;
    }

    [[nodiscard]] bool readyForFrame() const override { return renderer_->isIdle(); }
    [[nodiscard]] Vec size() const override { return toLayout(pixels_); }

    void setTitle(std::string_view detail) override {
        title_ = detail.empty() ? "Kickwell"
                                : fmt::format("Kickwell - {screen}", fmt::arg("screen", detail));
        showTitle();
    }

    void setFullScreen(bool fullScreen) override {
        if (std::exchange(options_.fullScreen, fullScreen) == fullScreen) return;
        open();
        recreated_ = true;
    }

    void setVsync(bool vsync) override {
        options_.vsync = vsync;
        renderer_->setVsync(vsync);
    }

    void setCursorVisible(bool visible) override {
        if (std::exchange(cursorVisible_, visible) != visible)
            window_.setMouseCursorVisible(visible);
    }

    [[nodiscard]] std::string clipboardText() const override {
        const auto bytes = sf::Clipboard::getString().toUtf8();
        return {bytes.begin(), bytes.end()};
    }

    void setClipboardText(std::string_view text) override {
        sf::Clipboard::setString(sf::String::fromUtf8(text.begin(), text.end()));
    }

    [[nodiscard]] std::string keyLabel(Key key) const override { return keyboard_.label(key); }
    [[nodiscard]] Key keyAt(Key place) const override { return keyboard_.keyAt(place); }

private:
    using Clock = std::chrono::steady_clock;

    void showTitle() { window_.setTitle(sf::String::fromUtf8(title_.begin(), title_.end())); }

    /// The system counts keys and the mouse as activity, but not pads.
    void pollPads() {
        // Looking for pads takes a while, and the first picture must not wait for it.
        if (!pads_ && hasPresented_ && renderer_->isIdle()) pads_.emplace(options_.padMappings);
        const std::size_t before = events_.size();
        if (pads_) pads_->poll(events_);
        if (events_.size() == before || Clock::now() < awakeUntil_) return;
        os::postponeScreensaver(graphics_->display.get());
        awakeUntil_ = Clock::now() + std::chrono::seconds(20);
    }

    void open() {
        renderer_.reset();
        createSfmlWindow(window_, windowedSize_, options_.fullScreen);
        showTitle();
        setSfmlIcon(window_, options_.icon);
        window_.setKeyRepeatEnabled(false);
        keyboard_.watch(window_);
        window_.setMouseCursorVisible(cursorVisible_);
        pixels_ = {static_cast<float>(window_.getSize().x),
                   static_cast<float>(window_.getSize().y)};
        growAt_.reset();
        renderer_ = std::make_unique<RenderThread>(window_, pixels_, options_.vsync);
    }

    [[nodiscard]] Vec toLayout(Vec point) const {
        const float scale =
            std::max({1.0F, minimumWindowSize.x / pixels_.x, minimumWindowSize.y / pixels_.y});
        return {std::round(point.x * scale), std::round(point.y * scale)};
    }

    void resized(Vec newSize) {
        pixels_ = {std::max(newSize.x, 1.0F), std::max(newSize.y, 1.0F)};
        renderer_->redraw(pixels_);
        if (options_.fullScreen) return;
        windowedSize_ = atLeastMinimum(pixels_);
        // SFML 2 has no minimum size. Growing back at once would fight a drag that is under way.
        growAt_.reset();
        if (pixels_ != windowedSize_) growAt_ = Clock::now() + std::chrono::milliseconds(400);
    }

    /// Takes note of an event, and turns its pixels into the units of the layout.
    void adopt(WindowEvent& event) {
        if (auto* resize = std::get_if<ResizeEvent>(&event)) {
            resized(resize->size);
            resize->size = toLayout(pixels_);
        } else if (auto* move = std::get_if<MouseMoveEvent>(&event)) {
            move->position = toLayout(move->position);
        } else if (auto* click = std::get_if<MouseButtonEvent>(&event)) {
            click->position = toLayout(click->position);
        } else if (auto* wheel = std::get_if<MouseWheelEvent>(&event)) {
            wheel->position = toLayout(wheel->position);
        } else if (const auto* focus = std::get_if<FocusEvent>(&event)) {
            repaint();
            if (focus->focused) repaintAt_.reset();
        }
    }

    /// SFML does not tell when a window is uncovered, and without a compositor that leaves a hole.
    /// So it is repainted when the focus changes, and now and then while it is in the background.
    void repaint() {
        renderer_->redraw(pixels_);
        repaintAt_ = Clock::now() + backgroundRepaintInterval(pixels_);
    }

    std::shared_ptr<Graphics> graphics_;
    WindowOptions options_;
    Vec windowedSize_;
    std::string title_ = "Kickwell";
    bool cursorVisible_ = true;
    bool hasSeenKey_ = false; ///< From then on, any loss of focus may hide a release.
    bool hasPresented_ = false;
    bool recreated_ = false;
    Vec pixels_;
    std::optional<Clock::time_point> growAt_;
    std::optional<Clock::time_point> repaintAt_ = Clock::now(); ///< Unless it has the focus.
    Clock::time_point awakeUntil_;
    std::vector<WindowEvent> events_;
    std::optional<Pads> pads_;
    Keyboard keyboard_;
    sf::Window window_;
    std::unique_ptr<RenderThread> renderer_; ///< After the window, so that it stops first.
};

} // namespace

std::future<std::shared_ptr<Graphics>> loadGraphics() {
    silenceSfml();
    // Elsewhere, the driver's hidden window belongs to the thread that made it.
    const auto policy = os::systemName() == "linux" ? std::launch::async : std::launch::deferred;
    return std::async(policy, [] { return std::make_shared<Graphics>(); });
}

std::unique_ptr<Window> openSfmlWindow(std::shared_ptr<Graphics> graphics, WindowOptions options) {
    return std::make_unique<SfmlWindow>(std::move(graphics), std::move(options));
}

} // namespace kickwell::app
