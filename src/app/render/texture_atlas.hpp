#pragma once

#include "app/render/geometry.hpp"

#include <memory>
#include <vector>

namespace kickwell::app {

/// Where a picture is found.
struct Sprite {
    Rect texels;                             ///< Empty if there was no room for it.
    std::shared_ptr<const Patch> ownTexture; ///< Null if it is on the atlas.
};

/// The texture that glyphs and sprites share. They are added to it at the very size at which they
/// are shown, so they are sharp at any size and take one draw call. Large ones would pack badly,
/// and few fit in a window, so each of those has a texture of its own.
class TextureAtlas {
public:
    TextureAtlas() { clear(); }

    Sprite add(Image picture);

    /// Whether it should be cleared before the next frame, along with all that refers to it.
    [[nodiscard]] bool isCrowded() const;
    void clear();

    /// The texture as it is now. Later additions do not change this copy.
    [[nodiscard]] const std::shared_ptr<const AtlasSnapshot>& snapshot();

private:
    /// A row of the texture, filled from the left.
    struct Shelf {
        int top = 0;
        int height = 0;
        int used = 0;
    };

    [[nodiscard]] Sprite addLarge(Image picture);
    /// Null if the atlas is full.
    [[nodiscard]] Shelf* makeRoom(int width, int height);

    AtlasSnapshot texture_;
    std::shared_ptr<const AtlasSnapshot> snapshot_;
    std::vector<Shelf> shelves_; ///< From the top down.
    std::size_t largeBytes_ = 0;
};

/// One part of an image, scaled to a square by averaging the pixels that each new one covers.
[[nodiscard]] Image resampled(const Image& source, const Rect& part, int side);

/// `base` multiplied by `tint`, with `glaze`, which is as large, laid over it.
[[nodiscard]] Image glazed(Image base, Color tint, const Image& glaze);

} // namespace kickwell::app
