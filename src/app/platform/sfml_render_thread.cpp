#include "app/platform/sfml_render_thread.hpp"

#include "app/platform/sfml_frame_painter.hpp"
#include "os/system.hpp"

#include <SFML/Window/Window.hpp>

#include <optional>
#include <utility>

namespace kickwell::app {

/// Holds a window's context on the thread that made this.
class RenderThread::Surface {
public:
    Surface(sf::Window& window, Vec pixels)
        : window_(window), painter_(std::in_place, window), isActive_(painter_->setActive(true)) {
        if (isActive_) painter_->warmUp(pixels);
    }

    ~Surface() {
        painter_.reset(); // Its textures must be freed in this context.
        static_cast<void>(window_.setActive(false));
    }

    Surface(const Surface&) = delete;
    Surface& operator=(const Surface&) = delete;

    void show(const Frame& frame, Vec pixels, bool vsync) {
        if (!isActive_ || frame.size.x <= 0 || frame.size.y <= 0) return;
        if (std::exchange(vsync_, vsync) != vsync) window_.setVerticalSyncEnabled(vsync);
        painter_->paint(frame, pixels);
        window_.display();
    }

private:
    sf::Window& window_;
    std::optional<FramePainter> painter_;
    bool isActive_;
    std::optional<bool> vsync_;
};

RenderThread::RenderThread(sf::Window& window, Vec pixels, bool vsync)
    : pixels_(pixels), vsync_(vsync) {
    // There, drawing from a second thread races the system when the window is moved or resized.
    if (os::systemName() == "macos") {
        onMainThread_ = std::make_unique<Surface>(window, pixels);
        return;
    }
    // A context can be current on one thread only.
    static_cast<void>(window.setActive(false));
    thread_ = std::thread([this, &window, pixels] { run(window, pixels); });
}

RenderThread::~RenderThread() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    wake_.notify_one();
    if (thread_.joinable()) thread_.join();
}

void RenderThread::present(Frame& frame) {
    {
        const std::scoped_lock lock(mutex_);
        std::swap(frame, waiting_);
        hasFrame_ = true;
        idle_ = false;
    }
    draw();
}

void RenderThread::redraw(Vec pixels) {
    {
        const std::scoped_lock lock(mutex_);
        pixels_ = pixels;
        wantsRedraw_ = true;
    }
    draw();
}

void RenderThread::draw() {
    wake_.notify_one();
    if (!onMainThread_ || !awaitWork()) return;
    onMainThread_->show(drawn_, drawnPixels_, vsync_);
    idle_ = true;
}

bool RenderThread::awaitWork() {
    std::unique_lock lock(mutex_);
    idle_ = !hasFrame_;
    wake_.wait(lock, [this] { return hasFrame_ || wantsRedraw_ || stopping_; });
    if (std::exchange(hasFrame_, false)) std::swap(drawn_, waiting_);
    wantsRedraw_ = false;
    drawnPixels_ = pixels_;
    return !stopping_;
}

void RenderThread::run(sf::Window& window, Vec pixels) {
    Surface surface(window, pixels);
    while (awaitWork()) surface.show(drawn_, drawnPixels_, vsync_);
}

} // namespace kickwell::app
