#include "os/files.hpp"
#include "support/temporary_folder.hpp"

#include <doctest/doctest.h>

#include <thread>
#include <vector>

namespace kickwell::os {
namespace {

namespace fs = std::filesystem;
using namespace std::literals;
using doctest::Contains;
using test::TemporaryFolder;

TEST_CASE("a file is read byte for byte up to exactly its limit") {
    const TemporaryFolder folder;
    const std::string bytes = "a\0\r\n\xff"s + std::string(40955, 'x');
    const fs::path file = folder.write("file", bytes);
    CHECK(readFile(file, 40960) == bytes);
    CHECK_THROWS_WITH_AS((void)readFile(file, 40959), Contains("limit of 40959 bytes"), FileError);
    CHECK(readFile(folder.write("empty", ""), 1).empty());
}

TEST_CASE("a failed read gives its cause") {
    const TemporaryFolder folder;
    CHECK_THROWS_WITH((void)readFile(folder / "absent", 1),
                      Contains("absent: cannot be read: no such file"));
    CHECK_THROWS_WITH((void)readFile(folder.path(), 1), Contains("is a folder"));
    CHECK(FileError("a: b", "the cause").cause() == "the cause");
}

TEST_CASE("an atomic write makes its folders") {
    const TemporaryFolder folder;
    writeFileAtomically(folder / "a/b/file", "new");
    CHECK(folder.read("a/b/file") == "new");
}

TEST_CASE("a write refuses what it should not replace") {
    const TemporaryFolder folder;
    fs::permissions(folder.write("kept", "old"), fs::perms::owner_read);
    CHECK_THROWS_WITH(writeFileAtomically(folder / "kept", "x"), Contains("read-only"));
    CHECK_THROWS_WITH(writeFileAtomically(folder / "kept/a", "x"), Contains("folder cannot be"));
    CHECK_THROWS_WITH(writeFileAtomically(folder.path(), "x"), Contains("not an ordinary file"));
    CHECK(folder.read("kept") == "old");
}

TEST_CASE("a lock excludes others until it is destroyed") {
    const TemporaryFolder folder;
    const fs::path path = folder / "new/lock";
    {
        const FileLock held(path);
        CHECK_THROWS_WITH(FileLock(path, 0ms), Contains("locked by another"));
    }
    CHECK_NOTHROW(FileLock(path, 0ms));
}

TEST_CASE("threads that update a file under its lock lose nothing") {
    const TemporaryFolder folder;
    const fs::path file = folder.write("tally", "");
    const auto append = [&] {
        for (int turn = 0; turn < 5; ++turn) {
            const FileLock lock(folder / "lock", 60s);
            writeFileAtomically(file, readFile(file, 100) + "x");
        }
    };
    std::vector<std::thread> writers(4);
    for (auto& writer : writers) writer = std::thread(append);
    for (auto& writer : writers) writer.join();
    CHECK(folder.read("tally") == std::string(20, 'x'));
}

} // namespace
} // namespace kickwell::os
