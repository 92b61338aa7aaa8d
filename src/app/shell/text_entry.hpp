#pragma once

#include "app/shell/context.hpp"

#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace kickwell::app {

/// A question that one line of text answers.
struct TextEntry {
    std::string title;
    std::string help;
    std::string text;
    bool isSuggestion = false; ///< The first thing typed replaces the text.
    /// Takes the answer. It returns why it cannot, or else nothing, which closes the question.
    std::function<std::string(const std::string&)> accept;
    std::size_t longest = 64; ///< In characters.
    /// The last four keys on the screen, and then the same four with Shift.
    std::string_view marks = ".-/+.-/+";
};

/// Asks over the current scene, with keys on the screen for a pad or a mouse.
[[nodiscard]] std::unique_ptr<Scene> makeTextEntryScene(Context& context, TextEntry entry);

} // namespace kickwell::app
