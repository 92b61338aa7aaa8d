#include "app/screens/practice/tool_box.hpp"

#include "app/shell/dialog.hpp"
#include "app/ui/widgets.hpp"

#include <fmt/format.h>

namespace kickwell::app {
namespace {

constexpr float toolRowHeight = 31;
constexpr float toolGroupGap = 10;

bool canBeUsed(const Tool& tool) { return !tool.isAvailable || tool.isAvailable(); }

} // namespace

ToolBox::ToolBox(Context& context, std::vector<Command> reserved, MakeScene makeSettings)
    : context_(&context), reserved_(std::move(reserved)), makeSettings_(makeSettings) {
    reserved_.insert(reserved_.end(), {Command::Back, Command::Pause});
}

void ToolBox::setTools(std::vector<Tool> tools) {
    tools_ = std::move(tools);
    assignKeys();
}

void ToolBox::assignKeys() {
    std::vector<KeyWish> wishes;
    wishes.reserve(tools_.size());
    for (const Tool& tool : tools_) wishes.push_back(tool.wish);
    keys_ = assignToolKeys(wishes, context_->controls, reserved_);
}

void ToolBox::use(std::size_t index) const {
    if (canBeUsed(tools_[index]))
        tools_[index].use();
    else
        context_->audio.play(Effect::Refusal);
}

void ToolBox::onWindowEvent(const WindowEvent& event) {
    if (const auto* move = std::get_if<MouseMoveEvent>(&event)) pointer_ = move->position;
    const auto* press = std::get_if<KeyEvent>(&event);
    if (press == nullptr || !press->down) return;
    const auto keys = std::ranges::find_if(
        keys_, [&](const auto& some) { return std::ranges::count(some, press->key) > 0; });
    if (keys != keys_.end()) use(keys - keys_.begin());
}

bool ToolBox::handle(const CommandEvent& event) {
    if (!event.pressed) return false;
    // On a pad, the button for Back also rotates the piece.
    if (event.command == Command::Pause ||
        (event.command == Command::Back && !event.device.isPad())) {
        openMenu();
        return true;
    }
    const auto tool = std::ranges::find_if(
        tools_, [&](const Tool& each) { return each.wish.command == event.command; });
    if (tool == tools_.end() || !event.device.isPad()) return false;
    use(tool - tools_.begin());
    return true;
}

void ToolBox::openMenu() {
    SceneStack& scenes = context_->scenes;
    Dialog dialog{.title = "Tools", .selected = lastChoice_, .backLabel = "Resume"};
    const auto add = [&](MenuItem item) {
        if (item.activate)
            item.activate = [this, place = dialog.choices.size(), act = item.activate] {
                lastChoice_ = place;
                context_->scenes.pop();
                act();
            };
        dialog.choices.push_back(std::move(item));
    };
    add({"Resume", [] {}});
    add({"Leave", [&scenes] { scenes.pop(); }});
    add({"Settings", [this] { context_->scenes.push(makeSettings_(*context_)); }});
    for (const Tool& tool : tools_) {
        MenuItem item{.label = tool.label,
                      .startsGroup = tool.startsGroup || &tool == tools_.data()};
        if (tool.isOn) item.value = [&tool] { return tool.isOn() ? "On" : "Off"; };
        item.isOn = tool.isOn;
        if (canBeUsed(tool)) item.activate = tool.use;
        add(std::move(item));
    }
    scenes.push(makeDialog(*context_, std::move(dialog)));
}

std::string ToolBox::keyLabelOf(std::size_t index) const {
    const InputMapper& input = context_->input;
    const std::optional<Command> command = tools_[index].wish.command;
    if (input.lastDevice().isPad()) return command ? input.label(*command) : "";
    return keys_[index].empty() ? "" : input.label(Binding{keys_[index].front()});
}

std::string ToolBox::howToUse(Key usualKey, std::string_view byKey, std::string_view byMenu) const {
    const auto tool =
        std::ranges::find_if(tools_, [&](const Tool& each) { return each.wish.key == usualKey; });
    const auto index = static_cast<std::size_t>(tool - tools_.begin());
    const std::string& label = tools_.at(index).label;
    const std::string key = keyLabelOf(index);
    return fmt::format(fmt::runtime(key.empty() ? byMenu : byKey), fmt::arg("key", key),
                       fmt::arg("tool", label));
}

Hint ToolBox::menuHint() {
    return hintFor(*context_,
                   {context_->input.lastDevice().isPad() ? Command::Pause : Command::Back},
                   context_->input.lastDevice().isPad() ? "All tools" : "Menu");
}

float ToolBox::fullHeight() const {
    return static_cast<float>(tools_.size()) * toolRowHeight +
           static_cast<float>(std::ranges::count_if(tools_, &Tool::startsGroup)) * toolGroupGap;
}

void ToolBox::draw(Canvas& canvas, Rect area) {
    const float squeeze = std::min(1.F, area.height / fullHeight());
    float keyWidth = 0;
    for (std::size_t index = 0; index < tools_.size(); ++index)
        keyWidth = std::max(keyWidth, keycapWidth(canvas, keyLabelOf(index)));
    for (std::size_t index = 0; index < tools_.size(); ++index) {
        if (tools_[index].startsGroup) area.cutTop(toolGroupGap * squeeze);
        drawTool(canvas, index, area.cutTop(toolRowHeight * squeeze), keyWidth);
    }
}

void ToolBox::drawOnPanel(Canvas& canvas, Rect area) {
    constexpr float margin = 6;
    area.height = std::min(area.height, fullHeight() + 2 * margin);
    drawPanel(canvas, area);
    draw(canvas, area.inset(margin));
}

void ToolBox::drawTool(Canvas& canvas, std::size_t index, Rect row, float keyWidth) {
    const ThemeColors& colors = canvas.colors();
    const Tool& tool = tools_[index];
    const bool isAvailable = canBeUsed(tool);
    if (isAvailable && row.contains(canvas.toUnits(pointer_)))
        canvas.roundedFill(row, canvas.theme().cornerRadius / 2, faded(colors.line, 0.4F));
    canvas.addHotspot({row, [this, index] { use(index); }, {}});

    row = row.inset(4, 0);
    if (const std::string key = keyLabelOf(index); !key.empty())
        drawKeycap(canvas, key, row.leftMiddle() + Vec{keyWidth - keycapWidth(canvas, key), 0});
    row.cutLeft(keyWidth + 8);
    if (tool.isOn) {
        const Rect lamp = row.cutRight(16).centered({12, 12});
        if (tool.isOn())
            canvas.roundedFill(lamp, 6, colors.accent);
        else
            canvas.outline(lamp, 6, 1.5F, colors.muted);
    }
    canvas.text(tool.label, row.leftMiddle(),
                {.size = 15,
                 .color = isAvailable ? colors.text : faded(colors.muted, 0.65F),
                 .maxWidth = row.width});
}

} // namespace kickwell::app
