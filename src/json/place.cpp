#include "json/place.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <string_view>

namespace kickwell::json {
namespace {

constexpr std::size_t checkpointSpacing = 256;

Source::Position positionAfter(Source::Position position, std::string_view text) {
    if (const std::size_t lastBreak = text.rfind('\n'); lastBreak != std::string_view::npos) {
        position = {position.line + static_cast<int>(std::ranges::count(text, '\n')), 1};
        text.remove_prefix(lastBreak + 1);
    }
    position.column += static_cast<int>(countCharacters(text));
    return position;
}

} // namespace

Source::Source(std::string name, std::string text, int firstLine)
    : name_(std::move(name)), text_(std::move(text)), checkpoints_(1, {firstLine, 1}) {
    for (std::string_view rest = text_; rest.size() >= checkpointSpacing;
         rest.remove_prefix(checkpointSpacing))
        checkpoints_.push_back(
            positionAfter(checkpoints_.back(), rest.substr(0, checkpointSpacing)));
}

Source::Position Source::positionOf(std::size_t offset) const {
    offset = std::min(offset, text_.size());
    const std::size_t past = offset % checkpointSpacing;
    return positionAfter(checkpoints_[offset / checkpointSpacing],
                         std::string_view(text_).substr(offset - past, past));
}

// Pointers are chains, not strings, so a long key above many values is stored once.
struct Place::Node {
    std::shared_ptr<const Source> source;
    std::size_t offset = 0;
    std::shared_ptr<const Node> parent;
    std::string token;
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

std::string Place::file() const { return known() ? node_->source->name() : std::string(); }

int Place::line() const { return known() ? node_->source->positionOf(node_->offset).line : 0; }

int Place::column() const { return known() ? node_->source->positionOf(node_->offset).column : 0; }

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

const Source* Place::source() const { return known() ? node_->source.get() : nullptr; }

std::size_t Place::offset() const { return known() ? node_->offset : 0; }

} // namespace kickwell::json
