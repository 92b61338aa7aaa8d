#pragma once

#include "app/platform/frame.hpp"

#include <atomic>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <thread>

namespace sf {
class Window;
} // namespace sf

namespace kickwell::app {

/// Draws frames into a window, whose OpenGL context it keeps for as long as it lives. Three frames
/// go round (being filled, waiting, being drawn), and the lock is held only to swap two of them.
/// On macOS there is no second thread, and each frame is drawn as it is presented.
class RenderThread {
public:
    RenderThread(sf::Window& window, Vec pixels, bool vsync);
    ~RenderThread();
    RenderThread(const RenderThread&) = delete;
    RenderThread& operator=(const RenderThread&) = delete;

    /// Swaps `frame` with the waiting one.
    void present(Frame& frame);
    /// Draws the last frame again, for a window that is now `pixels` large or was covered.
    void redraw(Vec pixels);
    void setVsync(bool vsync) { vsync_ = vsync; }
    [[nodiscard]] bool isIdle() const { return idle_; }

private:
    class Surface;

    void draw();
    void run(sf::Window& window, Vec pixels);
    /// Sleeps until there is something to draw; false means stop.
    [[nodiscard]] bool awaitWork();

    std::mutex mutex_;
    std::condition_variable wake_;
    Frame waiting_;
    Vec pixels_;
    bool hasFrame_ = false;
    bool wantsRedraw_ = false;
    bool stopping_ = false;
    std::atomic<bool> vsync_;
    std::atomic<bool> idle_ = true;
    Frame drawn_; ///< This and its size belong to the thread that draws.
    Vec drawnPixels_;
    std::unique_ptr<Surface> onMainThread_;
    std::thread thread_;
};

} // namespace kickwell::app
