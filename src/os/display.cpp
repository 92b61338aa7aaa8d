#include "os/display.hpp"

#if defined(_WIN32) || defined(__APPLE__)

std::optional<std::string> kickwell::os::displayProblem() { return std::nullopt; }

#else

#include "os/environment.hpp"

#include <dlfcn.h>

namespace kickwell::os {

std::optional<std::string> displayProblem() {
    const auto name = environmentVariable("DISPLAY");
    if (!name && environmentVariable("WAYLAND_DISPLAY"))
        return "cannot open a window: DISPLAY is not set; under Wayland the game needs XWayland";
    if (!name) return "cannot open a window: there is no display (DISPLAY is not set)";

    // Loaded by hand so that the library does not depend on X11, and kept for SFML to use.
    void* x11 = ::dlopen("libX11.so.6", RTLD_LAZY);
    if (x11 == nullptr) return "cannot open a window: the X11 library is not installed";
    const auto open = reinterpret_cast<void* (*)(const char*)>(::dlsym(x11, "XOpenDisplay"));
    const auto close = reinterpret_cast<int (*)(void*)>(::dlsym(x11, "XCloseDisplay"));
    // The game draws on a second thread, and before 1.8 Xlib must be told so ahead of any call.
    reinterpret_cast<int (*)()>(::dlsym(x11, "XInitThreads"))();
    void* display = open(name->c_str());
    if (display == nullptr)
        return "cannot open a window: the display \"" + *name + "\" does not answer";
    const auto hasExtension = reinterpret_cast<int (*)(void*, const char*, int*, int*, int*)>(
        ::dlsym(x11, "XQueryExtension"));
    int unused = 0;
    const bool hasOpenGl = hasExtension(display, "GLX", &unused, &unused, &unused) != 0;
    close(display);
    if (!hasOpenGl)
        return "cannot open a window: the display \"" + *name + "\" offers no OpenGL (GLX)";
    return std::nullopt;
}

} // namespace kickwell::os

#endif
