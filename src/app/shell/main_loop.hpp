#pragma once

#include "app/render/backdrop.hpp"
#include "app/shell/context.hpp"

namespace kickwell::app {

/// Polls input, hands it to the top scene, watches the files and paces the frames.
class MainLoop {
public:
    explicit MainLoop(Context& context) : context_(&context) {}

    /// Steps, draws and sleeps until the last scene is gone.
    void run();

    /// One poll of the input, and one update of the top scene.
    void step();

    /// Draws the scenes, if their picture may have changed. These two need a scene.
    void drawFrame();
    [[nodiscard]] Time nextStepAt() const;

    [[nodiscard]] std::int64_t framesShown() const { return framesShown_; }

private:
    void dispatchPoll();
    void dispatchInput(std::span<const WindowEvent> events);
    void attendToPads();
    void dispatch(const CommandEvent& event);
    void pointAt(const WindowEvent& event);
    bool settleScenes();
    void watchFiles();
    [[nodiscard]] bool takeFrameSlot();
    void passAmbientTime();
    void keepWindowSize();
    [[nodiscard]] std::size_t lowestShown() const;
    void draw();

    Context* context_;
    Frame frame_;
    Frame shown_;
    std::int64_t framesShown_ = 0;
    Backdrop backdrop_;
    std::string title_;
    Time sceneEnteredAt_;
    Time nextFrameAt_;
    Time nextFileCheckAt_;
    Time pointerMovedAt_;
    Time ambientStepAt_;
    std::optional<Time> resizedAt_;
    double ambientTime_ = 0;
    bool hasFocus_ = true;
    int framesOwed_ = 0;
    bool showsPointer_ = true;
    bool needsFrame_ = true;
};

} // namespace kickwell::app
