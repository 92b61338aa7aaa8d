#include "app/platform/sfml_render_thread.hpp"

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Graphics/Vertex.hpp>
#include <SFML/Window/Window.hpp>

#include <algorithm>
#include <cstring>
#include <optional>
#include <span>
#include <utility>

namespace kickwell::app {
namespace {

/// Keeps a texture on the graphics card like the latest snapshot, by uploading what is new.
class TextureMirror {
public:
    /// Null if there is none, or if the card cannot take it.
    const sf::Texture* follow(const std::shared_ptr<const AtlasSnapshot>& latest) {
        if (!latest) return nullptr;
        const bool goesOn = uploaded_ && latest->extends(*uploaded_);
        if (!goesOn)
            isUsable_ = makeBlank(sf::Vector2u(sf::Vector2i(latest->width, latest->height)));
        const std::span fresh =
            std::span{latest->patches}.subspan(goesOn ? uploaded_->patches.size() : 0);
        uploaded_ = latest;
        if (!isUsable_) return nullptr;
        for (const std::shared_ptr<const Patch>& patch : fresh) upload(*patch);
        return &texture_;
    }

private:
    [[nodiscard]] bool makeBlank(sf::Vector2u size) {
#if SFML_VERSION_MAJOR >= 3
        return texture_.resize(size);
#else
        return texture_.create(size.x, size.y);
#endif
    }

    void upload(const Patch& patch) {
        const sf::Vector2u size(sf::Vector2i(patch.image.width, patch.image.height));
        const sf::Vector2u corner(sf::Vector2i(patch.x, patch.y));
#if SFML_VERSION_MAJOR >= 3
        texture_.update(patch.image.rgba.data(), size, corner);
#else
        texture_.update(patch.image.rgba.data(), size.x, size.y, corner.x, corner.y);
#endif
    }

    sf::Texture texture_;
    std::shared_ptr<const AtlasSnapshot> uploaded_;
    bool isUsable_ = false;
};

/// Draws on a window's context. Unlike `sf::RenderWindow`, whose size and view change while events
/// are polled, it shares nothing with the main thread.
class FramePainter final : public sf::RenderTarget {
public:
    explicit FramePainter(sf::Window& window) : window_(window) {}

    [[nodiscard]] sf::Vector2u getSize() const override { return pixels_; }

    bool setActive(bool active) override {
        return window_.setActive(active) && sf::RenderTarget::setActive(active);
    }

    void paint(const Frame& frame, Vec pixels) {
        pixels_ = sf::Vector2u(sf::Vector2f(pixels.x, pixels.y));
        if (!std::exchange(initialized_, true)) {
            initialize();
            resetGLStates(); // From SFML 2.6 on, this is also what loads the OpenGL functions.
        }
        const sf::Vector2f size(frame.size.x, frame.size.y);
        setView(sf::View(size / 2.0F, size));
        const sf::Texture* texture = texture_.follow(frame.texture);
        clear({frame.background.r, frame.background.g, frame.background.b});
        copyVertices(frame.vertices);
        for (const Batch& batch : frame.batches) {
            sf::RenderStates states(batch.kind == Batch::Kind::Solid ? sf::BlendNone
                                                                     : sf::BlendAlpha);
            if (batch.kind == Batch::Kind::Textured) {
                if (texture == nullptr) continue;
                states.texture = texture;
            }
            draw(&vertices_[batch.first], batch.count, sf::PrimitiveType::Triangles, states);
        }
    }

private:
    void copyVertices(const std::vector<Vertex>& vertices) {
        static_assert(sizeof(Vertex) == sizeof(sf::Vertex) &&
                      offsetof(Vertex, color) == offsetof(sf::Vertex, color) &&
                      offsetof(Vertex, texel) == offsetof(sf::Vertex, texCoords));
        if (vertices.empty()) return;
        vertices_.resize(std::max(vertices_.size(), vertices.size()));
        std::memcpy(static_cast<void*>(vertices_.data()), vertices.data(),
                    vertices.size() * sizeof(Vertex));
    }

    sf::Window& window_;
    sf::Vector2u pixels_;
    bool initialized_ = false;
    TextureMirror texture_;
    std::vector<sf::Vertex> vertices_;
};

} // namespace

RenderThread::RenderThread(sf::Window& window, Vec pixels, bool vsync)
    : pixels_(pixels), vsync_(vsync) {
    // A context can be current on one thread only.
    static_cast<void>(window.setActive(false));
    thread_ = std::thread([this, &window] { run(window); });
}

RenderThread::~RenderThread() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    wake_.notify_one();
    thread_.join();
}

void RenderThread::present(Frame& frame) {
    {
        const std::scoped_lock lock(mutex_);
        std::swap(frame, waiting_);
        hasFrame_ = true;
        idle_ = false;
    }
    wake_.notify_one();
}

void RenderThread::redraw(Vec pixels) {
    {
        const std::scoped_lock lock(mutex_);
        pixels_ = pixels;
        wantsRedraw_ = true;
    }
    wake_.notify_one();
}

bool RenderThread::awaitWork(Frame& frame, Vec& pixels) {
    std::unique_lock lock(mutex_);
    idle_ = !hasFrame_;
    wake_.wait(lock, [this] { return hasFrame_ || wantsRedraw_ || stopping_; });
    if (std::exchange(hasFrame_, false)) std::swap(frame, waiting_);
    wantsRedraw_ = false;
    pixels = pixels_;
    return !stopping_;
}

void RenderThread::run(sf::Window& window) {
    {
        FramePainter painter(window);
        const bool active = painter.setActive(true);
        Frame frame;
        Vec pixels;
        std::optional<bool> appliedVsync;
        while (awaitWork(frame, pixels)) {
            if (!active || frame.size.x <= 0 || frame.size.y <= 0) continue;
            if (const bool vsync = vsync_; std::exchange(appliedVsync, vsync) != vsync)
                window.setVerticalSyncEnabled(vsync);
            painter.paint(frame, pixels);
            window.display();
        }
    }
    // Only now, since the painter's texture was freed in this context.
    static_cast<void>(window.setActive(false));
}

} // namespace kickwell::app
