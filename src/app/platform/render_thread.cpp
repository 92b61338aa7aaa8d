#include "app/platform/render_thread.hpp"

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Graphics/Vertex.hpp>
#include <SFML/Window/Window.hpp>

#include <algorithm>
#include <cstring>
#include <optional>
#include <utility>

namespace kickwell::app {
namespace {

/// Each image's texture, for as long as the image lives.
class TextureCache {
public:
    /// Null if the graphics card cannot take the image.
    sf::Texture* find(const std::shared_ptr<const Image>& image) {
        for (const Entry& entry : entries_)
            if (entry.image.lock() == image) return entry.texture.get();
        return entries_.emplace_back(Entry{image, upload(*image)}).texture.get();
    }

    void dropDead() {
        std::erase_if(entries_, [](const Entry& entry) { return entry.image.expired(); });
    }

private:
    struct Entry {
        std::weak_ptr<const Image> image;
        std::unique_ptr<sf::Texture> texture;
    };

    static std::unique_ptr<sf::Texture> upload(const Image& image) {
        const sf::Vector2u size(sf::Vector2i(image.width, image.height));
        if (image.rgba.size() != std::size_t{4} * size.x * size.y) return nullptr;
        auto texture = std::make_unique<sf::Texture>();
#if SFML_VERSION_MAJOR >= 3
        if (!texture->resize(size)) return nullptr;
#else
        if (!texture->create(size.x, size.y)) return nullptr;
#endif
        texture->update(image.rgba.data());
        return texture;
    }

    std::vector<Entry> entries_;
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
        clear({frame.background.r, frame.background.g, frame.background.b});
        textures_.dropDead();
        copyVertices(frame.vertices);
        for (const Batch& batch : frame.batches)
            if (batch.count > 0 && batch.first + batch.count <= frame.vertices.size()) paint(batch);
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

    void paint(const Batch& batch) {
        sf::RenderStates states(batch.opaque ? sf::BlendNone : sf::BlendAlpha);
        if (batch.texture) {
            sf::Texture* texture = textures_.find(batch.texture);
            if (texture == nullptr) return;
            texture->setSmooth(batch.smooth);
            states.texture = texture;
        }
        draw(&vertices_[batch.first], batch.count, sf::PrimitiveType::Triangles, states);
    }

    sf::Window& window_;
    sf::Vector2u pixels_;
    bool initialized_ = false;
    TextureCache textures_;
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
    // Only now, since the painter's textures were freed in this context.
    static_cast<void>(window.setActive(false));
}

} // namespace kickwell::app
