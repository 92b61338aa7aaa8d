#include "app/desktop.hpp"

#include "app/application.hpp"
#include "app/audio/playback.hpp"
#include "app/platform/sfml_sleep.hpp"
#include "app/platform/sfml_window.hpp"
#include "app/shell/main_loop.hpp"

#include <random>
#include <utility>

namespace kickwell::app {

Time Desktop::now() const { return Time::clock::now(); }

void Desktop::sleepUntil(Time time) { app::sleepUntil(time); }

std::uint64_t Desktop::randomSeed() { return std::random_device{}(); }

std::unique_ptr<Window> Desktop::openWindow(WindowOptions options) {
    return openSfmlWindow(std::move(options));
}

std::unique_ptr<sound::Output> Desktop::openSound() {
    return std::make_unique<sound::Playback>(SoundDevice::open);
}

void run(const Launch& launch) {
    Desktop desktop;
    Context context{desktop, launch.rules, launch.mode};
    openFirstScenes(context, launch);
    MainLoop{context}.run();
}

} // namespace kickwell::app
