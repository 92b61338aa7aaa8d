#pragma once

#include "app/input/input_mapper.hpp"
#include "app/render/canvas.hpp"

#include <memory>
#include <string>
#include <vector>

namespace kickwell {
class Game;
}

namespace kickwell::app {

/// One screen of the game. Only the top scene gets input and updates. It is drawn after any input,
/// and otherwise only while it runs or an animation asks the canvas for another frame.
class Scene {
public:
    Scene() = default;
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;
    virtual ~Scene() = default;

    /// Sees each raw event first. Returning true keeps the commands of this poll from the scene.
    virtual bool onWindowEvent(const WindowEvent& /*event*/) { return false; }
    virtual void onCommand(const CommandEvent& event) = 0;

    /// The window lost the focus, or a pad was unplugged.
    virtual void onInterrupt() {}

    /// The scene has come to the top: at first, and when another has left it uncovered.
    virtual void onEnter() {}

    /// The ruleset or the mode in use was saved anew. Covered scenes are told too.
    virtual void onFilesChanged() {}

    virtual void update() {}
    virtual void draw(Canvas& canvas) = 0;

    /// While a scene runs, input is polled at 1 kHz and every frame is drawn.
    [[nodiscard]] virtual bool isRunning() const { return false; }

    /// Whether the scene below shows through.
    [[nodiscard]] virtual bool isOverlay() const { return false; }

    /// What a menu calls the way back to it, if a game that is left comes back to it.
    [[nodiscard]] virtual std::string homeLabel() const { return ""; }

    /// Whether it takes keys as text or bindings, so that mute and full screen must stay out.
    [[nodiscard]] virtual bool takesAllKeys() const { return false; }

    /// For the window's title.
    [[nodiscard]] virtual std::string title() const = 0;

    /// The game that chooses the theme, and to which the backdrop answers.
    [[nodiscard]] virtual const Game* shownGame() const { return nullptr; }

    /// While the top scene is paused, so is all endless animation.
    [[nodiscard]] virtual bool isPaused() const { return isOverlay(); }
};

using SceneMaker = std::function<std::unique_ptr<Scene>()>;

/// The scenes, one on another. The game ends when there is none.
class SceneStack {
public:
    void push(std::unique_ptr<Scene> scene);
    void pop();
    void replaceTop(std::unique_ptr<Scene> scene);

    /// Removes every scene above the first `count`.
    void popTo(std::size_t count);

    /// How many scenes stay when a game is left: see `Scene::homeLabel`.
    [[nodiscard]] std::size_t homeDepth() const;
    /// That of the scene which is then on top.
    [[nodiscard]] std::string homeLabel() const { return scenes_[homeDepth() - 1]->homeLabel(); }
    void popToHome() { popTo(homeDepth()); }

    /// Destroys the scenes that were removed, which may have removed themselves from inside a call,
    /// and tells a new top scene that it is on top. Returns whether there was a change.
    bool settle();

    [[nodiscard]] bool empty() const { return scenes_.empty(); }
    [[nodiscard]] Scene& top() const { return *scenes_.back(); }
    [[nodiscard]] const std::vector<std::unique_ptr<Scene>>& all() const { return scenes_; }

private:
    std::vector<std::unique_ptr<Scene>> scenes_;
    std::vector<std::unique_ptr<Scene>> removed_;
    bool changed_ = false;
};

} // namespace kickwell::app
