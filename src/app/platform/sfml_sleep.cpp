#include "app/platform/sfml_sleep.hpp"

#include <SFML/System/Sleep.hpp>

#include <cstdint>
#include <thread>

namespace kickwell::app {

void sleepUntil(std::chrono::steady_clock::time_point time) {
#ifdef SFML_SYSTEM_WINDOWS
    // The standard sleep lasts 15 ms or more there. SFML's asks for a timer of whole milliseconds.
    const auto left =
        std::chrono::ceil<std::chrono::milliseconds>(time - std::chrono::steady_clock::now());
    sf::sleep(sf::milliseconds(static_cast<std::int32_t>(left.count())));
#else
    std::this_thread::sleep_until(time);
#endif
}

} // namespace kickwell::app
