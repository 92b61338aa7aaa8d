#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace kickwell::json {

/// Puts `text` in place of a range of a file's decoded text. Each end of the range must have an
/// ASCII character beside it, and `text` may have others only inside its JSON strings.
struct Splice {
    std::size_t from = 0;
    std::size_t to = 0;
    std::string text;
};

/// Makes the splices in a file's own encoding and line endings, and copies every other byte.
/// `text` is what `decodeText` gives for `bytes`. Ranges may overlap.
[[nodiscard]] std::string spliced(std::string_view bytes, std::string_view text,
                                  std::vector<Splice> splices);

} // namespace kickwell::json
