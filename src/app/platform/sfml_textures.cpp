#include "app/platform/sfml_textures.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace kickwell::app {
namespace {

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

std::unique_ptr<sf::Texture> blankTexture(int width, int height) {
    // Software compiles further shaders for sides that are powers of two, so these never are.
    const sf::Vector2u size(sf::Vector2i(width | 1, height | 1));
    auto texture = std::make_unique<sf::Texture>();
#if SFML_VERSION_MAJOR >= 3
    if (!texture->resize(size)) return nullptr;
#else
    if (!texture->create(size.x, size.y)) return nullptr;
#endif
    return texture;
}

void upload(sf::Texture& texture, const Patch& patch) {
    const Image image = premultipliedWithBorder(patch.image);
    const sf::Vector2u size(sf::Vector2i(image.width, image.height));
    const sf::Vector2u corner(sf::Vector2i(patch.x - 1, patch.y - 1));
#if SFML_VERSION_MAJOR >= 3
    texture.update(image.rgba.data(), size, corner);
#else
    texture.update(image.rgba.data(), size.x, size.y, corner.x, corner.y);
#endif
}

std::unique_ptr<sf::Texture> textureHolding(const Patch& patch) {
    auto texture = blankTexture(patch.image.width + 2, patch.image.height + 2);
    if (texture) upload(*texture, patch);
    return texture;
}

} // namespace

void TextureMirror::follow(const Frame& frame) {
    if (frame.texture) followAtlas(frame.texture);
    OwnTextures earlier = std::exchange(own_, {});
    for (const Frame* layer = &frame; layer != nullptr; layer = layer->backdrop.get()) {
        for (const Batch& batch : layer->batches) {
            if (!batch.ownTexture || own_.contains(batch.ownTexture)) continue;
            if (auto known = earlier.extract(batch.ownTexture))
                own_.insert(std::move(known));
            else
                own_.emplace(batch.ownTexture, textureHolding(*batch.ownTexture));
        }
    }
}

void TextureMirror::followAtlas(const std::shared_ptr<const AtlasSnapshot>& latest) {
    const bool goesOn = uploaded_ && latest->extends(*uploaded_);
    if (!goesOn) atlas_ = blankTexture(latest->width, latest->height);
    const std::size_t done = goesOn ? uploaded_->patches.size() : 0;
    uploaded_ = latest;
    if (!atlas_) return;
    for (const auto& patch : std::span{latest->patches}.subspan(done)) upload(*atlas_, *patch);
}

sf::Texture* TextureMirror::textureOf(const Batch& batch) const {
    return (batch.ownTexture ? own_.at(batch.ownTexture) : atlas_).get();
}

} // namespace kickwell::app
