#include "app/platform/sfml_frame_painter.hpp"

#include <algorithm>
#include <utility>

namespace kickwell::app {
namespace {

/// So that neither the first picture nor a drag of the window's edge waits for the copy.
constexpr int framesBeforeKeeping = 4;

sf::View viewOf(const Frame& frame) {
    return {sf::Vector2f{frame.size.x / 2, frame.size.y / 2},
            sf::Vector2f{frame.size.x, frame.size.y}};
}

} // namespace

bool FramePainter::setActive(bool active) {
    return window_.setActive(active) && sf::RenderTarget::setActive(active);
}

void FramePainter::warmUp(Vec pixels) {
    // A triangle outside the window needs a shader, but does not wait for the clearing.
    const Frame frame{
        .size = pixels,
        .vertices = {{.position = {-9, -9}}, {.position = {-7, -9}}, {.position = {-9, -7}}},
        .texture = std::make_shared<AtlasSnapshot>(AtlasSnapshot{8, 8, {}})};
    resize(pixels);
    textures_.follow(frame);
    clearFor(frame);
    if (software_) software_->start();
    setView(viewOf(frame));
    for (const auto kind : {Batch::Kind::Solid, Batch::Kind::Blended, Batch::Kind::Textured})
        drawBatch(frame, {kind, 0, frame.vertices.size()});
}

void FramePainter::paint(const Frame& frame, Vec pixels) {
    resize(pixels);
    if (software_) software_->finish();
    ++framesAtThisSize_;
    if (software_ && framesAtThisSize_ == framesBeforeKeeping) {
        kept_ = KeptPicture::make(pixels_);
        resetGLStates();
    }
    textures_.follow(frame);
    setView(viewOf(frame));
    if (frame.backdrop)
        paintBackdrop(frame.backdrop);
    else
        clearFor(frame);
    for (const Batch& batch : frame.batches) drawBatch(frame, batch);
}

void FramePainter::resize(Vec pixels) {
    const sf::Vector2u size(sf::Vector2f(pixels.x, pixels.y));
    if (std::exchange(pixels_, size) == size) return;
    initialize();
    resetGLStates(); // From SFML 2.6 on, this is also what loads the OpenGL functions.
    software_ = SoftwareRenderer::find();
    framesAtThisSize_ = 0;
    kept_.reset();
    keptBackdrop_.reset();
}

void FramePainter::paintBackdrop(const std::shared_ptr<const Frame>& backdrop) {
    const auto draw = [&] { drawBackdrop(*backdrop); };
    if (!kept_) {
        clearFor(*backdrop);
        draw();
        return;
    }
    if (std::exchange(keptBackdrop_, backdrop) != backdrop) {
        setView(kept_->upsideDown(viewOf(*backdrop)));
        kept_->paint([&] {
            clearFor(*backdrop);
            draw();
        });
        setView(viewOf(*backdrop));
    }
    if (!kept_->fillsWindow()) {
        clearFor(*backdrop);
        kept_->paintAbove(draw);
    }
    kept_->copyToWindow();
}

void FramePainter::drawBackdrop(const Frame& backdrop) {
    for (const Batch& batch : backdrop.batches) {
        drawBatch(backdrop, batch);
        if (software_ && batch.kind < Batch::Kind::Textured) software_->finish();
    }
}

void FramePainter::clearFor(const Frame& frame) {
    clear({frame.background.r, frame.background.g, frame.background.b});
}

void FramePainter::drawBatch(const Frame& frame, const Batch& batch) {
    // With premultiplied colours, light is paint that covers nothing, and one call draws both.
    const sf::BlendMode over(sf::BlendMode::Factor::One, sf::BlendMode::Factor::OneMinusSrcAlpha);
    sf::RenderStates states(batch.kind == Batch::Kind::Solid ? sf::BlendNone : over);
    if (batch.kind == Batch::Kind::Textured || batch.kind == Batch::Kind::Smoothed) {
        sf::Texture* texture = textures_.textureOf(batch);
        if (texture == nullptr) return;
        texture->setSmooth(batch.kind == Batch::Kind::Smoothed);
        states.texture = texture;
    }
    const std::size_t run = software_ ? SoftwareRenderer::longestRun : batch.count;
    for (std::size_t done = 0; done < batch.count; done += run) {
        const std::size_t count = std::min(run, batch.count - done);
        copyVertices(std::span{frame.vertices}.subspan(batch.first + done, count));
        draw(vertices_.data(), count, sf::PrimitiveType::Triangles, states);
    }
}

void FramePainter::copyVertices(std::span<const Vertex> vertices) {
    vertices_.resize(std::max(vertices_.size(), vertices.size()));
    std::ranges::transform(vertices, vertices_.begin(), [](const Vertex& vertex) {
        const auto [r, g, b, a] = vertex.color;
        const std::uint8_t cover = vertex.blend == Blend::Add ? 0 : a;
        return sf::Vertex{{vertex.position.x, vertex.position.y},
                          {timesAlpha(r, a), timesAlpha(g, a), timesAlpha(b, a), cover},
                          {vertex.texel.x, vertex.texel.y}};
    });
}

} // namespace kickwell::app
