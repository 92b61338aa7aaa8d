#pragma once

#include <memory>
#include <stdexcept>
#include <string_view>

namespace kickwell {

struct Ruleset;

/// A ruleset was refused. `what()` lists every problem, each with its file, line and column.
class LoadError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Loads a ruleset by name (the player's own first, then the shipped ones, such as "guideline") or
/// by its path in UTF-8. Throws `LoadError`.
[[nodiscard]] std::shared_ptr<const Ruleset> loadRuleset(std::string_view nameOrPath);

/// Loads a ruleset from its JSON text. A path in `extends` is relative to the working directory.
/// Throws `LoadError`.
[[nodiscard]] std::shared_ptr<const Ruleset> parseRuleset(std::string_view text);

} // namespace kickwell
