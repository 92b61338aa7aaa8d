#include "app/screens/settings/controls_scene.hpp"

#include "app/screens/settings/binding_walk.hpp"
#include "app/screens/settings/controls_editor.hpp"
#include "app/screens/settings/pad_setup_scene.hpp"
#include "app/screens/settings/settings_page.hpp"
#include "app/ui/widgets.hpp"
#include "base/plural.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace kickwell::app {
namespace {

constexpr float bindingRowHeight = 30;

std::string helpOfCommand(Command command) {
    switch (command) {
    case Command::SoftDrop: return "Lowers the piece for as long as you hold it.";
    case Command::SonicDrop:
        return "Drops the piece to the floor without locking it, where the rules allow that.";
    case Command::HardDrop:
        return "Drops the piece and locks it. Under rules with only a sonic drop, it does that.";
    case Command::TurnHalf: return "Rotates by 180 degrees at once, where the rules allow that.";
    case Command::Restart: return "Starts the game anew. In a long game, it must be held.";
    case Command::Option:
    case Command::Alternate:
        return "A screen’s further choices. The bar at the bottom says what they are.";
    default: break;
    }
    if (isMenuCommand(command))
        return "Whatever you bind here, the arrows, Enter and Esc always work in menus, so you "
               "cannot lock yourself out.";
    return "Select it to replace, add or remove its keys, buttons and sticks.";
}

class ControlsScene final : public SettingsPage {
public:
    ControlsScene(Context& owner, EditedControls edited, std::string detail)
        : SettingsPage(owner, "Controls", std::move(detail)), edited_(std::move(edited)) {
        for (const ControlPreset& preset : owner.controlFiles.presets)
            if (preset.keyboardSeat == 0) presets_.push_back(preset);
        presetsFromFiles_ = presets_.size();
    }

    bool onWindowEvent(const WindowEvent& event) override {
        if (std::holds_alternative<MouseMoveEvent>(event)) forgetPointer();
        return SettingsPage::onWindowEvent(event);
    }

    void onCommand(const CommandEvent& event) override {
        if (event.pressed) forgetPointer();
        SettingsPage::onCommand(event);
    }

private:
    void forgetPointer() {
        pointed_.reset();
        isPanelPointed_ = false;
    }

    [[nodiscard]] Controls& controls() const { return edited_.get(); }

    std::vector<MenuItem> items() override {
        conflicts_ = edited_.conflicts();
        std::vector<MenuItem> all = generalItems();
        firstCommand_ = all.size();
        for (const Command command : allCommands) {
            if (!edited_.has(command)) break;
            all.push_back({.label = std::string{commandTitle(command)},
                           .activate =
                               [this, command] {
                                   context().scenes.push(
                                       makeBindingEditor(context(), edited_, command));
                               },
                           .value = [this, command] { return summaryOf(command); },
                           .help = helpOfCommand(command),
                           .startsGroup = command == Command::Left || command == Command::Pause ||
                                          command == Command::MenuUp});
        }
        return all;
    }

    std::vector<MenuItem> generalItems() {
        MenuItem restore{
            .label = "Restore defaults",
            .activate = [this] { use(edited_.defaults()); },
            .help = "Puts every binding back as it came. The arrows, Enter and the mouse always "
                    "lead here, whatever is bound."};
        MenuItem walk{
            .label = "Set every action…",
            .activate = [this] { context().scenes.push(makeBindingWalk(context(), edited_)); },
            .help = "Asks for a key or a button for each of the nine actions in turn."};
        if (edited_.isHalfOfKeyboard()) return {restore, walk};
        // The player's own bindings stay among the presets, so that browsing those loses nothing.
        if (placeOfPreset() == presets_.size()) {
            presets_.resize(presetsFromFiles_);
            presets_.push_back({.name = "Your own", .controls = controls()});
        }
        return {
            {.label = "Preset",
             .value = [name = presets_[placeOfPreset()].name] { return name; },
             .adjust =
                 [this](int step) {
                     use(presets_[cycled(placeOfPreset(), step, presets_.size())].controls);
                 },
             .help = "Sets every binding at once. Until you leave this screen, your own stay in "
                     "this list too."},
            restore,
            walk,
            {.label = "Set up a pad…",
             .activate = [this] { context().scenes.push(makePadSetupScene(context(), {})); },
             .help = "Asks for a pad’s buttons one by one. Use it if a pad does nothing, or its "
                     "buttons are not where the hints say."},
            percentage("Dead zone", controls().deadZone, Controls::minDeadZone,
                       Controls::maxDeadZone,
                       "How far a stick or trigger must move before it counts. Raise it if pieces "
                       "move by themselves."),
            toggle("Diagonal filter", controls().diagonalFilter,
                   "A diagonal on the pad never drops the piece, and a stick takes only the "
                   "direction it leans to most.")};
    }

    [[nodiscard]] std::size_t placeOfPreset() const {
        return std::ranges::find(presets_, controls(), &ControlPreset::controls) - presets_.begin();
    }

    void use(const Controls& chosen) {
        controls() = chosen;
        edited_.commit();
        refresh();
    }

    [[nodiscard]] std::vector<std::string> labelsOf(Command command, bool onPad) const {
        std::vector<std::string> labels;
        for (const Binding& binding : controls().bindings(command))
            if (isKey(binding) != onPad) labels.push_back(edited_.label(binding));
        return labels;
    }

    /// The bindings on the device in use.
    [[nodiscard]] std::string summaryOf(Command command) const {
        const std::vector<std::string> labels = labelsOf(command, edited_.device().isPad());
        const std::string text = labels.empty() ? "none" : fmt::to_string(fmt::join(labels, ", "));
        const bool clashes = std::ranges::any_of(conflicts_, [command](const Conflict& conflict) {
            return conflict.first == command || conflict.second == command;
        });
        return clashes ? fmt::format("Conflict: {inputs}", fmt::arg("inputs", text)) : text;
    }

    void drawBeside(Canvas& canvas, const Rect& area) override {
        Rect rest = area;
        if (!conflicts_.empty()) {
            drawConflicts(canvas, rest.cutBottom(112));
            rest.cutBottom(10);
        }
        drawPanel(canvas, rest);
        // The pointer may have crossed the list on its way to the overview.
        canvas.addHotspot({rest, {}, [this] { isPanelPointed_ = true; }});
        rest = rest.inset(20, 14);
        if (menu().selected() < firstCommand_ || isPanelPointed_ || pointed_)
            drawOverview(canvas, rest);
        else
            drawCommand(canvas, rest, allCommands.at(menu().selected() - firstCommand_));
    }

    static void drawKeycaps(Canvas& canvas, Rect& area, const std::vector<std::string>& labels) {
        Rect row = area.cutTop(bindingRowHeight);
        if (labels.empty()) canvas.text("none", row.leftMiddle(), {15, canvas.colors().muted});
        for (const std::string& label : labels) {
            if (keycapWidth(canvas, label) > row.width) {
                if (area.height < bindingRowHeight) return;
                row = area.cutTop(bindingRowHeight);
            }
            row.cutLeft(drawKeycap(canvas, label, row.leftMiddle()) + 5);
        }
    }

    void addReplacing(Canvas& canvas, const Rect& row, Command command) {
        if (command == pointed_)
            canvas.outline(row, canvas.theme().cornerRadius * 0.8F, 1, canvas.colors().accent);
        canvas.addHotspot({row,
                           [this, command] {
                               context().audio.play(Effect::MenuConfirm);
                               context().scenes.push(
                                   makeBindingEditor(context(), edited_, command, true));
                           },
                           [this, command] { pointed_ = command; }});
    }

    void drawOverview(Canvas& canvas, Rect area) {
        const Device device = edited_.device();
        Rect head = area.cutTop(26);
        head.cutRight(12 + canvas.text("Click one to replace it", head.rightMiddle(),
                                       {13, canvas.colors().muted, false, Align::Right}));
        drawCaption(canvas, context().input.deviceName(device), head.leftMiddle(), Align::Left,
                    head.width);
        const float height =
            std::min(36.F, area.height / (static_cast<float>(Command::Restart) + 1));
        for (const Command command : allCommands) {
            if (command > Command::Restart || !edited_.has(command)) break;
            Rect row = area.cutTop(height);
            addReplacing(canvas, row.inset(-10, 0), command);
            row = row.inset(0, (height - bindingRowHeight) / 2);
            canvas.text(commandTitle(command),
                        row.cutLeft(std::max(160.F, row.width * 0.42F)).leftMiddle(),
                        {15, canvas.colors().text});
            drawKeycaps(canvas, row, labelsOf(command, device.isPad()));
        }
    }

    void drawCommand(Canvas& canvas, Rect area, Command command) const {
        canvas.text(commandTitle(command), area.cutTop(40).leftMiddle(),
                    {22, canvas.colors().text, true});
        const std::vector<Device> pads = context().input.connectedPads();
        const Device pad =
            edited_.device().isPad() || pads.empty() ? edited_.device() : pads.front();
        const std::string padName =
            pad.isPad() ? context().input.deviceName(pad) : "Pad (none connected)";
        for (const bool onPad : {false, true}) {
            if (onPad && edited_.isHalfOfKeyboard()) break;
            area.cutTop(10);
            drawCaption(canvas, onPad ? padName : "Keyboard", area.cutTop(26).leftMiddle(),
                        Align::Left, area.width);
            drawKeycaps(canvas, area, labelsOf(command, onPad));
        }
    }

    void drawConflicts(Canvas& canvas, const Rect& area) const {
        drawPanel(canvas, area, canvas.colors().danger);
        Rect inside = area.inset(16, 10);
        canvas.text(formatPlural(std::ssize(conflicts_), "One conflict", "{count} conflicts"),
                    inside.cutTop(26).leftMiddle(), {16, canvas.colors().danger, true});
        std::string text;
        for (const Conflict& conflict : conflicts_)
            text += fmt::format("{input} is both {first} and {second}.\n",
                                fmt::arg("input", edited_.fullLabel(conflict.binding)),
                                fmt::arg("first", commandTitle(conflict.first)),
                                fmt::arg("second", commandTitle(conflict.second)));
        canvas.paragraph(text, inside, {14, canvas.colors().text});
    }

    EditedControls edited_;
    std::size_t firstCommand_ = 0;
    std::vector<ControlPreset> presets_;
    std::size_t presetsFromFiles_ = 0;
    std::vector<Conflict> conflicts_;
    bool isPanelPointed_ = false;
    std::optional<Command> pointed_; ///< In the overview.
};

} // namespace

std::unique_ptr<Scene> makeControlsScene(Context& context, const EditedControls& controls,
                                         std::string detail) {
    return std::make_unique<ControlsScene>(context, controls, std::move(detail));
}

} // namespace kickwell::app
