#pragma once

#include "app/render/font_fallback.hpp"
#include "app/render/geometry.hpp"
#include "app/render/texture_atlas.hpp"
#include "app/render/theme.hpp"

#include <array>
#include <chrono>
#include <functional>
#include <map>
#include <optional>
#include <string_view>
#include <unordered_map>

namespace kickwell::app {

using Time = std::chrono::steady_clock::time_point;
using Seconds = std::chrono::duration<float>;

enum class Align : std::uint8_t { Left, Center, Right };

struct TextStyle {
    float size = 17;
    Color color = white;
    bool bold = false;
    Align align = Align::Left;
    float maxWidth = 0;   ///< Longer text is cut short with an ellipsis; 0 is no limit.
    float tracking = 0;   ///< Extra space after each character.
    bool tabular = false; ///< Digits are equally wide, so that a changing number stands still.
};

/// The player's wishes about the picture.
struct Look {
    int scalePercent = 100;
    bool colorBlind = false;
    bool patterns = false;
    bool reducedMotion = false;
    bool noFlashes = false;
};

/// A part of the picture that answers the mouse.
struct Hotspot {
    Rect area;
    std::function<void()> onClick;
    std::function<void()> onHover;
};

/// What scenes draw on, in units that make the picture about 720 high in any window, and never less
/// than 800 x 560. Within a layer all shapes lie under all sprites and text, whatever the order of
/// the calls: that makes a layer three draw calls at most.
class Canvas {
public:
    /// Throws `std::runtime_error` if neither the theme nor the system has a font.
    explicit Canvas(Theme theme, const os::SystemFonts& fonts = installedFonts());

    void setTheme(Theme theme);
    void setLook(const Look& look) { look_ = look; }
    [[nodiscard]] const Theme& theme() const { return theme_; }
    [[nodiscard]] const ThemeColors& colors() const { return theme_.colors; }
    [[nodiscard]] const Look& look() const { return look_; }

    void begin(Frame& frame, Vec windowSize, Time now);
    void end();

    /// What is drawn from now on covers all that was drawn before.
    void nextLayer();

    /// Fades all that is drawn from now on.
    void setOpacity(float opacity) { opacity_ = opacity; }
    [[nodiscard]] float opacity() const { return opacity_; }

    [[nodiscard]] Rect bounds() const { return bounds_; }
    [[nodiscard]] Vec toUnits(Vec pixels) const { return pixels * (1 / scale_); }

    /// The nearest length below `units` that is a whole number of pixels, and at least one.
    [[nodiscard]] float snapped(float units) const;

    [[nodiscard]] Time now() const { return now_; }

    /// How far an animation has come, from 0 to 1. Until it ends, this asks for another frame.
    [[nodiscard]] float progress(Time start, Seconds duration);

    /// The same, eased, for things that move: it is always 1 with reduced motion.
    [[nodiscard]] float motion(Time start, Seconds duration);

    void requestFrame() { wantsFrame_ = true; }
    [[nodiscard]] bool wantsFrame() const { return wantsFrame_; }

    void clear(Color color);
    void fill(const Rect& area, Color color) { gradient(area, color, color); }
    void gradient(const Rect& area, Color top, Color bottom);
    void roundedFill(const Rect& area, float radius, Color color);
    void outline(const Rect& area, float radius, float thickness, Color color);
    void line(Vec from, Vec to, float thickness, Color color);

    /// One tile of the theme's atlas, multiplied by `tint`. `area` must be square.
    void tile(int number, const Rect& area, Color tint);

    /// The same under an untinted `glaze`, as one sprite. Each tint takes room on the atlas, so
    /// this is not for one that fades.
    void glazedTile(int number, int glaze, const Rect& area, Color tint);

    /// A whole square picture, which must outlive the canvas.
    void picture(const Image& image, const Rect& area, Color tint = white);

    /// One line, with the middle of its capitals at `at.y`. Returns its width.
    float text(std::string_view utf8, Vec at, const TextStyle& style);
    [[nodiscard]] float textWidth(std::string_view utf8, const TextStyle& style);

    /// Wraps text to the width of `area`, as far as its height allows. Returns the height used.
    float paragraph(std::string_view utf8, const Rect& area, const TextStyle& style);
    [[nodiscard]] float paragraphHeight(std::string_view utf8, float width, const TextStyle& style);

    /// Is told of each line of text as it is drawn, and of the pixels that it takes.
    using TextObserver = std::function<void(std::string text, const Rect& pixels)>;
    void observeText(TextObserver observer) { textObserver_ = std::move(observer); }

    /// Hotspots last until the next frame; a later one covers an earlier one.
    void addHotspot(Hotspot hotspot) { hotspots_.push_back(std::move(hotspot)); }
    void clearHotspots() { hotspots_.clear(); }
    [[nodiscard]] const Hotspot* hotspotAt(Vec point) const;

private:
    struct Glyph {
        Rect texels;
        Vec offset;
        float advance = 0;
        bool isColored = false;
    };

    struct SpriteKey {
        const Image* image = nullptr; ///< Null for the theme's atlas.
        int tile = 0;
        std::optional<int> glaze;
        std::uint32_t tint = 0; ///< Under the glaze.
        int side = 0;

        auto operator<=>(const SpriteKey&) const = default;
    };

    void forgetPictures();
    [[nodiscard]] Rect toPixels(const Rect& area) const;
    void quad(std::array<Vec, 4> corners, Color first, Color second);
    void ring(const Rect& area, float radius, float from, float to, Color outer, Color inner);
    void closeBatch(Batch::Kind kind, std::size_t end);
    /// Draws the sprite that `key` names, which `make` gives once for each side in pixels.
    template <typename Make>
    void sprite(SpriteKey key, const Rect& area, Color tint, const Make& make);
    void blit(const Rect& texels, Vec at, Color tint);
    [[nodiscard]] Typeface& typefaceFor(char32_t character, bool bold);
    [[nodiscard]] const Glyph& glyph(char32_t character, const TextStyle& style, int phase);
    [[nodiscard]] float advanceOf(char32_t character, const TextStyle& style);
    [[nodiscard]] float widthOf(std::u32string_view shaped, const TextStyle& style);
    [[nodiscard]] std::size_t countThatFits(std::u32string_view shaped, const TextStyle& style,
                                            float width);
    [[nodiscard]] std::vector<std::u32string> wrapped(std::string_view utf8, float width,
                                                      const TextStyle& style);
    float drawLine(std::u32string text, Vec at, const TextStyle& style);
    void drawGlyphs(std::u32string_view visual, Vec pen, const TextStyle& style);

    Theme theme_;
    FontFallback fonts_;
    Look look_;
    TextureAtlas atlas_;
    std::unordered_map<std::uint64_t, Glyph> glyphs_;
    std::map<SpriteKey, Rect> sprites_;

    Frame* frame_ = nullptr;
    std::vector<Vertex> layerSprites_;
    std::size_t batchStart_ = 0;
    std::vector<Hotspot> hotspots_;
    TextObserver textObserver_;
    Rect bounds_;
    float scale_ = 1;
    float opacity_ = 1;
    Time now_;
    bool wantsFrame_ = false;
};

} // namespace kickwell::app
