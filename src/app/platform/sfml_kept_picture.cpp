#include "app/platform/sfml_kept_picture.hpp"

#include <SFML/Window/Context.hpp>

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
constexpr unsigned noError = 0;
} // namespace gl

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
    GetError* getError = find<GetError>("glGetError");
};

KeptPicture::KeptPicture(sf::Vector2u pixels) : gl_(std::make_unique<Calls>()), pixels_(pixels) {}

std::unique_ptr<KeptPicture> KeptPicture::make(sf::Vector2u pixels) {
    // On 32-bit Windows, OpenGL's functions are not called as C++'s are.
    if (sizeof(void*) < 8 || !sf::Context::isExtensionAvailable("GL_ARB_framebuffer_object"))
        return nullptr;
    std::unique_ptr<KeptPicture> kept{new KeptPicture{pixels}};
    const Calls& calls = *kept->gl_;
    if (!calls.areAllFound) return nullptr;

    calls.getError(); // An earlier one is not ours.
    calls.genTextures(1, &kept->texture_);
    calls.bindTexture(gl::texture2d, kept->texture_);
    // The order of a window's own pixels, so that copying converts nothing.
    calls.texImage2D(gl::texture2d, 0, gl::rgba, kept->pixels_.x, kept->pixels_.y, 0, gl::bgra,
                     gl::unsignedByte, nullptr);
    calls.genFramebuffers(1, &kept->framebuffer_);
    kept->paint([&] {
        calls.framebufferTexture2D(gl::drawFramebuffer, gl::colorAttachment, gl::texture2d,
                                   kept->texture_, 0);
    });
    // This fails where the picture is too large, or a driver forces antialiasing on the window.
    kept->copyToWindow();
    if (calls.getError() != gl::noError) return nullptr;
    return kept;
}

KeptPicture::~KeptPicture() {
    if (!gl_->areAllFound) return;
    gl_->deleteFramebuffers(1, &framebuffer_);
    gl_->deleteTextures(1, &texture_);
}

void KeptPicture::paint(const std::function<void()>& draw) const {
    gl_->bindFramebuffer(gl::drawFramebuffer, framebuffer_);
    draw();
    gl_->bindFramebuffer(gl::drawFramebuffer, 0);
}

void KeptPicture::copyToWindow() const {
    gl_->bindFramebuffer(gl::readFramebuffer, framebuffer_);
    gl_->blitFramebuffer(0, pixels_.y, pixels_.x, 0, 0, 0, pixels_.x, pixels_.y, gl::colorBufferBit,
                         gl::nearest);
    gl_->bindFramebuffer(gl::readFramebuffer, 0);
}

} // namespace kickwell::app
