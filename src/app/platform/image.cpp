#include "app/platform/image.hpp"

#include "app/platform/sfml_log.hpp"

#include <SFML/Graphics/Image.hpp>

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <stdexcept>
#include <string>

namespace kickwell::app {
namespace {

// Every PNG starts with the signature and then the length and name of its header chunk.
constexpr std::string_view pngOpening{"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16};
constexpr std::size_t signatureSize = 8;
constexpr std::size_t deepestPixelBytes = 8;

std::uint32_t bigEndianAt(std::string_view bytes, std::size_t offset) {
    std::uint32_t value = 0;
    for (const char byte : bytes.substr(offset, 4))
        value = (value << 8U) | static_cast<unsigned char>(byte);
    return value;
}

/// SFML unpacks all of the pixel data, however much there is, before it counts the pixels.
bool unpacksWithin(std::string_view png, std::size_t maxBytes) {
    z_stream stream{};
    int status = inflateInit(&stream);
    std::array<Bytef, 1U << 14U> discarded{};
    // A chunk is its length, its name, its data and a checksum.
    for (std::size_t at = signatureSize; at + 8 <= png.size();
         at += std::size_t{12} + bigEndianAt(png, at)) {
        if (png.substr(at + 4, 4) != "IDAT") continue;
        const std::string_view data = png.substr(at + 8, bigEndianAt(png, at));
        stream.next_in = reinterpret_cast<const Bytef*>(data.data());
        stream.avail_in = static_cast<uInt>(data.size());
        while (status == Z_OK && stream.avail_in > 0 && stream.total_out <= maxBytes) {
            stream.next_out = discarded.data();
            stream.avail_out = static_cast<uInt>(discarded.size());
            status = inflate(&stream, Z_NO_FLUSH);
        }
    }
    inflateEnd(&stream);
    return (status == Z_OK || status == Z_STREAM_END) && stream.total_out <= maxBytes;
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
    // One pixel more in each row leaves room for the filter bytes, even if interlaced.
    if (!unpacksWithin(bytes, deepestPixelBytes * (width + 1) * height) ||
        !decoded.loadFromMemory(bytes.data(), bytes.size()) || decoded.getSize().x == 0)
        throw std::runtime_error("the PNG image is damaged or cut short");
    const sf::Vector2u size = decoded.getSize();
    const std::uint8_t* pixels = decoded.getPixelsPtr();
    return {static_cast<int>(size.x),
            static_cast<int>(size.y),
            {pixels, pixels + (std::size_t{4} * size.x * size.y)}};
}

} // namespace kickwell::app
