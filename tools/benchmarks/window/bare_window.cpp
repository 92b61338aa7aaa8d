// The yardstick: 400 textured quads in one draw call, a line of text and a tone. It builds nothing
// per frame, searches for no file, and starts its sound only once the first frame is shown.
//
// Usage: bare_window FONT WIDTH HEIGHT

#include "frame_meter.hpp"

#include <SFML/Audio.hpp>
#include <SFML/Graphics.hpp>

#include <cmath>
#include <cstdint>
#include <numbers>
#include <stdexcept>
#include <string>
#include <vector>

namespace {

constexpr unsigned tileSide = 30; ///< As large as the game's cells at 1280 x 720.
constexpr int tilesAcross = 20;
constexpr unsigned sampleRate = 44100;
constexpr unsigned frameCap = 250; ///< The game's own, where there is no vsync.
constexpr const char* line = "Score 1,234,567   Level 12   Lines 118";

void check(bool succeeded) {
    if (!succeeded) throw std::runtime_error("SFML could not load something");
}

std::vector<sf::Vertex> tiles() {
    std::vector<sf::Vertex> vertices;
    for (int row = 0; row < tilesAcross; ++row) {
        for (int column = 0; column < tilesAcross; ++column) {
            const sf::Vector2f cell(sf::Vector2i(column, row));
            const sf::Color color(static_cast<std::uint8_t>(column * 12), 140, 220);
            for (const sf::Vector2f corner :
                 {sf::Vector2f{0, 0}, {1, 0}, {0, 1}, {1, 0}, {1, 1}, {0, 1}}) {
                const sf::Vertex vertex{(cell + corner) * float{tileSide}, color,
                                        corner * float{tileSide}};
                vertices.push_back(vertex);
            }
        }
    }
    return vertices;
}

std::vector<std::int16_t> toneSamples() {
    std::vector<std::int16_t> samples(sampleRate / 10);
    for (std::size_t index = 0; index < samples.size(); ++index)
        samples[index] = static_cast<std::int16_t>(
            8000 * std::sin(2 * std::numbers::pi * 440 * static_cast<double>(index) / sampleRate));
    return samples;
}

/// Like the game's, its picture grows with the window's height.
void fitView(sf::RenderWindow& window) {
    const sf::Vector2f pixels(window.getSize());
    const sf::Vector2f size = pixels * (720 / pixels.y);
    window.setView(sf::View(size / 2.0F, size));
}

void show(const std::string& fontFile, sf::Vector2u size) {
    const std::vector<std::uint8_t> tilePixels(std::size_t{4} * tileSide * tileSide, 255);
    const std::vector<sf::Vertex> vertices = tiles();
#if SFML_VERSION_MAJOR >= 3
    sf::RenderWindow window(sf::VideoMode(size), "Bare");
    sf::Texture texture(sf::Vector2u{tileSide, tileSide});
    const sf::Font font(fontFile);
    sf::Text text(font, line, 20);
#else
    sf::RenderWindow window(sf::VideoMode(size.x, size.y), "Bare");
    sf::Texture texture;
    sf::Font font;
    check(texture.create(tileSide, tileSide) && font.loadFromFile(fontFile));
    sf::Text text(line, font, 20);
#endif
    texture.update(tilePixels.data());
    text.setPosition({tileSide * tilesAcross, 20});
    const auto drawFrame = [&] {
        window.clear({12, 15, 26});
        window.draw(vertices.data(), vertices.size(), sf::PrimitiveType::Triangles, &texture);
        window.draw(text);
        window.display();
    };
    drawFrame();

    const std::vector<std::int16_t> samples = toneSamples();
    sf::SoundBuffer buffer;
    sf::Sound tone(buffer);
#if SFML_VERSION_MAJOR >= 3
    check(buffer.loadFromSamples(samples.data(), samples.size(), 1, sampleRate,
                                 {sf::SoundChannel::Mono}));
    tone.setLooping(true);
#else
    check(buffer.loadFromSamples(samples.data(), samples.size(), 1, sampleRate));
    tone.setLoop(true);
#endif
    tone.play();

    window.setFramerateLimit(frameCap);
    kickwell::bench::FrameMeter meter;
    for (std::int64_t frames = 0; window.isOpen(); meter.note(++frames)) {
#if SFML_VERSION_MAJOR >= 3
        while (window.pollEvent()) fitView(window);
#else
        for (sf::Event event{}; window.pollEvent(event);) fitView(window);
#endif
        drawFrame();
    }
}

} // namespace

int main(int argc, char** argv) {
    try {
        sf::err().rdbuf(nullptr); // Or it says at every start that Xvfb has no vsync.
        if (argc != 4) throw std::invalid_argument("give a font, a width and a height");
        show(argv[1], sf::Vector2u(sf::Vector2i(std::stoi(argv[2]), std::stoi(argv[3]))));
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "bare_window: error: %s\n", error.what());
        return 1;
    }
}
