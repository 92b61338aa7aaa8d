#include "app/platform/image.hpp"

#include <doctest/doctest.h>

#include <string>

using namespace kickwell::app;
using namespace std::string_literals;

namespace {

std::string redAndBluePng() {
    return "\x89\x50\x4e\x47\x0d\x0a\x1a\x0a\x00\x00\x00\x0d\x49\x48\x44\x52\x00\x00\x00\x02"
           "\x00\x00\x00\x01\x08\x06\x00\x00\x00\xf4\x22\x7f\x8a\x00\x00\x00\x0e\x49\x44\x41"
           "\x54\x78\x9c\x63\xf8\xcf\xc0\x00\x42\x0d\x00\x0f\x7a\x03\x7e\x77\xe9\x7f\x97\x00"
           "\x00\x00\x00\x49\x45\x4e\x44\xae\x42\x60\x82"s;
}

} // namespace

TEST_CASE("A PNG decodes to its pixels") {
    const Image image = decodePng(redAndBluePng());
    CHECK(image.width == 2);
    CHECK(image.height == 1);
    CHECK(image.rgba == std::vector<std::uint8_t>{255, 0, 0, 255, 0, 0, 255, 128});
}

TEST_CASE("A huge image is refused from its header alone") {
    std::string header = redAndBluePng().substr(0, 33);
    header[18] = '\x10';
    CHECK_THROWS_WITH((void)decodePng(header),
                      "the image is 4098 x 1 pixels, and the limit is 4096 x 4096");
}

TEST_CASE("Other files and damaged images are refused with the cause") {
    CHECK_THROWS_WITH((void)decodePng(""), "this is not a PNG image");
    CHECK_THROWS_WITH((void)decodePng("GIF89a, and then some more bytes"),
                      "this is not a PNG image");
    CHECK_THROWS_WITH((void)decodePng(redAndBluePng().substr(0, 44)),
                      "the PNG image is damaged or cut short");
}

TEST_CASE("An image is unpacked no further than its pixels") {
    const std::string fiveThousandZeros =
        "\x00\x00\x00\x1c\x49\x44\x41\x54\x78\xda\xed\xc1\x31\x01\x00\x00\x00\xc2\xa0\xf5"
        "\x4f\x6d\x0a\x3f\xa0\x00\x00\x00\x00\x80\xb7\x01\x13\x88\x00\x01\xd6\x98\xcc\x91"s;
    const std::string png = redAndBluePng();
    CHECK(decodePng(png.substr(0, 33) + fiveThousandZeros + png.substr(59)).rgba ==
          std::vector<std::uint8_t>(8));
}

TEST_CASE("An interlaced image with a palette decodes to its pixels") {
    const std::string png =
        "\x89\x50\x4e\x47\x0d\x0a\x1a\x0a\x00\x00\x00\x0d\x49\x48\x44\x52\x00\x00\x00\x02"
        "\x00\x00\x00\x02\x08\x03\x00\x00\x01\x32\x6f\xcd\x80\x00\x00\x00\x06\x50\x4c\x54"
        "\x45\xff\x00\x00\x00\x00\xff\x6c\xa1\xfd\x8e\x00\x00\x00\x01\x74\x52\x4e\x53\x80"
        "\xad\x5e\x5b\x46\x00\x00\x00\x0d\x49\x44\x41\x54\x78\x9c\x63\x60\x60\x60\x04\x42"
        "\x00\x00\x0d\x00\x03\x78\x82\xb6\x45\x00\x00\x00\x00\x49\x45\x4e\x44\xae\x42\x60"
        "\x82"s;
    CHECK(decodePng(png).rgba == std::vector<std::uint8_t>{255, 0, 0, 128, 0, 0, 255, 255, 0, 0,
                                                           255, 255, 255, 0, 0, 128});
}

TEST_CASE("An image that lacks a row is refused") {
    const std::string png =
        "\x89\x50\x4e\x47\x0d\x0a\x1a\x0a\x00\x00\x00\x0d\x49\x48\x44\x52\x00\x00\x00\x01"
        "\x00\x00\x00\x02\x08\x00\x00\x00\x00\xbc\xea\xe9\xfb\x00\x00\x00\x0a\x49\x44\x41"
        "\x54\x78\x9c\x63\x68\x00\x00\x00\x82\x00\x81\x77\xcd\x72\xb6\x00\x00\x00\x00\x49"
        "\x45\x4e\x44\xae\x42\x60\x82"s;
    CHECK_THROWS_WITH((void)decodePng(png), "the PNG image is damaged or cut short");
}
