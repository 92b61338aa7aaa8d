#pragma once

#include "app/platform/frame.hpp"
#include "app/platform/sfml_kept_picture.hpp"
#include "app/platform/sfml_software_renderer.hpp"
#include "app/platform/sfml_textures.hpp"

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Vertex.hpp>
#include <SFML/Window/Window.hpp>

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace kickwell::app {

/// Draws on a window's context. Unlike `sf::RenderWindow`, whose size and view change while events
/// are polled, it shares nothing with the main thread.
class FramePainter final : public sf::RenderTarget {
public:
    explicit FramePainter(sf::Window& window) : window_(window) {}

    [[nodiscard]] sf::Vector2u getSize() const override { return pixels_; }
    bool setActive(bool active) override;

    /// Has the driver find its memory and compile its shaders while the first frame is laid out.
    void warmUp(Vec pixels);

    void paint(const Frame& frame, Vec pixels);

private:
    void resize(Vec pixels);
    void paintBackdrop(const std::shared_ptr<const Frame>& backdrop);
    void drawBackdrop(const Frame& backdrop);
    void clearFor(const Frame& frame);
    void drawBatch(const Frame& frame, const Batch& batch);
    void copyVertices(std::span<const Vertex> vertices);

    sf::Window& window_;
    sf::Vector2u pixels_;
    std::int64_t framesAtThisSize_ = 0;
    std::optional<SoftwareRenderer> software_;
    TextureMirror textures_;
    std::unique_ptr<KeptPicture> kept_;
    std::shared_ptr<const Frame> keptBackdrop_;
    std::vector<sf::Vertex> vertices_;
};

} // namespace kickwell::app
