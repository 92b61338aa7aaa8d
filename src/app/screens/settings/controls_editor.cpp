#include "app/screens/settings/controls_editor.hpp"

#include "app/input/binding_capture.hpp"
#include "app/ui/menu.hpp"
#include "app/ui/widgets.hpp"

#include <fmt/format.h>

namespace kickwell::app {
namespace {

class BindingEditor final : public Scene {
public:
    BindingEditor(Context& context, EditedControls controls, Command command, bool replacesAtOnce)
        : context_(context), controls_(std::move(controls)), command_(command), menu_(context),
          closesOnCancel_(replacesAtOnce) {
        listChoices();
        if (replacesAtOnce) listen(true);
    }

    bool onWindowEvent(const WindowEvent& event) override {
        const auto* click = std::get_if<MouseButtonEvent>(&event);
        if (!capture_ || click == nullptr || !click->down) return false;
        stopListening();
        return true;
    }

    void onCommand(const CommandEvent& event) override {
        if (capture_ || menu_.handle(event)) return;
        if (event.pressed && event.command == Command::Back) context_.scenes.pop();
    }

    void update() override {
        if (!capture_) return;
        const BindingCapture::State state = capture_->update(context_.input, context_.now);
        if (state == BindingCapture::State::Captured) {
            closesOnCancel_ = false;
            bind(capture_->binding());
        }
        if (state != BindingCapture::State::Waiting) stopListening();
    }

    void draw(Canvas& canvas) override {
        drawVeil(canvas, 0.75F);
        Rect box = pageOf(canvas).centered({460, (capture_ ? 100 : menu_.fullHeight() + 48) + 90});
        drawPanel(canvas, box);
        box = box.inset(20);
        canvas.text(commandTitle(command_), box.cutTop(36).center(),
                    {26, canvas.colors().text, true, Align::Center});
        box.cutTop(14);
        if (capture_) {
            drawPrompt(canvas, box);
            return;
        }
        canvas.paragraph(menu_.selectedItem().help, box.cutBottom(42).inset(14, 0),
                         {14, canvas.colors().muted});
        box.cutBottom(6);
        menu_.draw(canvas, box);
        std::vector<Hint> hints = menu_.hints();
        hints.push_back(hintFor(context_, {Command::Back}, "Done"));
        drawHints(canvas, hints);
    }

    [[nodiscard]] bool isOverlay() const override { return true; }
    [[nodiscard]] bool takesAllKeys() const override { return capture_.has_value(); }
    [[nodiscard]] std::string title() const override {
        return capture_ ? "Press a key" : std::string{commandTitle(command_)};
    }

private:
    void drawPrompt(Canvas& canvas, Rect area) const {
        const bool takesEscape = command_ == Command::Pause || command_ == Command::Back;
        canvas.text("Press a key or a button, or push a stick", area.cutTop(50).center(),
                    {19, canvas.colors().accent, true, Align::Center});
        std::string_view pattern = takesEscape ? "Click or wait {seconds} s to cancel"
                                               : "Press Esc or wait {seconds} s to cancel";
        if (context_.input.lastDevice().isPad()) pattern = "Wait {seconds} s to cancel";
        canvas.text(
            fmt::format(fmt::runtime(pattern),
                        fmt::arg("seconds", capture_->secondsLeft(context_.now))),
            area.cutTop(30).center(),
            {.size = 15, .color = canvas.colors().muted, .align = Align::Center, .tabular = true});
        drawHints(canvas, {});
        canvas.requestFrame();
    }

    void listChoices() {
        std::vector<MenuItem> items{{.label = "Replace…",
                                     .activate = [this] { listen(true); },
                                     .help = "A key takes the place of this action’s keys, and a "
                                             "button or stick of what it has on the pad."},
                                    {.label = "Add…",
                                     .activate = [this] { listen(false); },
                                     .help = "Adds a key, button or stick, and keeps the others."}};
        for (const Conflict& conflict : controls_.conflicts()) {
            if (conflict.first != command_ && conflict.second != command_) continue;
            const Command other = conflict.first == command_ ? conflict.second : conflict.first;
            items.push_back(
                {.label = fmt::format("Take {input} from {command}",
                                      fmt::arg("input", controls_.fullLabel(conflict.binding)),
                                      fmt::arg("command", commandTitle(other))),
                 .activate = [this, other,
                              binding = conflict.binding] { takeFrom(other, binding); },
                 .help = "At present one press does both."});
        }
        const std::size_t firstRemoval = items.size();
        for (const Binding& binding : controls_.get().bindings(command_))
            items.push_back({.label = fmt::format("Remove {input}",
                                                  fmt::arg("input", controls_.fullLabel(binding))),
                             .activate = [this, binding] { unbind(command_, binding); },
                             .startsGroup = items.size() == firstRemoval});
        menu_.setItems(std::move(items));
    }

    void listen(bool replaces) {
        replaces_ = replaces;
        capture_.emplace(command_, context_.now);
        context_.canvas.clearHotspots();
    }

    void stopListening() {
        capture_.reset();
        if (closesOnCancel_) context_.scenes.pop();
    }

    void unbind(Command command, const Binding& binding) {
        controls_.get().unbind(command, binding);
        controls_.commit();
        listChoices();
    }

    void takeFrom(Command other, const Binding& binding) {
        unbind(other, binding);
        if (std::ranges::none_of(controls_.get().bindings(other), [&](const Binding& left) {
                return isKey(left) == isKey(binding);
            }))
            context_.notify(
                fmt::format(fmt::runtime(isKey(binding) ? "{command} now has no key."
                                                        : "{command} now has no button."),
                            fmt::arg("command", commandTitle(other))));
        if (!clashes(binding)) context_.scenes.pop();
    }

    [[nodiscard]] bool clashes(const Binding& binding) const {
        return std::ranges::any_of(controls_.conflicts(), [&](const Conflict& conflict) {
            return conflict.binding == binding &&
                   (conflict.first == command_ || conflict.second == command_);
        });
    }

    /// Closes, unless there is now a conflict to settle.
    void bind(const Binding& binding) {
        Controls& controls = controls_.get();
        if (replaces_ && isKey(binding)) controls.unbindKeys(command_);
        if (replaces_ && !isKey(binding)) controls.unbindPad(command_);
        controls.bind(command_, binding);
        controls_.commit();
        context_.audio.play(clashes(binding) ? Effect::Refusal : Effect::MenuConfirm);
        listChoices();
        constexpr std::size_t firstConflict = 2;
        if (clashes(binding))
            menu_.select(firstConflict);
        else
            context_.scenes.pop();
    }

    Context& context_;
    EditedControls controls_;
    Command command_;
    Menu menu_;
    std::optional<BindingCapture> capture_;
    bool replaces_ = false;
    bool closesOnCancel_;
};

} // namespace

std::unique_ptr<Scene> makeBindingEditor(Context& context, const EditedControls& controls,
                                         Command command, bool replacesAtOnce) {
    return std::make_unique<BindingEditor>(context, controls, command, replacesAtOnce);
}

} // namespace kickwell::app
