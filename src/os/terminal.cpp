#include "os/terminal.hpp"

#include <csignal>

namespace kickwell::os {
namespace {

std::atomic<bool> interrupted = false;
static_assert(std::atomic<bool>::is_always_lock_free, "a signal handler sets it");

void onInterrupt(int signal) {
    interrupted = true;
    std::signal(signal, SIG_DFL);
}

#ifdef SIGHUP
void onHangUp(int /*signal*/) { interrupted = true; }
#endif

} // namespace

const std::atomic<bool>& catchInterrupt() {
    interrupted = false;
    std::signal(SIGINT, onInterrupt);
    std::signal(SIGTERM, onInterrupt);
#ifdef SIGHUP
    // A closing terminal may send it twice, and nohup asks for it to stay ignored.
    if (std::signal(SIGHUP, onHangUp) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
#endif
    return interrupted;
}

} // namespace kickwell::os
