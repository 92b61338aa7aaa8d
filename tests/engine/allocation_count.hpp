#pragma once

#include <cstddef>

namespace kickwell::test {

/// How often this thread has called `operator new`.
[[nodiscard]] std::size_t allocationCount();

} // namespace kickwell::test
