#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace kickwell::app {

/// An sRGB colour with straight (not premultiplied) alpha.
struct Color {
    std::uint8_t r = 0, g = 0, b = 0, a = 255;
};

/// A point or a size in pixels; y grows downwards.
struct Vec {
    float x = 0, y = 0;
};

struct Vertex {
    Vec position;
    Color color;
    Vec texel; ///< In the texture's pixels.
};

/// Rows from the top down, four bytes a pixel.
struct Image {
    int width = 0, height = 0;
    std::vector<std::uint8_t> rgba;
};

/// A run of a frame's vertices that is drawn in one call. An image is uploaded the first time it
/// is drawn, so it must not change afterwards: new pixels need a new `Image`.
struct Batch {
    std::shared_ptr<const Image> texture; ///< Null for plain colour.
    bool smooth = true;
    bool opaque = false; ///< Drawn without blending.
    std::size_t first = 0, count = 0;
};

/// One whole picture, as plain data that can cross to the render thread.
struct Frame {
    Vec size;
    Color background;
    std::vector<Vertex> vertices; ///< Three to a triangle.
    std::vector<Batch> batches;
};

} // namespace kickwell::app
