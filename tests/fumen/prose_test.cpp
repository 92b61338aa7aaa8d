#include "fumen/fumen.hpp"

#include <doctest/doctest.h>

namespace kickwell::fumen {
namespace {

TEST_CASE("words after a code are no part of it, but the lines of a wrapped one are") {
    const std::string code = "v115@HhklCeglQ4B8AeB8AeA8BeQpwwCeBtQpB8KeiyqvhAAgWFAI+88ARAAAAvhAAgH";
    const std::vector<Page> pages = decode(code);
    REQUIRE(pages.size() == 3);
    for (const char* prose :
         {" is my opener", " awesome", " perfect clear setup", "\nThanks", " - try it", " (DT)",
          " 見て", " https://example.org/", " works, don't you think?", " \n"}) {
        CAPTURE(prose);
        CHECK(decode(code + prose) == pages);
        for (std::size_t at = 5; at < code.size(); ++at)
            CHECK(decode(code.substr(0, at) + '\n' + code.substr(at) + prose) == pages);
    }
    CHECK_THROWS_AS((void)decode("v115@vhAAgH\n" + code.substr(5, 30)), Error);
}

} // namespace
} // namespace kickwell::fumen
