#include "app/platform/sfml_kept_picture.hpp"

#include <SFML/Window/Context.hpp>

#include <algorithm>

namespace kickwell::app {
namespace {

// Windows' own header stops at OpenGL 1.1, so the few names from 3.0 are given here.
namespace gl {
constexpr unsigned texture2d = 0x0DE1;
constexpr int rgba = 0x1908;
constexpr unsigned bgra = 0x80E1;
constexpr unsigned unsignedByte = 0x1401;
constexpr unsigned nearest = 0x2600;
constexpr unsigned colorBufferBit = 0x4000;
constexpr unsigned readFramebuffer = 0x8CA8;
constexpr unsigned drawFramebuffer = 0x8CA9;
constexpr unsigned colorAttachment = 0x8CE0;
constexpr unsigned scissorTest = 0x0C11;
constexpr unsigned noError = 0;
} // namespace gl

constexpr int mostKeptPixels = 1366 * 768;

} // namespace

struct KeptPicture::Calls {
    bool areAllFound = true;

    template <typename Function>
    Function* find(const char* name) {
        auto* const found = reinterpret_cast<Function*>(sf::Context::getFunction(name));
        areAllFound = areAllFound && found != nullptr;
        return found;
    }

    using Make = void(int, unsigned*);
    using Delete = void(int, const unsigned*);
    using Bind = void(unsigned, unsigned);
    using Allocate = void(unsigned, int, int, int, int, int, unsigned, unsigned, const void*);
    using Attach = void(unsigned, unsigned, unsigned, unsigned, int);
    using Copy = void(int, int, int, int, int, int, int, int, unsigned, unsigned);
    using Switch = void(unsigned);
    using Scissor = void(int, int, int, int);
    using GetError = unsigned();

    Make* genTextures = find<Make>("glGenTextures");
    Make* genFramebuffers = find<Make>("glGenFramebuffers");
    Delete* deleteTextures = find<Delete>("glDeleteTextures");
    Delete* deleteFramebuffers = find<Delete>("glDeleteFramebuffers");
    Bind* bindTexture = find<Bind>("glBindTexture");
    Bind* bindFramebuffer = find<Bind>("glBindFramebuffer");
    Allocate* texImage2D = find<Allocate>("glTexImage2D");
    Attach* framebufferTexture2D = find<Attach>("glFramebufferTexture2D");
    Copy* blitFramebuffer = find<Copy>("glBlitFramebuffer");
    Switch* enable = find<Switch>("glEnable");
    Switch* disable = find<Switch>("glDisable");
    Scissor* scissor = find<Scissor>("glScissor");
    GetError* getError = find<GetError>("glGetError");
};

KeptPicture::KeptPicture(sf::Vector2i window, int rows)
    : gl_(std::make_unique<Calls>()), window_(window), rows_(rows) {}

std::unique_ptr<KeptPicture> KeptPicture::make(sf::Vector2u window) {
    const sf::Vector2i size(window);
    const int rows = std::min(size.y, mostKeptPixels / size.x);
    if (rows < size.y / 4) return nullptr;
    std::unique_ptr<KeptPicture> kept{new KeptPicture{size, rows}};
    const Calls& calls = *kept->gl_;
    if (!calls.areAllFound) return nullptr;

    calls.getError(); // An earlier one is not ours.
    calls.genTextures(1, &kept->texture_);
    calls.bindTexture(gl::texture2d, kept->texture_);
    // The order of a window's own pixels, so that copying converts nothing.
    calls.texImage2D(gl::texture2d, 0, gl::rgba, size.x, rows, 0, gl::bgra, gl::unsignedByte,
                     nullptr);
    calls.genFramebuffers(1, &kept->framebuffer_);
    kept->paint([&] {
        calls.framebufferTexture2D(gl::drawFramebuffer, gl::colorAttachment, gl::texture2d,
                                   kept->texture_, 0);
    });
    // This fails where the driver is told to force antialiasing on the window.
    kept->copyToWindow();
    if (calls.getError() != gl::noError) return nullptr;
    return kept;
}

KeptPicture::~KeptPicture() {
    if (!gl_->areAllFound) return;
    gl_->deleteFramebuffers(1, &framebuffer_);
    gl_->deleteTextures(1, &texture_);
}

sf::View KeptPicture::upsideDown(sf::View view) const {
    const sf::Vector2f size = view.getSize();
    view.move({0, size.y * static_cast<float>(window_.y - rows_) / static_cast<float>(window_.y)});
    view.setSize({size.x, -size.y});
    return view;
}

void KeptPicture::paint(const std::function<void()>& draw) const {
    gl_->bindFramebuffer(gl::drawFramebuffer, framebuffer_);
    draw();
    gl_->bindFramebuffer(gl::drawFramebuffer, 0);
}

void KeptPicture::paintAbove(const std::function<void()>& draw) const {
    gl_->scissor(0, rows_, window_.x, window_.y - rows_);
    gl_->enable(gl::scissorTest);
    draw();
    gl_->disable(gl::scissorTest);
}

void KeptPicture::copyToWindow() const {
    gl_->bindFramebuffer(gl::readFramebuffer, framebuffer_);
    gl_->blitFramebuffer(0, rows_, window_.x, 0, 0, 0, window_.x, rows_, gl::colorBufferBit,
                         gl::nearest);
    gl_->bindFramebuffer(gl::readFramebuffer, 0);
}

} // namespace kickwell::app
