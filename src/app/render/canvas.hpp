#pragma once

#include "app/render/font_fallback.hpp"
#include "app/render/geometry.hpp"
#include "app/render/look.hpp"
#include "app/render/texture_atlas.hpp"
#include "app/render/theme.hpp"

#include <array>
#include <chrono>
#include <functional>
#include <map>
#include <optional>
#include <span>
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
    bool heavy = false;   ///< Bolder than bold.
    bool slanted = false;
    float scale = 1; ///< Stretches it about its anchor. Unlike `size`, this is cheap to animate.
    Color edge{0, 0, 0, 0}; ///< Of an outline around the letters.
};

/// Turns and scales about `pivot`, and then moves.
struct Transform {
    Vec offset;
    float angle = 0; ///< Like every angle, in radians and clockwise.
    float scale = 1;
    Vec pivot;
};

/// A part of the picture that answers the mouse.
struct Hotspot {
    Rect area;
    std::function<void()> onClick;
    std::function<void()> onHover;
};

/// What scenes draw on, in units that make the picture about 720 high in any window, and never less
/// than 800 x 560. Within a layer all shapes lie under all sprites and text, whatever the order of
/// the calls: that keeps a layer to a few draw calls.
class Canvas {
    /// What applies to all that is drawn. A pixel at p goes to `origin` + p.x `axis` + p.y times
    /// `axis` turned by a quarter.
    struct State {
        float opacity = 1;
        Blend blend = Blend::Normal;
        Vec axis{1, 0};
        Vec origin;
        int stage = 0;
    };

public:
    /// Puts the opacity, the blend, the stage and the transform back as they were when it ends.
    class Scope {
    public:
        explicit Scope(Canvas& canvas) : canvas_(canvas), saved_(canvas.state_) {}
        ~Scope() { canvas_.state_ = saved_; }
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;

    private:
        Canvas& canvas_;
        State saved_;
    };

    /// Throws `std::runtime_error` if neither the theme nor the system has a font.
    explicit Canvas(Theme theme, const os::SystemFonts& fonts = installedFonts());

    void setTheme(Theme theme);
    void setLook(const Look& look) { look_ = look; }
    [[nodiscard]] const Theme& theme() const { return theme_; }
    /// The theme's, with panels and lines tinted by the scene.
    [[nodiscard]] const ThemeColors& colors() const { return colors_; }
    /// Its alpha is its strength.
    void setTint(Color tint);
    /// Whether light would show on the theme's background.
    [[nodiscard]] bool isDark() const;
    [[nodiscard]] const Look& look() const { return look_; }

    void begin(Frame& frame, Vec windowSize, Time now);
    void end();

    /// What is drawn from now on covers all that was drawn before.
    void nextLayer();

    /// Comes first in a frame, with layers that are dear and seldom change. Unless it is stale,
    /// or the size or theme has changed, what `draw` made before is shown again at little cost.
    void backdrop(bool isStale, const std::function<void()>& draw);

    /// Fades all that is drawn from now on.
    void setOpacity(float opacity) { state_.opacity = opacity; }
    [[nodiscard]] float opacity() const { return state_.opacity; }

    /// Picks the theme's palette for the pieces that are drawn from now on. It counts from 0.
    void setStage(int stage) { state_.stage = stage; }
    [[nodiscard]] int stage() const { return state_.stage; }

    /// Where light would not show, it is painted instead.
    void setBlend(Blend blend) { state_.blend = isDark() ? blend : Blend::Normal; }

    /// Applies to all that is drawn from now on, inside any earlier one, but not to hotspots.
    void transform(const Transform& change);

    [[nodiscard]] Rect bounds() const { return bounds_; }
    [[nodiscard]] Vec toUnits(Vec pixels) const { return pixels * (1 / scale_); }
    [[nodiscard]] float pixel() const { return 1 / scale_; }

    /// The nearest length below `units` that is a whole number of pixels, and at least one.
    [[nodiscard]] float snapped(float units) const;

    [[nodiscard]] Time now() const { return now_; }
    /// For a part of the picture that has a clock of its own.
    void setNow(Time now) { now_ = now; }

    /// The seconds by which endless animations move. They pass only while the game has the focus
    /// and is not paused, and never with reduced motion. Asking is enough to get further frames.
    [[nodiscard]] double ambientTime() {
        wantsAmbience_ = true;
        return ambientTime_;
    }
    void setAmbientTime(double seconds) { ambientTime_ = seconds; }
    [[nodiscard]] bool wantsAmbience() const { return wantsAmbience_; }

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

    // The corners go round these. Their edges are not smoothed.
    void triangle(const std::array<Vec, 3>& corners, const std::array<Color, 3>& colors);
    void quad(const std::array<Vec, 4>& corners, const std::array<Color, 4>& colors);
    /// It must be convex.
    void polygon(std::span<const Vec> corners, Color color);
    void rotatedFill(Vec center, Vec size, float angle, Color color);
    void disc(Vec center, float radius, Color color);
    void ring(Vec center, float radius, float thickness, Color color);
    /// Angles count from three o'clock.
    void arc(Vec center, float radius, float thickness, float from, float to, Color color);

    // These have `color` along their middle, and fade to nothing. They cost as much as they cover.
    void glow(Vec center, Vec radii, Color color);
    void softRing(Vec center, float radius, float reach, Color color);
    /// Only outside `area`.
    void halo(const Rect& area, float radius, float reach, Color color);
    void beam(Vec from, Vec to, float width, Color fromColor, Color toColor);

    /// One tile of the theme's atlas, multiplied by `tint`. `area` must be square.
    void tile(int number, const Rect& area, Color tint);

    /// A whole square picture, which must outlive the canvas.
    void picture(const Image& image, const Rect& area, Color tint = white);

    /// A picture that code makes, once for each `key` and size in pixels. The key's top byte tells
    /// apart those who use this: 1 for tiles, 2 effects, 3 the HUD, 4 faces and 5 scenery.
    void stamp(std::uint64_t key, const Rect& area, Color tint,
               const std::function<Image(int width, int height)>& make);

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
        Sprite sprite;
        Vec offset;
        float advance = 0;
        bool isColored = false;
    };

    struct SpriteKey {
        const Image* image = nullptr; ///< Null for the theme's atlas.
        int tile = 0;
        int side = 0;
        int height = 0; ///< With `stamp`, for a stamp only.
        std::uint64_t stamp = 0;

        auto operator<=>(const SpriteKey&) const = default;
    };

    void forgetPictures();
    [[nodiscard]] Rect toPixels(const Rect& area) const;
    [[nodiscard]] Vec transformed(Vec pixels) const;
    // These four take pixels.
    void addTriangle(const std::array<Vec, 3>& corners, const std::array<Color, 3>& colors);
    void addQuad(const std::array<Vec, 4>& corners, Color first, Color second);
    void addFrame(const Rect& area, float radius, float from, float to, Color outer, Color inner);
    struct Stop;
    void addRings(Vec center, float squash, float from, float to, std::span<const Stop> stops);
    void closeBatch(Batch::Kind kind, std::size_t end);
    void batchShapes();
    /// Draws the sprite that `key` names, which `make` gives once for each side in pixels.
    template <typename Make>
    void sprite(SpriteKey key, const Rect& area, Color tint, const Make& make);
    void blit(const Sprite& shown, Vec at, Color tint);
    [[nodiscard]] Typeface& typefaceFor(char32_t character, bool bold);
    [[nodiscard]] const Glyph& glyph(char32_t character, const TextStyle& style, int phase,
                                     bool swollen = false);
    [[nodiscard]] float advanceOf(char32_t character, const TextStyle& style);
    [[nodiscard]] float widthOf(std::u32string_view shaped, const TextStyle& style);
    [[nodiscard]] std::size_t countThatFits(std::u32string_view shaped, const TextStyle& style,
                                            float width);
    [[nodiscard]] std::vector<std::u32string> wrapped(std::string_view utf8, float width,
                                                      const TextStyle& style);
    float drawLine(std::u32string text, Vec at, const TextStyle& style);
    void drawGlyphs(std::u32string_view visual, Vec pen, const TextStyle& style, bool asEdge);

    Theme theme_;
    ThemeColors colors_;
    FontFallback fonts_;
    Look look_;
    TextureAtlas atlas_;
    std::unordered_map<std::uint64_t, Glyph> glyphs_;
    std::map<SpriteKey, Sprite> sprites_;

    Frame* frame_ = nullptr;
    std::shared_ptr<const Frame> backdrop_;
    std::vector<Vertex> layerSprites_;
    std::vector<Batch> layerBatches_; ///< Of those sprites.
    std::size_t batchStart_ = 0;
    std::vector<Hotspot> hotspots_;
    TextObserver textObserver_;
    Rect bounds_;
    float scale_ = 1;
    State state_;
    Time now_;
    double ambientTime_ = 0;
    bool wantsFrame_ = false;
    bool wantsAmbience_ = false;
};

} // namespace kickwell::app
