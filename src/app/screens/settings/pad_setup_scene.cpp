#include "app/screens/settings/pad_setup_scene.hpp"

#include "app/input/pad_walk.hpp"
#include "app/ui/menu.hpp"
#include "app/ui/widgets.hpp"
#include "os/files.hpp"

#include <fmt/format.h>

namespace kickwell::app {
namespace {

/// A pad that was only knocked must not keep the screen for ever.
constexpr std::chrono::seconds walkPatience{20};
/// Any tap is an answer, so a pad leaves by holding a button. Not an axis: one may rest at its end.
constexpr std::chrono::seconds holdToLeave{2};
constexpr Vec padPictureSize{340, 190};

struct PadPart {
    PadControl control;
    std::string_view prompt;
    Rect shape; ///< In the picture of a pad.
    float radius = 4;
};

/// In the order of the walk's steps.
constexpr auto padParts = std::to_array<PadPart>({
    {PadControl::DpadUp, "Press up on the d-pad", {62, 62, 24, 26}},
    {PadControl::DpadDown, "Press down on the d-pad", {62, 112, 24, 26}},
    {PadControl::DpadLeft, "Press left on the d-pad", {36, 88, 26, 24}},
    {PadControl::DpadRight, "Press right on the d-pad", {86, 88, 26, 24}},
    {PadControl::South, "Press the bottom face button", {252, 114, 28, 28}, 14},
    {PadControl::East, "Press the right face button", {280, 86, 28, 28}, 14},
    {PadControl::West, "Press the left face button", {224, 86, 28, 28}, 14},
    {PadControl::North, "Press the top face button", {252, 58, 28, 28}, 14},
    {PadControl::LeftShoulder, "Press the left shoulder button", {40, 22, 72, 14}},
    {PadControl::RightShoulder, "Press the right shoulder button", {228, 22, 72, 14}},
    {PadControl::LeftTrigger, "Pull the left trigger", {52, 2, 48, 16}},
    {PadControl::RightTrigger, "Pull the right trigger", {240, 2, 48, 16}},
    {PadControl::Start, "Press Start, which pauses", {176, 76, 30, 13}, 6},
    {PadControl::Select, "Press Select, which restarts", {134, 76, 30, 13}, 6},
    {PadControl::StickLeft, "Push the left stick to the left", {116, 128, 40, 40}, 20},
    {PadControl::StickUp, "Push the left stick up", {116, 128, 40, 40}, 20},
});
static_assert(std::ranges::equal(padParts, PadWalk::steps, {}, &PadPart::control));

void drawPadPicture(Canvas& canvas, const Rect& area, const PadWalk* walk) {
    const ThemeColors& colors = canvas.colors();
    const Rect picture = area.centered(padPictureSize);
    const Vec origin{picture.x, picture.y};
    canvas.outline(Rect{4, 40, 332, 144}.movedBy(origin), 56, 2, colors.line);
    for (const PadPart& part : padParts) {
        const bool isKnown = walk != nullptr && walk->layout().inputOf(part.control);
        if (isKnown)
            canvas.roundedFill(part.shape.movedBy(origin), part.radius, colors.muted);
        else
            canvas.outline(part.shape.movedBy(origin), part.radius, 1.5F, colors.muted);
    }
    if (walk == nullptr) return;
    const PadPart& asked = padParts.at(walk->step());
    canvas.roundedFill(asked.shape.movedBy(origin).inset(-2), asked.radius + 2, colors.accent);
}

class PadSetupScene final : public Scene {
public:
    PadSetupScene(Context& context, std::optional<Device> pad)
        : context_(context), letterings_(context), openedAt_(context.now), pressedAt_(context.now) {
        if (pad) begin(*pad);
        letterings_.setItems(
            {letteringItem("A, with B to its right", Lettering::Xbox360),
             letteringItem("B, with A to its right", Lettering::Snes),
             letteringItem("A cross, with a circle to its right", Lettering::PlayStation3),
             letteringItem("Something else", Lettering::Unknown)});
    }

    bool onWindowEvent(const WindowEvent& event) override {
        const auto* gone = std::get_if<PadDisconnectEvent>(&event);
        if (gone != nullptr && walk_ && gone->pad == device_.pad) context_.scenes.pop();
        return false;
    }

    void onCommand(const CommandEvent& event) override {
        if (isDone() && letterings_.handle(event)) return;
        // Whatever the pad's buttons meant until now, here they only answer.
        if (!event.pressed || (event.device.isPad() && !isDone())) return;
        if (event.command == Command::Back) context_.scenes.pop();
        if (!walk_ || isDone()) return;
        if (event.command == Command::Confirm && walk_->canSkip()) {
            walk_->skip();
            noteAnswer(PadWalk::Answer::Taken);
        } else if (event.command == Command::MenuLeft) {
            walk_->goBack();
            noteAnswer(PadWalk::Answer::Taken);
        }
    }

    void update() override {
        if (isDone() || context_.now == openedAt_) return;
        if (walk_) {
            noteAnswer(walk_->update(context_.input));
        } else if (const auto& press = context_.input.firstPadPress()) {
            begin(press->device);
        }
        if (hasHeldButton() || (timesOut() && context_.now - pressedAt_ >= walkPatience))
            context_.scenes.pop();
    }

    void draw(Canvas& canvas) override {
        drawVeil(canvas, 0.8F);
        Rect box = pageOf(canvas).centered({560, isDone() ? letterings_.fullHeight() + 160 : 464});
        drawPanel(canvas, box);
        box = box.inset(20);
        const ThemeColors& colors = canvas.colors();
        canvas.text(title(), box.cutTop(36).center(), {26, colors.text, true, Align::Center});
        canvas.text(identity_.name, box.cutTop(26).center(),
                    {15, colors.muted, false, Align::Center, box.width});
        if (isDone()) {
            canvas.text("Last, what is printed on its bottom face button?", box.cutTop(56).center(),
                        {18, colors.accent, true, Align::Center});
            letterings_.draw(canvas, box);
            drawHints(canvas, letterings_.hints());
            return;
        }
        canvas.text(
            fmt::format("To leave the pad as it was, hold any of its buttons for {seconds} s.",
                        fmt::arg("seconds", holdToLeave.count())),
            box.cutBottom(24).center(), {15, colors.text, false, Align::Center, box.width});
        canvas.text(
            note(), box.cutBottom(24).center(),
            {15, wasRefused_ ? colors.danger : colors.muted, false, Align::Center, box.width});
        canvas.text(walk_ ? padParts.at(walk_->step()).prompt : "Press any button on the pad",
                    box.cutBottom(44).center(), {22, colors.accent, true, Align::Center});
        if (walk_)
            drawCaption(canvas,
                        fmt::format("Step {step} of {steps}", fmt::arg("step", walk_->step() + 1),
                                    fmt::arg("steps", PadWalk::steps.size())),
                        box.cutBottom(20).center(), Align::Center);
        drawPadPicture(canvas, box, walk_ ? &*walk_ : nullptr);
        drawHints(canvas, hints());
        if (timesOut()) canvas.requestFrame();
    }

    [[nodiscard]] bool isOverlay() const override { return true; }
    [[nodiscard]] bool takesAllKeys() const override { return !isDone(); }
    [[nodiscard]] std::string title() const override {
        if (isDone()) return "The pad is ready";
        return isNew_ ? "This pad is new" : "Set up a pad";
    }

private:
    [[nodiscard]] bool isDone() const { return walk_ && walk_->isDone(); }
    [[nodiscard]] bool timesOut() const { return !walk_ || walk_->step() < PadWalk::requiredSteps; }

    /// Follows the latest press, so it is to be called in each update.
    [[nodiscard]] bool hasHeldButton() {
        const auto& press = context_.input.firstPadPress();
        if (press && press->device == device_ && press->input.isButton()) {
            heldButton_ = press->input;
            heldSince_ = context_.now;
        }
        const PadState* pad = context_.input.padOf(device_);
        return heldButton_ && pad != nullptr && pad->isDown(*heldButton_) &&
               context_.now - heldSince_ >= holdToLeave;
    }

    void begin(Device device) {
        const PadState* pad = context_.input.padOf(device);
        if (pad == nullptr) return;
        device_ = device;
        identity_ = pad->identity();
        isNew_ = pad->layout().empty();
        walk_.emplace(device);
        pressedAt_ = context_.now;
    }

    void noteAnswer(PadWalk::Answer answer) {
        if (answer == PadWalk::Answer::None) return;
        pressedAt_ = context_.now;
        wasRefused_ = answer == PadWalk::Answer::Refused;
        context_.audio.play(wasRefused_ ? Effect::Refusal : Effect::MenuConfirm);
        if (isDone()) keep(Lettering::Unknown);
    }

    void keep(Lettering lettering) {
        if (!walk_) return;
        PadLayout layout = walk_->layout();
        layout.name = identity_.name;
        layout.guid = identity_.guid;
        layout.labels = labelsOf(lettering);
        try {
            layout = savePadLayout(layout);
        } catch (const os::FileError& error) {
            context_.notify(fmt::format("The pad works for now, but was not saved: {cause}",
                                        fmt::arg("cause", error.what())));
        }
        context_.input.addLayout(layout);
    }

    MenuItem letteringItem(std::string label, Lettering lettering) {
        return {.label = std::move(label), .activate = [this, lettering] {
                    keep(lettering);
                    context_.scenes.pop();
                }};
    }

    [[nodiscard]] std::string note() const {
        if (wasRefused_) return "That one will not do here. Try another.";
        if (!timesOut()) return "If the pad has none, press its bottom face button to skip.";
        const auto left =
            std::chrono::ceil<std::chrono::seconds>(pressedAt_ + walkPatience - context_.now);
        return fmt::format("Show each button once. Without a press, this closes in {seconds} s.",
                           fmt::arg("seconds", left.count()));
    }

    /// In the keyboard's words, whichever device was used last.
    [[nodiscard]] Hint keyHint(Key key, Command command, std::string text) {
        return {{context_.input.label(Binding{key})}, std::move(text), [this, command] {
                    context_.clickedCommands.push_back(command);
                }};
    }

    [[nodiscard]] std::vector<Hint> hints() {
        std::vector<Hint> all;
        if (walk_ && walk_->canSkip()) all.push_back(keyHint(Key::Enter, Command::Confirm, "Skip"));
        if (walk_ && walk_->step() > 0)
            all.push_back(keyHint(Key::Left, Command::MenuLeft, "Step back"));
        if (walk_ && walk_->canSkip()) all.back().keys.emplace_back("Right face button");
        all.push_back(keyHint(Key::Escape, Command::Back, "Not now"));
        return all;
    }

    Context& context_;
    Menu letterings_;
    Time openedAt_;
    Time pressedAt_;
    Time heldSince_;
    std::optional<PadInput> heldButton_;
    std::optional<PadWalk> walk_;
    Device device_;
    PadIdentity identity_;
    bool isNew_ = false;
    bool wasRefused_ = false;
};

} // namespace

std::unique_ptr<Scene> makePadSetupScene(Context& context, std::optional<Device> pad) {
    return std::make_unique<PadSetupScene>(context, pad);
}

} // namespace kickwell::app
