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

constexpr auto longEnough = 30s;

TEST_CASE("a child that closes its input is an error and not a signal") {
    ChildProcess child({"sh", "-c", "exec <&-; printf last; exit 3"});
    CHECK(child.readLine(longEnough) == "last");
    CHECK_THROWS_AS((void)child.readLine(longEnough), ProcessError);
    CHECK_THROWS_WITH(child.writeLine("anyone?", longEnough), "\"sh\" exited with status 3");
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
        id = std::stoi(child.readLine(longEnough).value());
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
        static_cast<void>(child.readLine(longEnough));
        std::raise(SIGKILL);
    }
    CHECK(::waitpid(parent, nullptr, 0) == parent);
    CHECK(endsWithin(30'000));
}

} // namespace
} // namespace kickwell::os
