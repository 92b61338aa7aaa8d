#pragma once

#include "app/shell/platform.hpp"

#include <string>
#include <vector>

namespace kickwell::test {

/// A machine that is only data. Its time passes when the game sleeps, and its seeds count up.
class VirtualPlatform final : public app::Platform {
public:
    app::Time time = app::Time{} + std::chrono::hours{1};
    Date dateAtTimeZero = std::chrono::sys_days{std::chrono::year{2026} / 3 / 1};
    std::uint64_t nextSeed = 1;

    std::vector<app::WindowEvent> events; ///< For the next poll.
    app::Vec size{1280, 800};
    std::string title;
    std::string clipboard;
    bool fullScreen = false;
    bool vsync = true;
    bool cursorVisible = true;
    app::Frame frame; ///< The last that was presented.

    app::sound::SoundControls sound;
    std::vector<app::Cue> cues; ///< Those that were heard, oldest first.
    float urgency = 0;

    [[nodiscard]] app::Time now() const override { return time; }
    [[nodiscard]] Date date() const override {
        return dateAtTimeZero + std::chrono::floor<std::chrono::seconds>(time.time_since_epoch());
    }
    void sleepUntil(app::Time wakeAt) override { time = wakeAt; }
    [[nodiscard]] std::uint64_t randomSeed() override { return nextSeed++; }
    [[nodiscard]] std::unique_ptr<app::Window> openWindow(app::WindowOptions options) override;
    [[nodiscard]] std::unique_ptr<app::sound::Output> openSound() override;
};

} // namespace kickwell::test
