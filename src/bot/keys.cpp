#include "bot/keys.hpp"

#include "engine/editor.hpp"

namespace kickwell::bot {

KeyChange::KeyChange(const Engine& engine, std::optional<Action> press) {
    const auto& held = stateOf(engine).keys.held;
    for (std::size_t key = 0; held.any() && key < held.size(); ++key)
        if (held[key]) inputs_[count_++] = {static_cast<Action>(key), false};
    if (press) inputs_[count_++] = {*press, true};
}

} // namespace kickwell::bot
