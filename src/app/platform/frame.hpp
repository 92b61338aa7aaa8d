#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace kickwell::app {

/// An sRGB colour with straight (not premultiplied) alpha.
struct Color {
    std::uint8_t r = 0, g = 0, b = 0, a = 255;

    bool operator==(const Color&) const = default;
};

/// A point or a size in pixels; y grows downwards.
struct Vec {
    float x = 0, y = 0;

    bool operator==(const Vec&) const = default;
};

/// Paint covers what lies below it; light is added to it.
enum class Blend : std::uint8_t { Normal, Add };

struct Vertex {
    Vec position;
    Color color;
    Vec texel; ///< In the texture's pixels.
    Blend blend = Blend::Normal;

    bool operator==(const Vertex&) const = default;
};

/// Rows from the top down, four bytes a pixel.
struct Image {
    int width = 0, height = 0;
    std::vector<std::uint8_t> rgba;
};

/// A picture, and where its top-left corner lies on a texture. The pixels just around it are its
/// own too, so that smoothing never brings in a neighbour.
struct Patch {
    Image image;
    int x = 0, y = 0;
};

/// A texture as the patches that make it up, so that a new glyph costs only its own pixels.
struct AtlasSnapshot {
    int width = 0, height = 0;
    std::vector<std::shared_ptr<const Patch>> patches; ///< Oldest first.

    /// Whether this is `earlier` with nothing changed but patches added.
    [[nodiscard]] bool extends(const AtlasSnapshot& earlier) const {
        const std::size_t count = earlier.patches.size();
        return width == earlier.width && height == earlier.height && count <= patches.size() &&
               (count == 0 || patches[count - 1] == earlier.patches.back());
    }
};

/// A run of a frame's vertices that is drawn in one call.
struct Batch {
    /// Solid triangles need no blending, which halves their cost where software draws.
    /// Smoothed ones are textured, but turned or stretched.
    enum class Kind : std::uint8_t { Solid, Blended, Textured, Smoothed };

    Kind kind = Kind::Blended;
    std::size_t first = 0, count = 0;
    std::shared_ptr<const Patch> ownTexture; ///< If there is one, it takes the atlas's place.

    bool operator==(const Batch&) const = default;
};

/// One whole picture, as plain data that can cross to the render thread.
struct Frame {
    Vec size;
    Color background;
    std::vector<Vertex> vertices; ///< Three to a triangle.
    std::vector<Batch> batches;
    std::shared_ptr<const AtlasSnapshot> texture;
    /// Drawn first. It seldom changes, so frames share it and a window can keep its pixels.
    std::shared_ptr<const Frame> backdrop;

    bool operator==(const Frame&) const = default;
};

} // namespace kickwell::app
