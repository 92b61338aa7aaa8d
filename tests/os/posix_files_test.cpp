#include "os/files.hpp"
#include "support/temporary_folder.hpp"

#include <doctest/doctest.h>

#include <csignal>

#include <sys/resource.h>

namespace kickwell::os {
namespace {

namespace fs = std::filesystem;
using doctest::Contains;
using test::TemporaryFolder;

auto entriesIn(const TemporaryFolder& folder) {
    return std::distance(fs::directory_iterator(folder.path()), fs::directory_iterator());
}

/// Makes writes past `bytes` fail, as on a full disk.
class FileSizeLimit {
public:
    explicit FileSizeLimit(rlim_t bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        ::getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit lowered{bytes, before_.rlim_max};
        ::setrlimit(RLIMIT_FSIZE, &lowered);
    }
    ~FileSizeLimit() {
        ::setrlimit(RLIMIT_FSIZE, &before_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    void (*handler_)(int);
    rlimit before_{};
};

TEST_CASE("an endless file is refused at the limit") {
    CHECK_THROWS_WITH((void)readFile("/dev/zero", 1 << 20),
                      "/dev/zero: is larger than the limit of 1 MiB");
}

TEST_CASE("an atomic write keeps links and permissions and leaves no litter") {
    const TemporaryFolder folder;
    const auto ownerOnly = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(folder.write("real", "old and longer"), ownerOnly);
    fs::create_symlink("real", folder / "link");
    writeFileAtomically(folder / "link", "new");
    CHECK(fs::is_symlink(folder / "link"));
    CHECK(folder.read("real") == "new");
    CHECK(fs::status(folder / "real").permissions() == ownerOnly);
    CHECK(entriesIn(folder) == 2);
}

TEST_CASE("a write that runs out of room leaves the old file and no litter") {
    const TemporaryFolder folder;
    const fs::path file = folder.write("file", "old");
    const auto writeTooMuch = [&] {
        const FileSizeLimit limit(100);
        writeFileAtomically(file, std::string(5000, 'x'));
    };
    CHECK_THROWS_WITH_AS(writeTooMuch(), Contains("file: cannot be written: "), FileError);
    CHECK(folder.read("file") == "old");
    CHECK(entriesIn(folder) == 1);
}

TEST_CASE("a write refuses a loop of links") {
    const TemporaryFolder folder;
    fs::create_symlink("loop", folder / "loop");
    CHECK_THROWS_WITH(writeFileAtomically(folder / "loop", "x"), Contains("loop"));
}

TEST_CASE("new folders are private, and those that were there stay as they are") {
    const TemporaryFolder folder;
    fs::permissions(folder.path(), fs::perms::all);
    writeFileAtomically(folder / "a/b/file", "new");
    CHECK(fs::status(folder.path()).permissions() == fs::perms::all);
    CHECK(fs::status(folder / "a").permissions() == fs::perms::owner_all);
    CHECK(fs::status(folder / "a/b").permissions() == fs::perms::owner_all);
}

} // namespace
} // namespace kickwell::os
