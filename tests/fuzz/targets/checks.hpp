#pragma once

#include "support/temporary_folder.hpp"
#include "json/diagnostics.hpp"
#include "json/value.hpp"

#include <functional>

namespace kickwell::fuzz {

/// Throws `std::logic_error` unless the promise holds.
void require(bool holds, std::string_view promise);

/// Line feeds aside, `text` must hold nothing that a terminal would obey.
void requirePrintable(std::string_view text);

/// Runs `read` on something that the game itself wrote, for which a refusal is a fault.
void requireAccepted(const std::function<void()>& read);

/// The folder that an input's references are relative to. It holds rulesets and modes to refer to.
[[nodiscard]] const test::TemporaryFolder& sandbox();

/// Whether every file that `document` refers to is a shipped one or lies in the sandbox.
[[nodiscard]] bool staysInSandbox(const json::Value& document);

} // namespace kickwell::fuzz
