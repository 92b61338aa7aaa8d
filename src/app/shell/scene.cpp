#include "app/shell/scene.hpp"

#include <utility>

namespace kickwell::app {

void SceneStack::push(std::unique_ptr<Scene> scene) {
    scenes_.push_back(std::move(scene));
    changed_ = true;
}

void SceneStack::pop() {
    if (!empty()) popTo(scenes_.size() - 1);
}

void SceneStack::replaceTop(std::unique_ptr<Scene> scene) {
    pop();
    push(std::move(scene));
}

void SceneStack::popTo(std::size_t count) {
    for (; scenes_.size() > count; scenes_.pop_back()) {
        removed_.push_back(std::move(scenes_.back()));
        changed_ = true;
    }
}

std::size_t SceneStack::homeDepth() const {
    std::size_t depth = scenes_.size();
    while (depth > 1 && scenes_[depth - 1]->homeLabel().empty()) --depth;
    return depth;
}

bool SceneStack::settle() {
    const bool changed = changed_;
    while (std::exchange(changed_, false)) {
        removed_.clear();
        if (!empty()) top().onEnter();
    }
    return changed;
}

} // namespace kickwell::app
