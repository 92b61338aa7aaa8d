#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

namespace kickwell::json {

/// A file's name, as messages show it, and its text in UTF-8.
class Source {
public:
    /// Both count from 1, columns in characters.
    struct Position {
        int line = 1;
        int column = 1;
    };

    /// `firstLine` serves a text that is a later part of its file.
    Source(std::string name, std::string text, int firstLine = 1);

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const std::string& text() const { return text_; }
    /// Takes constant time, however long the file or the line.
    [[nodiscard]] Position positionOf(std::size_t offset) const;

private:
    std::string name_;
    std::string text_;
    std::vector<Position> checkpoints_;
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
    /// Null without a place.
    [[nodiscard]] const Source* source() const;
    /// In bytes of the source's text.
    [[nodiscard]] std::size_t offset() const;

private:
    struct Node;
    std::shared_ptr<const Node> node_;
};

} // namespace kickwell::json
