#include "app/platform/sfml_log.hpp"

#include <SFML/System/Err.hpp>

#include <cstdlib>
#include <mutex>
#include <ostream>

namespace kickwell::app {

void silenceSfml() {
    static std::once_flag once;
    std::call_once(once, [] {
        if (std::getenv("KICKWELL_SFML_LOG") == nullptr) sf::err().rdbuf(nullptr);
    });
}

} // namespace kickwell::app
