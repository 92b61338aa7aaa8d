#include "app/screens/practice/tool_box.hpp"

#include "app/ui/widgets.hpp"

namespace kickwell::app {
namespace {

constexpr float toolRowHeight = 31;
constexpr float toolGroupGap = 10;

bool canBeUsed(const Tool& tool) { return !tool.isAvailable || tool.isAvailable(); }

class ToolMenuScene final : public Scene {
public:
    ToolMenuScene(Context& context, Menu& menu) : context_(context), menu_(menu) {}

    void onCommand(const CommandEvent& event) override {
        if (!menu_.handle(event) && event.pressed && event.command == Command::Back)
            context_.scenes.pop();
    }

    void draw(Canvas& canvas) override {
        drawVeil(canvas);
        Rect box = pageOf(canvas).centered({380, menu_.fullHeight() + 76});
        drawPanel(canvas, box);
        box = box.inset(16);
        canvas.text(title(), box.cutTop(44).center() - Vec{0, 4},
                    {26, canvas.colors().text, true, Align::Center});
        menu_.draw(canvas, box);
        std::vector<Hint> hints = menu_.hints();
        hints.push_back(hintFor(context_, {Command::Back}, "Resume"));
        drawHints(canvas, hints);
    }

    [[nodiscard]] bool isOverlay() const override { return true; }
    [[nodiscard]] std::string title() const override { return "Tools"; }

private:
    Context& context_;
    Menu& menu_;
};

} // namespace

ToolBox::ToolBox(Context& context, std::vector<Command> reserved, MakeScene makeSettings)
    : context_(&context), reserved_(std::move(reserved)), makeSettings_(makeSettings),
      menu_(context) {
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
    // On a pad, the button for Back also turns the piece.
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
    std::vector<MenuItem> items{
        {"Resume", [&scenes] { scenes.pop(); }},
        {"Leave", [&scenes] { scenes.popTo(scenes.all().size() - 2); }},
        {"Settings", [this] { context_->scenes.replaceTop(makeSettings_(*context_)); }}};
    for (const Tool& tool : tools_) {
        MenuItem item{.label = tool.label,
                      .startsGroup = tool.startsGroup || &tool == tools_.data()};
        if (tool.isOn) item.value = [&tool] { return tool.isOn() ? "On" : "Off"; };
        if (canBeUsed(tool)) {
            item.activate = [&scenes, &tool] {
                scenes.pop();
                tool.use();
            };
        }
        items.push_back(std::move(item));
    }
    menu_.setItems(std::move(items));
    scenes.push(std::make_unique<ToolMenuScene>(*context_, menu_));
}

std::string ToolBox::keyLabelOf(std::size_t index) const {
    const InputMapper& input = context_->input;
    const std::optional<Command> command = tools_[index].wish.command;
    if (input.lastDevice().isPad()) return command ? input.label(*command) : "";
    return keys_[index].empty() ? "" : input.label(Binding{keys_[index].front()});
}

std::string ToolBox::howToUse(std::string_view label) const {
    const auto tool = std::ranges::find(tools_, label, &Tool::label);
    const std::string key = tool == tools_.end() ? "" : keyLabelOf(tool - tools_.begin());
    return key.empty() ? "choose “" + std::string{label} + "” in the menu" : "press " + key;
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
