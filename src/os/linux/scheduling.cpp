#include "os/scheduling.hpp"

#include <sys/syscall.h>
#include <unistd.h>

#include <cstdint>

namespace kickwell::os {
namespace {

/// The kernel's `sched_attr`, which glibc declares only from 2.41 on.
struct SchedulingAttributes {
    std::uint32_t size = sizeof(SchedulingAttributes);
    std::uint32_t policy = 0;
    std::uint64_t flags = 0;
    std::int32_t niceness = 0;
    std::uint32_t priority = 0;
    std::uint64_t sliceNanoseconds = 0;
    std::uint64_t deadline = 0;
    std::uint64_t period = 0;
};

constexpr std::uint32_t ordinaryPolicy = 0;
constexpr std::uint64_t notInherited = 1;

} // namespace

void askForPromptWaking() {
    SchedulingAttributes attributes;
    if (::syscall(SYS_sched_getattr, 0, &attributes, sizeof attributes, 0) != 0 ||
        attributes.policy != ordinaryPolicy)
        return;
    attributes.flags = notInherited;
    attributes.sliceNanoseconds = 100'000;
    ::syscall(SYS_sched_setattr, 0, &attributes, 0);
}

} // namespace kickwell::os
