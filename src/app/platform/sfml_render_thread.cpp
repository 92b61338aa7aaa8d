#include "app/platform/sfml_render_thread.hpp"

#include "app/platform/sfml_kept_picture.hpp"
#include "os/system.hpp"

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Graphics/Vertex.hpp>
#include <SFML/Window/Window.hpp>

#include <algorithm>
#include <limits>
#include <optional>
#include <span>
#include <utility>

namespace kickwell::app {
namespace {

std::uint8_t timesAlpha(std::uint8_t channel, std::uint8_t alpha) {
    return static_cast<std::uint8_t>((channel * alpha + 127) / 255);
}

/// The border repeats the edge.
Image premultipliedWithBorder(const Image& source) {
    Image image{source.width + 2, source.height + 2, {}};
    image.rgba.resize(std::size_t{4} * image.width * image.height);
    std::uint8_t* to = image.rgba.data();
    for (int y = -1; y <= source.height; ++y) {
        const std::size_t row = std::clamp(y, 0, source.height - 1);
        for (int x = -1; x <= source.width; ++x, to += 4) {
            const std::uint8_t* from =
                &source.rgba[(row * source.width + std::clamp(x, 0, source.width - 1)) * 4];
            for (int channel = 0; channel < 3; ++channel)
                to[channel] = timesAlpha(from[channel], from[3]);
            to[3] = from[3];
        }
    }
    return image;
}

/// Keeps a texture on the graphics card like the latest snapshot, by uploading what is new.
class TextureMirror {
public:
    /// Null if there is none, or if the card cannot take it.
    sf::Texture* follow(const std::shared_ptr<const AtlasSnapshot>& latest) {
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
        const Image image = premultipliedWithBorder(patch.image);
        const sf::Vector2u size(sf::Vector2i(image.width, image.height));
        const sf::Vector2u corner(sf::Vector2i(patch.x - 1, patch.y - 1));
#if SFML_VERSION_MAJOR >= 3
        texture_.update(image.rgba.data(), size, corner);
#else
        texture_.update(image.rgba.data(), size.x, size.y, corner.x, corner.y);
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
        const sf::Vector2u size(sf::Vector2f(pixels.x, pixels.y));
        if (std::exchange(pixels_, size) != size) startAtNewSize();
        sf::Texture* texture = texture_.follow(frame.texture);
        const sf::Color background{frame.background.r, frame.background.g, frame.background.b};
        std::span<const Batch> batches = frame.batches;
        if (kept_ && frame.kept.batches > 0) {
            if (std::exchange(keptVersion_, frame.kept.version) != frame.kept.version) {
                kept_->paint([&] {
                    setView(viewOf(frame, -1));
                    clear(background);
                    drawBatches(frame, batches.first(frame.kept.batches), texture);
                });
            }
            kept_->copyToWindow();
            batches = batches.subspan(frame.kept.batches);
        } else {
            clear(background);
        }
        setView(viewOf(frame, 1));
        drawBatches(frame, batches, texture);
    }

private:
    void startAtNewSize() {
        initialize();
        resetGLStates(); // From SFML 2.6 on, this is also what loads the OpenGL functions.
        kept_.reset();   // Or both would be in memory at once.
        kept_ = KeptPicture::make(pixels_);
        keptVersion_.reset();
        resetGLStates();
    }

    [[nodiscard]] static sf::View viewOf(const Frame& frame, float downwards) {
        return {sf::Vector2f{frame.size.x / 2, frame.size.y / 2},
                sf::Vector2f{frame.size.x, frame.size.y * downwards}};
    }

    void drawBatches(const Frame& frame, std::span<const Batch> batches, sf::Texture* texture) {
        // With premultiplied colours, light is paint that covers nothing, and one call draws both.
        const sf::BlendMode over(sf::BlendMode::Factor::One,
                                 sf::BlendMode::Factor::OneMinusSrcAlpha);
        for (const Batch& batch : batches) {
            sf::RenderStates states(batch.kind == Batch::Kind::Solid ? sf::BlendNone : over);
            if (batch.kind == Batch::Kind::Textured || batch.kind == Batch::Kind::Smoothed) {
                if (texture == nullptr) continue;
                texture->setSmooth(batch.kind == Batch::Kind::Smoothed);
                states.texture = texture;
            }
            copyVertices(std::span{frame.vertices}.subspan(batch.first, batch.count));
            draw(vertices_.data(), batch.count, sf::PrimitiveType::Triangles, states);
        }
    }

    void copyVertices(std::span<const Vertex> vertices) {
        vertices_.resize(std::max(vertices_.size(), vertices.size()));
        std::ranges::transform(vertices, vertices_.begin(), [](const Vertex& vertex) {
            const auto [r, g, b, a] = vertex.color;
            const std::uint8_t cover = vertex.blend == Blend::Add ? 0 : a;
            return sf::Vertex{{vertex.position.x, vertex.position.y},
                              {timesAlpha(r, a), timesAlpha(g, a), timesAlpha(b, a), cover},
                              {vertex.texel.x, vertex.texel.y}};
        });
    }

    sf::Window& window_;
    sf::Vector2u pixels_;
    TextureMirror texture_;
    std::unique_ptr<KeptPicture> kept_;
    std::optional<std::uint64_t> keptVersion_;
    std::vector<sf::Vertex> vertices_;
};

/// A driver compiles a shader when a kind of batch is first drawn. Painting this, which is never
/// shown, has that done while the first frame is being laid out.
Frame warmUpFrame(Vec size) {
    Frame frame{.size = size,
                .vertices = {{.position = {0, 0}}, {.position = {2, 0}}, {.position = {0, 2}}},
                .texture = std::make_shared<AtlasSnapshot>(AtlasSnapshot{64, 64, {}})};
    const auto addBatches = [&frame] {
        for (const auto kind : {Batch::Kind::Solid, Batch::Kind::Blended, Batch::Kind::Textured})
            frame.batches.push_back({kind, 0, frame.vertices.size()});
    };
    addBatches();
    frame.kept = {std::numeric_limits<std::uint64_t>::max(), frame.batches.size()};
    addBatches();
    return frame;
}

} // namespace

/// Holds a window's context on the thread that made this.
class RenderThread::Surface {
public:
    Surface(sf::Window& window, Vec pixels)
        : window_(window), painter_(std::in_place, window), isActive_(painter_->setActive(true)) {
        if (isActive_) painter_->paint(warmUpFrame(pixels), pixels);
    }

    ~Surface() {
        painter_.reset(); // Its textures must be freed in this context.
        static_cast<void>(window_.setActive(false));
    }

    Surface(const Surface&) = delete;
    Surface& operator=(const Surface&) = delete;

    void show(const Frame& frame, Vec pixels, bool vsync) {
        if (!isActive_ || frame.size.x <= 0 || frame.size.y <= 0) return;
        if (std::exchange(vsync_, vsync) != vsync) window_.setVerticalSyncEnabled(vsync);
        painter_->paint(frame, pixels);
        window_.display();
    }

private:
    sf::Window& window_;
    std::optional<FramePainter> painter_;
    bool isActive_;
    std::optional<bool> vsync_;
};

RenderThread::RenderThread(sf::Window& window, Vec pixels, bool vsync)
    : pixels_(pixels), vsync_(vsync) {
    // There, drawing from a second thread races the system when the window is moved or resized.
    if (os::systemName() == "macos") {
        onMainThread_ = std::make_unique<Surface>(window, pixels);
        return;
    }
    // A context can be current on one thread only.
    static_cast<void>(window.setActive(false));
    thread_ = std::thread([this, &window, pixels] { run(window, pixels); });
}

RenderThread::~RenderThread() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    wake_.notify_one();
    if (thread_.joinable()) thread_.join();
}

void RenderThread::present(Frame& frame) {
    {
        const std::scoped_lock lock(mutex_);
        std::swap(frame, waiting_);
        hasFrame_ = true;
        idle_ = false;
    }
    draw();
}

void RenderThread::redraw(Vec pixels) {
    {
        const std::scoped_lock lock(mutex_);
        pixels_ = pixels;
        wantsRedraw_ = true;
    }
    draw();
}

void RenderThread::draw() {
    wake_.notify_one();
    if (!onMainThread_ || !awaitWork()) return;
    onMainThread_->show(drawn_, drawnPixels_, vsync_);
    idle_ = true;
}

bool RenderThread::awaitWork() {
    std::unique_lock lock(mutex_);
    idle_ = !hasFrame_;
    wake_.wait(lock, [this] { return hasFrame_ || wantsRedraw_ || stopping_; });
    if (std::exchange(hasFrame_, false)) std::swap(drawn_, waiting_);
    wantsRedraw_ = false;
    drawnPixels_ = pixels_;
    return !stopping_;
}

void RenderThread::run(sf::Window& window, Vec pixels) {
    Surface surface(window, pixels);
    while (awaitWork()) surface.show(drawn_, drawnPixels_, vsync_);
}

} // namespace kickwell::app
