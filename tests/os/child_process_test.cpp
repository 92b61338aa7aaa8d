#include "os/child_process.hpp"
#include "support/temporary_folder.hpp"

#include <doctest/doctest.h>

#include <cerrno>
#include <csignal>

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <sys/wait.h>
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

/// A child and a grandchild, which hold a pipe open for as long as either lives.
struct FamilyRig {
    FamilyRig() {
        REQUIRE(::mkfifo(pipe.c_str(), 0600) == 0);
        watch.fd = ::open(pipe.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    }
    FamilyRig(const FamilyRig&) = delete;
    FamilyRig& operator=(const FamilyRig&) = delete;
    ~FamilyRig() { ::close(watch.fd); }

    [[nodiscard]] bool endsWithin(int milliseconds) { return ::poll(&watch, 1, milliseconds) == 1; }

    test::TemporaryFolder folder;
    std::string pipe = (folder / "pipe").string();
    std::vector<std::string> command{"sh", "-c", "exec 3>\"$0\"; sleep 90 & echo $$; wait", pipe};
    pollfd watch{-1, POLLIN, 0};
};

TEST_CASE_FIXTURE(FamilyRig, "destruction reaps a child and ends what it started") {
    pid_t id = 0;
    {
        ChildProcess child(command);
        id = std::stoi(child.readLine(ampleTime).value());
        CHECK_FALSE(endsWithin(0));
    }
    CHECK((::kill(id, 0) == -1 && errno == ESRCH));
    CHECK(endsWithin(30'000));
}

TEST_CASE_FIXTURE(FamilyRig, "a child and what it started end when we are killed") {
    const pid_t parent = ::fork();
    REQUIRE(parent >= 0);
    if (parent == 0) {
        ChildProcess child(command);
        static_cast<void>(child.readLine(ampleTime));
        std::raise(SIGKILL);
    }
    CHECK(::waitpid(parent, nullptr, 0) == parent);
    CHECK(endsWithin(30'000));
}

} // namespace
} // namespace kickwell::os
