#include "app/desktop.hpp"

#include "app/application.hpp"
#include "app/audio/playback.hpp"
#include "app/platform/sfml_sleep.hpp"
#include "app/shell/main_loop.hpp"

#include <random>
#include <utility>

namespace kickwell::app {

Time Desktop::now() const { return Time::clock::now(); }

Date Desktop::date() const { return currentDate(); }

void Desktop::sleepUntil(Time time) { app::sleepUntil(time); }

std::uint64_t Desktop::randomSeed() { return std::random_device{}(); }

std::unique_ptr<Window> Desktop::openWindow(WindowOptions options) {
    return openSfmlWindow(graphics_.get(), std::move(options));
}

std::unique_ptr<sound::Output> Desktop::openSound() {
    return std::make_unique<sound::Playback>(SoundDevice::open);
}

net::Dialer Desktop::dialerFor(const net::Address& address) { return net::dialerFor(address); }

std::variant<std::unique_ptr<net::Host>, net::Failure>
Desktop::startHost(net::HostOptions options) {
    return net::startHost(std::move(options));
}

Network::Search Desktop::searchLan() {
    return [search = std::make_shared<net::LanSearch>()](Time time) {
        search->update(time);
        return search->rooms();
    };
}

void run(const Launch& launch) {
    Desktop desktop;
    Context context{desktop, launch.rules, launch.mode};
    openFirstScenes(context, launch);
    MainLoop{context}.run();
}

} // namespace kickwell::app
