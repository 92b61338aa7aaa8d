#include "app/screens/settings/binding_walk.hpp"

#include "app/input/binding_capture.hpp"
#include "app/ui/hints.hpp"
#include "app/ui/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace kickwell::app {
namespace {

/// The rarest comes last.
constexpr std::array walkedCommands{
    Command::Left,     Command::Right,         Command::SoftDrop,
    Command::HardDrop, Command::TurnClockwise, Command::TurnAnticlockwise,
    Command::TurnHalf, Command::Hold,          Command::SonicDrop};
constexpr float walkRowHeight = 32;

class BindingWalk final : public Scene {
public:
    BindingWalk(Context& context, EditedControls controls)
        : context_(context), controls_(std::move(controls)),
          capture_(walkedCommands.front(), context.now) {}

    bool onWindowEvent(const WindowEvent& event) override {
        const auto* click = std::get_if<MouseButtonEvent>(&event);
        if (click == nullptr || !click->down) return false;
        context_.scenes.pop();
        return true;
    }

    void onCommand(const CommandEvent& /*event*/) override {}

    void update() override {
        const BindingCapture::State state = capture_.update(context_.input, context_.now);
        if (state == BindingCapture::State::Captured)
            take(capture_.binding());
        else if (capture_.secondsLeft(context_.now) == 0)
            goOn(std::nullopt);
        else if (state == BindingCapture::State::Cancelled)
            context_.scenes.pop();
    }

    void draw(Canvas& canvas) override {
        const ThemeColors& colors = canvas.colors();
        drawVeil(canvas, 0.75F);
        Rect box = pageOf(canvas).centered({520, walkRowHeight * walkedCommands.size() + 164});
        drawPanel(canvas, box);
        box = box.inset(20);
        canvas.text("Press a key or a button for each", box.cutTop(36).center(),
                    {24, colors.text, true, Align::Center, box.width});
        box.cutTop(14);
        for (std::size_t index = 0; index < walkedCommands.size(); ++index)
            drawRow(canvas, box.cutTop(walkRowHeight), index);
        box.cutTop(14);
        canvas.paragraph(advice(), box,
                         {.size = 15,
                          .color = refusal_.empty() ? colors.muted : colors.danger,
                          .align = Align::Center,
                          .tabular = true});
        drawHints(canvas, {{{cancellingLabel()}, "Cancel, and change nothing"}});
        canvas.requestFrame();
    }

    [[nodiscard]] bool isOverlay() const override { return true; }
    [[nodiscard]] bool takesAllKeys() const override { return true; }
    [[nodiscard]] std::string title() const override {
        return fmt::format("Press a key for {command}",
                           fmt::arg("command", commandTitle(capture_.command())));
    }

private:
    /// Esc is the capture's own. A pad has its pause button, which no action may share.
    [[nodiscard]] bool cancels(const Binding& binding) const {
        return !isKey(binding) && context_.controls.isBound(Command::Pause, binding);
    }

    [[nodiscard]] std::string cancellingLabel() const {
        for (const Binding& binding : context_.controls.bindings(Command::Pause))
            if (cancels(binding) && context_.input.lastDevice().isPad())
                return context_.input.label(binding);
        return "Esc";
    }

    [[nodiscard]] std::string advice() const {
        if (!refusal_.empty()) return refusal_;
        return fmt::format(
            fmt::runtime(
                latest_ ? "To leave this one as it is, press {input} again or wait {seconds} s."
                        : "To leave this one as it is, wait {seconds} s."),
            fmt::arg("input", latest_ ? controls_.fullLabel(*latest_) : ""),
            fmt::arg("seconds", capture_.secondsLeft(context_.now)));
    }

    void drawRow(Canvas& canvas, Rect row, std::size_t index) const {
        const ThemeColors& colors = canvas.colors();
        const bool isAsked = index == answers_.size();
        const bool isDone = index < answers_.size();
        if (isAsked)
            canvas.roundedFill(row.inset(0, 1), canvas.theme().cornerRadius * 0.8F, colors.accent);
        row = row.inset(14, 0);
        const Color color = isDone ? colors.text : colors.muted;
        canvas.text(commandTitle(walkedCommands.at(index)), row.leftMiddle(),
                    {17, isAsked ? colors.onAccent : color, isAsked});
        if (!isDone) return;
        if (const std::optional<Binding>& answer = answers_[index]) {
            const std::string label = controls_.fullLabel(*answer);
            drawKeycap(canvas, label, row.rightMiddle() - Vec{keycapWidth(canvas, label), 0});
        } else {
            canvas.text("as it was", row.rightMiddle(), {15, colors.muted, false, Align::Right});
        }
    }

    void take(const Binding& binding) {
        if (binding == latest_) {
            goOn(std::nullopt);
        } else if (const auto earlier = std::ranges::find(answers_, std::optional{binding});
                   earlier != answers_.end()) {
            refuse(binding, walkedCommands.at(earlier - answers_.begin()));
        } else if (cancels(binding)) {
            context_.scenes.pop();
        } else {
            latest_ = binding;
            goOn(binding);
        }
    }

    void refuse(const Binding& binding, Command owner) {
        refusal_ = fmt::format("{input} is for “{command}”. Press another.",
                               fmt::arg("input", controls_.fullLabel(binding)),
                               fmt::arg("command", commandTitle(owner)));
        context_.audio.play(Effect::Refusal);
        capture_ = {capture_.command(), context_.now};
    }

    void goOn(std::optional<Binding> answer) {
        refusal_.clear();
        answers_.push_back(answer);
        context_.audio.play(answer ? Effect::MenuConfirm : Effect::MenuMove);
        if (answers_.size() < walkedCommands.size()) {
            capture_ = {walkedCommands.at(answers_.size()), context_.now};
            return;
        }
        bindAll();
        context_.scenes.pop();
    }

    void bindAll() {
        Controls& controls = controls_.get();
        const Controls before = controls;
        for (std::size_t index = 0; index < answers_.size(); ++index)
            if (const std::optional<Binding>& answer = answers_[index])
                bindAlone(walkedCommands.at(index), *answer);
        const bool usedKeys = latest_ && isKey(*latest_);
        const auto isOnDevice = [&](const Binding& each) { return isKey(each) == usedKeys; };
        for (const Command command : allCommands)
            if (std::ranges::any_of(before.bindings(command), isOnDevice) &&
                std::ranges::none_of(controls.bindings(command), isOnDevice))
                context_.notify(fmt::format(fmt::runtime(usedKeys ? "{command} now has no key."
                                                                  : "{command} now has no button."),
                                            fmt::arg("command", commandTitle(command))));
        controls_.commit();
    }

    void bindAlone(Command command, const Binding& binding) {
        Controls& controls = controls_.get();
        for (const Command other : allCommands)
            if (controls_.has(other) && canClash(command, other)) controls.unbind(other, binding);
        if (isKey(binding))
            controls.unbindKeys(command);
        else
            controls.unbindPad(command);
        controls.bind(command, binding);
    }

    Context& context_;
    EditedControls controls_;
    BindingCapture capture_;
    std::vector<std::optional<Binding>> answers_; ///< Nothing for one that stays as it is.
    std::optional<Binding> latest_;
    std::string refusal_;
};

} // namespace

std::unique_ptr<Scene> makeBindingWalk(Context& context, const EditedControls& controls) {
    return std::make_unique<BindingWalk>(context, controls);
}

} // namespace kickwell::app
