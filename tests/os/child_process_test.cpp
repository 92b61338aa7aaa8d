#include "os/child_process.hpp"
#include "support/temporary_folder.hpp"

#include <doctest/doctest.h>

#include <cerrno>
#include <csignal>

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

namespace kickwell::os {
namespace {

using namespace std::literals;
using doctest::Contains;

constexpr auto ampleTime = 30s;

TEST_CASE("a child exchanges lines") {
    ChildProcess child({"cat"});
    CHECK_FALSE(child.readLine(0ms));
    child.writeLine("one\r", ampleTime);
    child.writeLine("", ampleTime);
    child.writeLine("three", ampleTime);
    CHECK(child.readLine(ampleTime) == "one");
    CHECK(child.readLine(ampleTime) == "");
    CHECK(child.readLine(ampleTime) == "three");
}

TEST_CASE("arguments reach a child untouched by any shell") {
    ChildProcess child({"echo", "$HOME; *"});
    CHECK(child.readLine(ampleTime) == "$HOME; *");
}

TEST_CASE("half a line survives a timeout") {
    ChildProcess child({"sh", "-c", "printf 'ready\\nhal'; read go; echo f"});
    CHECK(child.readLine(ampleTime) == "ready");
    CHECK_FALSE(child.readLine(5ms));
    child.writeLine("go", ampleTime);
    CHECK(child.readLine(ampleTime) == "half");
}

TEST_CASE("a program that cannot start is named") {
    const test::TemporaryFolder folder;
    CHECK_THROWS_WITH_AS(ChildProcess({(folder / "absent").string()}),
                         Contains("absent\" cannot be started: No such file"), ProcessError);
    CHECK_THROWS_AS(ChildProcess(std::vector<std::string>{}), ProcessError);
}

TEST_CASE("a child that has gone is an error and not a signal") {
    ChildProcess child({"sh", "-c", "exec <&-; printf last; exit 3"});
    CHECK(child.readLine(ampleTime) == "last");
    CHECK_THROWS_AS((void)child.readLine(ampleTime), ProcessError);
    CHECK_THROWS_WITH(child.writeLine("anyone?", ampleTime), "\"sh\" exited with status 3");
}

TEST_CASE("a child that never reads cannot block us") {
    ChildProcess child({"sleep", "60"});
    CHECK_THROWS_WITH(child.writeLine(std::string(1 << 21, 'x'), 20ms),
                      Contains("stopped reading"));
}

TEST_CASE("a line may be as long as the limit and no longer") {
    ChildProcess child({"printf", "1234\\n12345\\n"}, 4);
    CHECK(child.readLine(ampleTime) == "1234");
    CHECK_THROWS_WITH((void)child.readLine(ampleTime), Contains("longer than 4 bytes"));

    ChildProcess endless({"cat", "/dev/zero"});
    CHECK_THROWS_WITH((void)endless.readLine(ampleTime), Contains("longer than"));
}

TEST_CASE("destruction reaps a child and ends what it started") {
    // The grandchild holds this pipe open for as long as it lives.
    const test::TemporaryFolder folder;
    const std::string pipe = (folder / "pipe").string();
    REQUIRE(::mkfifo(pipe.c_str(), 0600) == 0);
    pollfd watch{::open(pipe.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC), POLLIN, 0};
    pid_t id = 0;
    {
        ChildProcess child({"sh", "-c", "exec 3>\"$0\"; sleep 90 & echo $$; wait", pipe});
        id = std::stoi(child.readLine(ampleTime).value());
        CHECK(::poll(&watch, 1, 0) == 0);
    }
    CHECK((::kill(id, 0) == -1 && errno == ESRCH));
    CHECK(::poll(&watch, 1, 30000) == 1);
    ::close(watch.fd);
}

} // namespace
} // namespace kickwell::os
