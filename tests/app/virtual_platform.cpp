#include "app/virtual_platform.hpp"

#include <utility>

namespace kickwell::test {
namespace {

class VirtualWindow final : public app::Window {
public:
    explicit VirtualWindow(VirtualPlatform& platform) : platform_(&platform) {}

    [[nodiscard]] std::span<const app::WindowEvent> poll() override {
        polled_ = std::exchange(platform_->events, {});
        return polled_;
    }

    void present(app::Frame& frame) override { std::swap(frame, platform_->frame); }
    [[nodiscard]] bool readyForFrame() const override { return true; }
    [[nodiscard]] app::Vec size() const override { return platform_->size; }
    void setTitle(std::string_view detail) override { platform_->title = detail; }

    void setFullScreen(bool fullScreen) override {
        if (std::exchange(platform_->fullScreen, fullScreen) == fullScreen) return;
        platform_->events.insert(
            platform_->events.begin(),
            {app::FocusEvent{false}, app::FocusEvent{true}, app::ResizeEvent{size()}});
    }

    void setVsync(bool vsync) override { platform_->vsync = vsync; }
    void setCursorVisible(bool visible) override { platform_->cursorVisible = visible; }
    [[nodiscard]] std::string clipboardText() const override { return platform_->clipboard; }
    void setClipboardText(std::string_view text) override { platform_->clipboard = text; }
    [[nodiscard]] std::string keyLabel(app::Key key) const override { return app::usKeyLabel(key); }
    [[nodiscard]] app::Key keyAt(app::Key place) const override { return place; }

private:
    VirtualPlatform* platform_;
    std::vector<app::WindowEvent> polled_;
};

class VirtualSound final : public app::sound::Output {
public:
    explicit VirtualSound(VirtualPlatform& platform) : platform_(&platform) {}

    void change(const std::function<void(app::sound::SoundControls&)>& edit) override {
        edit(platform_->sound);
    }

    void play(const app::Cue& cue) override {
        if (!platform_->sound.muted && platform_->sound.effectsGain > 0)
            platform_->cues.push_back(cue);
    }

    void setUrgency(float urgency) override { platform_->urgency = urgency; }

private:
    VirtualPlatform* platform_;
};

} // namespace

std::unique_ptr<app::Window> VirtualPlatform::openWindow(app::WindowOptions options) {
    events.clear();
    title.clear();
    fullScreen = options.fullScreen;
    vsync = options.vsync;
    cursorVisible = true;
    return std::make_unique<VirtualWindow>(*this);
}

std::unique_ptr<app::sound::Output> VirtualPlatform::openSound() {
    sound = {};
    cues.clear();
    return std::make_unique<VirtualSound>(*this);
}

} // namespace kickwell::test
