#include "screen.hpp"

#include "benchmark.hpp"

#include <X11/Xlib.h>
#include <X11/Xutil.h>

#include <span>

namespace kickwell::bench {

struct Screen::Connection {
    Display* display = XOpenDisplay(nullptr);
    Window keyTarget = 0;
    Time keyTime = 0;
};

Screen::Screen() : connection_(std::make_unique<Connection>()) {
    require(connection_->display != nullptr, "a display");
    // A window may close between being listed and being asked about; the call then just fails.
    XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
}

Screen::~Screen() { XCloseDisplay(connection_->display); }

std::vector<std::uint32_t> Screen::pixels(Area area) const {
    Display* display = connection_->display;
    XImage* image = XGetImage(display, XDefaultRootWindow(display), area.x, area.y, area.width,
                              area.height, XAllPlanes(), ZPixmap);
    require(image != nullptr, "a picture of the screen");
    std::vector<std::uint32_t> colors;
    for (int y = 0; y < area.height; ++y)
        for (int x = 0; x < area.width; ++x) colors.push_back(XGetPixel(image, x, y) & 0xFFFFFFU);
    XDestroyImage(image);
    return colors;
}

bool Screen::isBlank() const {
    Display* display = connection_->display;
    // Below the middle: without a window manager, SFML 2.5 opens a window too low on a wide screen.
    const Area spot{XDisplayWidth(display, 0) / 2, XDisplayHeight(display, 0) * 2 / 3};
    return pixels(spot).front() == 0;
}

unsigned long Screen::window() const {
    Display* display = connection_->display;
    Window unused = 0;
    Window* children = nullptr;
    unsigned count = 0;
    XQueryTree(display, XDefaultRootWindow(display), &unused, &unused, &children, &count);
    Window shown = 0;
    for (const Window child : std::span{children, count}) {
        XWindowAttributes attributes{};
        XGetWindowAttributes(display, child, &attributes);
        if (attributes.map_state == IsViewable) shown = child;
    }
    XFree(children);
    return shown;
}

Area Screen::windowArea() const {
    XWindowAttributes attributes{};
    XGetWindowAttributes(connection_->display, window(), &attributes);
    return {attributes.x, attributes.y, attributes.width, attributes.height};
}

std::string Screen::windowTitle() const {
    char* name = nullptr;
    XFetchName(connection_->display, window(), &name);
    std::string title = name != nullptr ? name : "";
    XFree(name);
    return title;
}

void Screen::placeWindow(Area area) {
    Display* display = connection_->display;
    connection_->keyTarget = window();
    XMoveResizeWindow(display, connection_->keyTarget, area.x, area.y, area.width, area.height);
    XSetInputFocus(display, connection_->keyTarget, RevertToPointerRoot, CurrentTime);
    XSync(display, False);
}

void Screen::takeFocus() {
    XSetInputFocus(connection_->display, None, RevertToNone, CurrentTime);
    XSync(connection_->display, False);
}

void Screen::waitForServer() const { XSync(connection_->display, False); }

void Screen::sendKey(const char* key, bool down) {
    Display* display = connection_->display;
    XEvent event{};
    event.xkey.type = down ? KeyPress : KeyRelease;
    event.xkey.window = connection_->keyTarget;
    event.xkey.root = XDefaultRootWindow(display);
    // SFML takes a release and a press with the same time for a repeat.
    event.xkey.time = connection_->keyTime += 10;
    event.xkey.keycode = XKeysymToKeycode(display, XStringToKeysym(key));
    event.xkey.same_screen = True;
    XSendEvent(display, connection_->keyTarget, False, down ? KeyPressMask : KeyReleaseMask,
               &event);
    XFlush(display);
}

} // namespace kickwell::bench
