#include "json/place.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <string_view>

namespace kickwell::json {

// Pointers are chains, not strings, so a long key above many values is stored once.
struct Place::Node {
    std::shared_ptr<const Source> source;
    std::size_t offset = 0;
    std::shared_ptr<const Node> parent;
    std::string token;

    [[nodiscard]] std::string_view before() const {
        return std::string_view(source->text).substr(0, offset);
    }
    [[nodiscard]] std::size_t lineStart() const { return before().rfind('\n') + 1; }
};

Place::Place(std::shared_ptr<const Source> source, std::size_t offset)
    : node_(std::make_shared<const Node>(Node{std::move(source), offset, nullptr, {}})) {}

Place Place::child(std::string token, std::size_t offset) const {
    Place place;
    if (known())
        place.node_ =
            std::make_shared<const Node>(Node{node_->source, offset, node_, std::move(token)});
    return place;
}

Place Place::movedTo(std::size_t offset) const {
    Place place;
    if (known())
        place.node_ =
            std::make_shared<const Node>(Node{node_->source, offset, node_->parent, node_->token});
    return place;
}

std::string Place::file() const { return known() ? node_->source->name : std::string(); }

int Place::line() const {
    return known() ? 1 + static_cast<int>(std::ranges::count(node_->before(), '\n')) : 0;
}

int Place::column() const {
    if (!known()) return 0;
    return 1 + static_cast<int>(countCharacters(node_->before().substr(node_->lineStart())));
}

std::string Place::pointer() const {
    std::string result;
    for (const Node* node = node_.get(); node != nullptr && node->parent;
         node = node->parent.get()) {
        std::string step = "/";
        for (const char letter : shortened(node->token)) {
            if (letter == '~' || letter == '/')
                step += letter == '~' ? "~0" : "~1";
            else
                step += letter;
        }
        result.insert(0, step);
    }
    return result;
}

std::string Place::lineText() const {
    if (!known()) return {};
    const std::string_view rest = std::string_view(node_->source->text).substr(node_->lineStart());
    return std::string(rest.substr(0, rest.find('\n')));
}

} // namespace kickwell::json
