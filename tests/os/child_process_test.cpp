#include "os/child_process.hpp"
#include "os/files.hpp"
#include "support/temporary_folder.hpp"

#include <doctest/doctest.h>

namespace kickwell::os {
namespace {

using namespace std::literals;
using doctest::Contains;

constexpr auto ampleTime = 30s;

TEST_CASE("a child exchanges lines") {
    ChildProcess child({KICKWELL_PUPPET, "echo"});
    CHECK_FALSE(child.readLine(0ms));
    child.writeLine("one\r", ampleTime);
    child.writeLine("", ampleTime);
    child.writeLine(std::string(20'000, '3'), ampleTime);
    CHECK(child.readLine(ampleTime) == "one");
    CHECK(child.readLine(ampleTime) == "");
    CHECK(child.readLine(ampleTime) == std::string(20'000, '3'));
}

TEST_CASE("arguments reach a child untouched by any shell") {
    for (const std::string word : {"$HOME; * %PATH%", "", R"(a "b" \"c\\" d\)", "Zoë 積み"}) {
        ChildProcess child({KICKWELL_PUPPET, "say", word, "say", "\n"});
        CHECK(child.readLine(ampleTime) == word);
    }
}

TEST_CASE("half a line survives a timeout") {
    ChildProcess child({KICKWELL_PUPPET, "say", "ready\nhal", "listen", "say", "f\n"});
    CHECK(child.readLine(ampleTime) == "ready");
    CHECK_FALSE(child.readLine(5ms));
    child.writeLine("go", ampleTime);
    CHECK(child.readLine(ampleTime) == "half");
}

TEST_CASE("a program that cannot start is named") {
    const test::TemporaryFolder folder;
    const std::string reason = std::system_category().message(2); // No such file, on any system.
    CHECK_THROWS_WITH_AS(ChildProcess({(folder / "absent").string()}),
                         Contains(("absent\" cannot be started: " + reason).c_str()), ProcessError);
    CHECK_THROWS_AS(ChildProcess(std::vector<std::string>{}), ProcessError);
}

TEST_CASE("a child's last words are read, and then its end is an error") {
    ChildProcess child({KICKWELL_PUPPET, "say", "last", "3"});
    CHECK(child.readLine(ampleTime) == "last");
    CHECK_THROWS_AS((void)child.readLine(ampleTime), ProcessError);
    CHECK_THROWS_WITH(child.writeLine("anyone?", ampleTime), Contains("exited with status 3"));
}

TEST_CASE("a child that never reads cannot block us") {
    ChildProcess child({KICKWELL_PUPPET, "sleep"});
    CHECK_THROWS_WITH(child.writeLine(std::string(1 << 21, 'x'), 20ms),
                      Contains("stopped reading"));
}

TEST_CASE("a line may be as long as the limit and no longer") {
    ChildProcess child({KICKWELL_PUPPET, "say", "1234\n12345\n"}, 4);
    CHECK(child.readLine(ampleTime) == "1234");
    CHECK_THROWS_WITH((void)child.readLine(ampleTime), Contains("longer than 4 bytes"));

    ChildProcess endless({KICKWELL_PUPPET, "babble"});
    CHECK_THROWS_WITH((void)endless.readLine(ampleTime), Contains("longer than"));
}

TEST_CASE("destruction ends a child, which frees its lock") {
    const test::TemporaryFolder folder;
    const std::string lock = (folder / "lock").string();
    {
        ChildProcess child({KICKWELL_PUPPET, "lock", lock, "say", "locked\n", "sleep"});
        REQUIRE(child.readLine(ampleTime) == "locked");
        CHECK_THROWS_WITH(FileLock(lock, 0ms), Contains("locked by another"));
    }
    CHECK_NOTHROW(FileLock(lock, ampleTime));
}

} // namespace
} // namespace kickwell::os
