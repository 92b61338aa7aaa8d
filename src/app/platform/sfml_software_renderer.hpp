#pragma once

#include <cstddef>
#include <optional>

namespace kickwell::app {

/// Mesa's llvmpipe, which draws where there is no graphics card. It fills an upright rectangle with
/// a plane of colour four times as fast as other shapes, provided that it comes in a short run of
/// vertices, and that no other shape near it is waiting to be drawn.
class SoftwareRenderer {
public:
    /// In vertices. It cuts a longer run up itself, between the two halves of a rectangle.
    static constexpr std::size_t longestRun = 120;

    /// Nothing if the current context has another renderer.
    [[nodiscard]] static std::optional<SoftwareRenderer> find();

    /// Draws what is waiting.
    void finish() const { finish_(); }

    /// The same, on its own threads. Finish before more is drawn in the window, or it would never
    /// free the window's present buffer. An upload to a texture also starts it.
    void start() const { flush_(); }

private:
    SoftwareRenderer();

    void (*finish_)();
    void (*flush_)();
};

} // namespace kickwell::app
