#pragma once

#include <cstddef>
#include <memory>
#include <string>

namespace kickwell::json {

/// A file's name, as messages show it, and its text in UTF-8.
struct Source {
    std::string name;
    std::string text;
};

/// Where a value or key was written. Values built in code have no place. Cheap to copy.
class Place {
public:
    Place() = default;
    Place(std::shared_ptr<const Source> source, std::size_t offset);

    /// The place of this value's member or item called `token`, written at `offset`.
    [[nodiscard]] Place child(std::string token, std::size_t offset) const;

    /// The same file and pointer, at another offset.
    [[nodiscard]] Place movedTo(std::size_t offset) const;

    [[nodiscard]] bool known() const { return node_ != nullptr; }
    [[nodiscard]] std::string file() const;
    /// Lines and columns count from 1, columns in characters; both are 0 without a place.
    [[nodiscard]] int line() const;
    [[nodiscard]] int column() const;
    [[nodiscard]] std::string pointer() const;
    [[nodiscard]] std::string lineText() const;

private:
    struct Node;
    std::shared_ptr<const Node> node_;
};

} // namespace kickwell::json
