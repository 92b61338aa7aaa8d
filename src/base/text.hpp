#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kickwell {

/// A file's bytes as UTF-8 with plain line feeds, whether it was saved as UTF-8, as UTF-16 with its
/// byte-order mark, or as Windows-1252.
[[nodiscard]] std::string decodeText(std::string_view bytes);

/// The characters of UTF-8 `text`, with U+FFFD in place of stray bytes.
[[nodiscard]] std::u32string codePoints(std::string_view text);

/// `text` with every control character and stray byte replaced, so that it is safe to print.
[[nodiscard]] std::string printable(std::string_view text);

[[nodiscard]] std::size_t countCharacters(std::string_view text);
/// Up to `count` characters of UTF-8 `text`, starting with character number `first`.
[[nodiscard]] std::string_view characters(std::string_view text, std::size_t first,
                                          std::size_t count);
/// `text`, cut to a length that suits a message.
[[nodiscard]] std::string shortened(std::string_view text);
/// `text` shortened and in double quotes.
[[nodiscard]] std::string inQuotes(std::string_view text);
/// Changes A to Z only, which suits keywords. For what people name, see `nameKey`.
[[nodiscard]] std::string lowerCase(std::string_view text);
[[nodiscard]] std::string_view trimmed(std::string_view text);

/// What all spellings of one name share, whatever their letter case and however their accents are
/// encoded. This is the rule for all that people name: rulesets, modes, themes, presets and music.
[[nodiscard]] std::string nameKey(std::string_view name);
[[nodiscard]] bool sameName(std::string_view left, std::string_view right);

/// Whether two words are equal but for letter case, and for `-`, `_` and spaces.
[[nodiscard]] bool sameKeyword(std::string_view left, std::string_view right);

/// The known name that `word` is most likely a slip for, if one is close.
[[nodiscard]] std::optional<std::string> nearest(std::string_view word,
                                                 const std::vector<std::string>& known);
/// A sentence of advice on an unknown name: `did you mean "x"?` or `use "x", "y" or "z"`.
[[nodiscard]] std::string suggestion(std::string_view word, const std::vector<std::string>& known);
/// The whole message: `unknown step "lefft"; did you mean "left"?`, where `kind` is "step".
[[nodiscard]] std::string unknownName(std::string_view kind, std::string_view word,
                                      const std::vector<std::string>& known);
/// `"x", "y" or "z"`.
[[nodiscard]] std::string alternatives(const std::vector<std::string>& names);

} // namespace kickwell
