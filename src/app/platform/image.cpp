#include "app/platform/image.hpp"

#include "app/platform/sfml_log.hpp"

#include <SFML/Graphics/Image.hpp>

#include <stdexcept>
#include <string>

namespace kickwell::app {
namespace {

// Every PNG starts with the signature and then the length and name of its header chunk.
constexpr std::string_view pngOpening{"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16};

std::uint32_t bigEndianAt(std::string_view bytes, std::size_t offset) {
    std::uint32_t value = 0;
    for (const char byte : bytes.substr(offset, 4))
        value = (value << 8U) | static_cast<unsigned char>(byte);
    return value;
}

} // namespace

Image decodePng(std::string_view bytes) {
    if (!bytes.starts_with(pngOpening) || bytes.size() < pngOpening.size() + 8)
        throw std::runtime_error("this is not a PNG image");
    const std::uint32_t width = bigEndianAt(bytes, pngOpening.size());
    const std::uint32_t height = bigEndianAt(bytes, pngOpening.size() + 4);
    if (width > maxImageSide || height > maxImageSide) {
        const std::string limit = std::to_string(maxImageSide);
        throw std::runtime_error("the image is " + std::to_string(width) + " x " +
                                 std::to_string(height) + " pixels, and the limit is " + limit +
                                 " x " + limit);
    }

    silenceSfml();
    sf::Image decoded;
    if (!decoded.loadFromMemory(bytes.data(), bytes.size()) || decoded.getSize().x == 0)
        throw std::runtime_error("the PNG image is damaged or cut short");
    const sf::Vector2u size = decoded.getSize();
    const std::uint8_t* pixels = decoded.getPixelsPtr();
    return {static_cast<int>(size.x),
            static_cast<int>(size.y),
            {pixels, pixels + (std::size_t{4} * size.x * size.y)}};
}

} // namespace kickwell::app
