#pragma once

#include "app/shell/platform.hpp"

namespace kickwell::app {

/// The real clock, window and sound device.
class Desktop final : public Platform {
public:
    [[nodiscard]] Time now() const override;
    void sleepUntil(Time time) override;
    [[nodiscard]] std::uint64_t randomSeed() override;
    [[nodiscard]] std::unique_ptr<Window> openWindow(WindowOptions options) override;
    [[nodiscard]] std::unique_ptr<sound::Output> openSound() override;
};

} // namespace kickwell::app
