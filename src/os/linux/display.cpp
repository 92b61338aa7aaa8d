#include "os/display.hpp"

#include "os/environment.hpp"

#include <dlfcn.h>
#include <fmt/format.h>

#include <stdexcept>

namespace kickwell::os {
namespace {

/// Loaded by hand so that the library does not depend on X11, and kept for SFML to use.
void* loadX11() {
    static void* const library = ::dlopen("libX11.so.6", RTLD_LAZY);
    return library;
}

} // namespace

std::shared_ptr<void> connectToDisplay() {
    const auto name = environmentVariable("DISPLAY");
    if (!name && environmentVariable("WAYLAND_DISPLAY"))
        throw std::runtime_error(
            "cannot open a window: DISPLAY is not set; under Wayland the game needs XWayland");
    if (!name)
        throw std::runtime_error("cannot open a window: there is no display (DISPLAY is not set)");

    void* x11 = loadX11();
    if (x11 == nullptr)
        throw std::runtime_error("cannot open a window: the X11 library is not installed");
    const auto open = reinterpret_cast<void* (*)(const char*)>(::dlsym(x11, "XOpenDisplay"));
    const auto close = reinterpret_cast<int (*)(void*)>(::dlsym(x11, "XCloseDisplay"));
    const auto hasExtension = reinterpret_cast<int (*)(void*, const char*, int*, int*, int*)>(
        ::dlsym(x11, "XQueryExtension"));
    // The game draws on a second thread, and before 1.8 Xlib must be told so ahead of any call.
    reinterpret_cast<int (*)()>(::dlsym(x11, "XInitThreads"))();

    void* display = open(name->c_str());
    if (display == nullptr)
        throw std::runtime_error(
            fmt::format(R"(cannot open a window: the display "{name}" does not answer)",
                        fmt::arg("name", *name)));
    std::shared_ptr<void> connection{display, close};
    if (int unused = 0; hasExtension(display, "GLX", &unused, &unused, &unused) == 0)
        throw std::runtime_error(
            fmt::format(R"(cannot open a window: the display "{name}" offers no OpenGL (GLX))",
                        fmt::arg("name", *name)));
    return connection;
}

void postponeScreensaver(void* display) {
    for (const char* call : {"XResetScreenSaver", "XFlush"})
        reinterpret_cast<int (*)(void*)>(::dlsym(loadX11(), call))(display);
}

} // namespace kickwell::os
