#include "allocation_count.hpp"

#include <cstdlib>
#include <new>

namespace {

std::size_t& allocationsOfThread() {
    thread_local std::size_t count = 0;
    return count;
}

} // namespace

std::size_t kickwell::test::allocationCount() { return allocationsOfThread(); }

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocationsOfThread();
    return std::malloc(size == 0 ? 1 : size);
}

void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) return memory;
    throw std::bad_alloc{};
}

void operator delete(void* memory) noexcept { std::free(memory); }

void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
