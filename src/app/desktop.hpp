#pragma once

#include "app/platform/sfml_window.hpp"
#include "app/shell/network.hpp"
#include "app/shell/platform.hpp"

namespace kickwell::app {

/// The real clock, window, sound device and network.
class Desktop final : public Platform, public Network {
public:
    [[nodiscard]] Time now() const override;
    [[nodiscard]] Date date() const override;
    void sleepUntil(Time time) override;
    [[nodiscard]] std::uint64_t randomSeed() override;
    [[nodiscard]] std::unique_ptr<Window> openWindow(WindowOptions options) override;
    [[nodiscard]] std::unique_ptr<sound::Output> openSound() override;

    [[nodiscard]] net::Dialer dialerFor(const net::Address& address) override;
    [[nodiscard]] std::variant<std::unique_ptr<net::Host>, net::Failure>
    startHost(net::HostOptions options) override;
    [[nodiscard]] Search searchLan() override;

private:
    std::shared_future<std::shared_ptr<Graphics>> graphics_ = loadGraphics();
};

} // namespace kickwell::app
