#pragma once

#include "app/render/geometry.hpp"

#include <memory>
#include <vector>

namespace kickwell::app {

/// The one texture from which everything is drawn. Glyphs and sprites are added to it at the very
/// size at which they are shown, so they are sharp at any size and share one draw call.
class TextureAtlas {
public:
    TextureAtlas() { clear(); }

    /// Returns where the picture went, in pixels: an empty rectangle if the atlas is full.
    Rect add(Image picture);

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

    /// Null if the atlas is full.
    [[nodiscard]] Shelf* makeRoom(int width, int height);

    AtlasSnapshot texture_;
    std::shared_ptr<const AtlasSnapshot> snapshot_;
    std::vector<Shelf> shelves_; ///< From the top down.
};

/// One part of an image, scaled to a square by averaging the pixels that each new one covers.
[[nodiscard]] Image resampled(const Image& source, const Rect& part, int side);

/// `base` multiplied by `tint`, with `glaze`, which is as large, laid over it.
[[nodiscard]] Image glazed(Image base, Color tint, const Image& glaze);

} // namespace kickwell::app
