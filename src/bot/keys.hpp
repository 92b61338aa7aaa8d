#pragma once

#include "engine/names.hpp"
#include "kickwell/engine.hpp"

#include <array>
#include <optional>
#include <span>

namespace kickwell::bot {

/// The inputs of a tick in which the bot lets go of every key, and then presses at most one.
class KeyChange {
public:
    KeyChange() = default;
    KeyChange(const Engine& engine, std::optional<Action> press);

    [[nodiscard]] std::span<const Input> inputs() const { return {inputs_.data(), count_}; }

private:
    std::array<Input, actionNames.size() + 1> inputs_{};
    std::size_t count_ = 0;
};

} // namespace kickwell::bot
