#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

// The comments of a fumen: how they are stored, and the quizzes that they may carry.
namespace kickwell::fumen {

inline constexpr std::size_t maxEscapedComment = 4095;

/// UTF-8 text as JavaScript's `escape` writes it. It ends at the last whole character that fits.
[[nodiscard]] std::string escapeComment(std::string_view text,
                                        std::size_t limit = maxEscapedComment);

/// The reverse. Half a surrogate pair becomes U+FFFD.
[[nodiscard]] std::string unescapeComment(std::string_view escaped);

/// A comment of the form `#Q=[hold](current)queue;what follows`.
struct Quiz {
    std::string hold;  ///< One letter, or none.
    std::string queue; ///< The current piece first.
    std::string after; ///< What follows the queue, with its semicolon.

    /// Nothing if the comment is no quiz.
    [[nodiscard]] static std::optional<Quiz> parse(std::string_view comment);

    /// Takes out a piece, through hold if need be. One that cannot be had changes nothing.
    void place(char letter);

    /// The comment that shows this quiz; once it is used up, the text that follows it.
    [[nodiscard]] std::string text() const;
};

} // namespace kickwell::fumen
