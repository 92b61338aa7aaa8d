#pragma once

#include "app/screens/practice/tool_keys.hpp"
#include "app/shell/context.hpp"
#include "app/ui/menu.hpp"

namespace kickwell::app {

struct Tool {
    std::string label;
    KeyWish wish; ///< Its command, if it has one, also works it from a pad.
    std::function<void()> use;
    std::function<bool()> isAvailable; ///< Always, if empty.
    std::function<bool()> isOn;        ///< For a switch.
    bool startsGroup = false;
};

/// The tools of a scene. Each has a key, a row to click, and an item in a menu for the pad.
class ToolBox {
public:
    using MakeScene = std::unique_ptr<Scene> (*)(Context&);

    /// The scene listens to the `reserved` commands itself, so no tool gets their keys.
    ToolBox(Context& context, std::vector<Command> reserved, MakeScene makeSettings);

    void setTools(std::vector<Tool> tools);

    /// Call when the player may have bound other keys.
    void assignKeys();

    void onWindowEvent(const WindowEvent& event);

    /// Returns whether the command worked a tool or opened the menu.
    bool handle(const CommandEvent& event);

    /// Lists the tools over the scene, with an item that leaves it.
    void openMenu();

    void draw(Canvas& canvas, Rect area);

    /// The height at which its rows are roomy; it needs about three quarters of that.
    [[nodiscard]] float fullHeight() const;

    /// "press U", or where to find that tool with a pad.
    [[nodiscard]] std::string howToUse(std::string_view label) const;

    [[nodiscard]] Hint menuHint();

private:
    void use(std::size_t index) const;
    [[nodiscard]] std::string keyLabelOf(std::size_t index) const;
    void drawTool(Canvas& canvas, std::size_t index, Rect row, float keyWidth);

    Context* context_;
    std::vector<Command> reserved_;
    MakeScene makeSettings_;
    std::vector<Tool> tools_;
    std::vector<std::vector<Key>> keys_;
    Menu menu_;
    Vec pointer_{-1, -1};
};

} // namespace kickwell::app
