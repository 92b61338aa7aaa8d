#include "files/lookup.hpp"
#include "os/files.hpp"
#include "support/temporary_folder.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace kickwell::shipped {
namespace {

using test::TemporaryFolder;

constexpr std::string_view sample = "data/rulesets/guideline.json";

TEST_CASE("every file of the checkout is embedded byte for byte") {
    for (const char* folder : {"data", "assets"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
            const std::string path = entry.path().generic_string();
            if (entry.is_directory() || path.find("/.") != std::string::npos ||
                path.find("/#") != std::string::npos || path.ends_with('~'))
                continue;
            CAPTURE(path);
            const auto embedded = findIn(std::nullopt, path);
            REQUIRE(embedded);
            CHECK((embedded->bytes == os::readFile(path, 1 << 24)));
        }
    }
}

TEST_CASE("a file on disk comes before the embedded copy") {
    const TemporaryFolder disk;
    const File embedded = findIn(disk.path(), sample).value();
    CHECK(embedded.name == "<built-in>/data/rulesets/guideline.json");
    CHECK_FALSE(embedded.path);

    const auto written = disk.write(sample, "edited");
    const File edited = findIn(disk.path(), sample).value();
    CHECK(edited.bytes == "edited");
    CHECK(edited.path == written);
    CHECK(edited.name == written.string());
}

TEST_CASE("a listing joins disk and embedded files without litter or repeats") {
    const TemporaryFolder disk;
    for (const char* name : {"guideline.json", "0.json", ".hidden.json", "a.txt", "deeper/b.json"})
        disk.write(std::string("data/rulesets/") + name, "");
    auto expected = listIn(std::nullopt, "data/rulesets", ".json");
    CHECK(std::ranges::count(expected, sample) == 1);
    expected.insert(expected.begin(), "data/rulesets/0.json");
    CHECK(listIn(disk.path(), "data/rulesets/", ".json") == expected);
}

TEST_CASE("no path leaves data and assets") {
    const TemporaryFolder disk;
    disk.write("data/inside", "");
    const auto outside = disk.write("outside", "");
    CHECK(findIn(disk.path(), "data/inside"));
    CHECK_FALSE(findIn(disk.path(), "outside"));
    CHECK_FALSE(findIn(disk.path(), "data/../outside"));
    CHECK_FALSE(findIn(disk.path(), outside.string()));
    CHECK(listIn(disk.path(), "data/..", "").empty());
}

TEST_CASE("a missing file is nothing to find and an error to read") {
    CHECK_FALSE(find("data/absent.json"));
    CHECK_THROWS_WITH_AS((void)read("data/absent.json"), doctest::Contains("data/absent.json"),
                         os::FileError);
}

TEST_CASE("only an installation or a checkout counts as the root") {
    const TemporaryFolder top;
    for (const char* file : {"data/x", "build/data/x", "build/bin/data/x"}) top.write(file, "");
    CHECK_FALSE(rootNear(top / "build/bin"));

    top.write("src/files/shipped.hpp", "");
    CHECK(rootNear(top / "build/bin") == top.path());
    CHECK(rootNear(top / "build/bin/Release") == top.path());

    top.write("prefix/share/kickwell/data/x", "");
    CHECK(rootNear(top / "prefix/bin") == top / "prefix/share/kickwell");
}

} // namespace
} // namespace kickwell::shipped
