#pragma once

#include "app/platform/frame.hpp"

#include <SFML/Graphics/Texture.hpp>

#include <map>
#include <memory>

namespace kickwell::app {

[[nodiscard]] constexpr std::uint8_t timesAlpha(std::uint8_t channel, std::uint8_t alpha) {
    return static_cast<std::uint8_t>((channel * alpha + 127) / 255);
}

/// Keeps the graphics card's textures like those of the latest frame, by uploading what is new.
/// Their colours are premultiplied.
class TextureMirror {
public:
    void follow(const Frame& frame);

    /// For a batch of that frame. Null if the card cannot take it.
    [[nodiscard]] sf::Texture* textureOf(const Batch& batch) const;

private:
    using OwnTextures = std::map<std::shared_ptr<const Patch>, std::unique_ptr<sf::Texture>>;

    void followAtlas(const std::shared_ptr<const AtlasSnapshot>& latest);

    std::unique_ptr<sf::Texture> atlas_;
    std::shared_ptr<const AtlasSnapshot> uploaded_;
    OwnTextures own_;
};

} // namespace kickwell::app
