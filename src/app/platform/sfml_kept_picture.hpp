#pragma once

#include <SFML/Graphics/View.hpp>

#include <functional>
#include <memory>

namespace kickwell::app {

/// The lower rows of a window's picture, which a `SoftwareRenderer` copies back without a shader.
/// `sf::RenderTexture` could only be drawn as a sprite, which there costs thirty times as much.
/// The window's context must be current throughout.
class KeptPicture {
public:
    /// As many rows as fit in 4 MiB. Null if those are too few to help, or OpenGL cannot make or
    /// copy them. Either way, SFML's states must be reset afterwards.
    [[nodiscard]] static std::unique_ptr<KeptPicture> make(sf::Vector2u window);

    ~KeptPicture();
    KeptPicture(const KeptPicture&) = delete;
    KeptPicture& operator=(const KeptPicture&) = delete;

    [[nodiscard]] bool fillsWindow() const { return rows_ == window_.y; }

    /// The view to paint with: a window's rows lie in memory the other way up, and a copy is
    /// quickest where it need not turn them.
    [[nodiscard]] sf::View upsideDown(sf::View view) const;

    /// What `draw` draws goes here and not to the window.
    void paint(const std::function<void()>& draw) const;
    /// What `draw` draws goes only to the window's other rows.
    void paintAbove(const std::function<void()>& draw) const;

    void copyToWindow() const;

private:
    struct Calls;

    KeptPicture(sf::Vector2i window, int rows);

    std::unique_ptr<const Calls> gl_;
    sf::Vector2i window_;
    int rows_;
    unsigned texture_ = 0;
    unsigned framebuffer_ = 0;
};

} // namespace kickwell::app
