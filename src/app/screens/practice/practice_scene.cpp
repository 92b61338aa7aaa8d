#include "app/screens/practice/practice_scene.hpp"

#include "app/render/marks.hpp"
#include "app/render/words.hpp"
#include "app/screens/learn/saved_puzzle.hpp"
#include "app/screens/play/game_sounds.hpp"
#include "app/screens/play/live_input.hpp"
#include "app/screens/practice/board_editor.hpp"
#include "app/screens/practice/practice_notes_view.hpp"
#include "app/screens/practice/practice_queue_scene.hpp"
#include "app/screens/practice/practice_room.hpp"
#include "app/screens/practice/tool_box.hpp"
#include "app/screens/settings/settings_scene.hpp"
#include "app/ui/player_view.hpp"
#include "app/ui/widgets.hpp"
#include "base/path_text.hpp"

#include <fmt/format.h>

namespace kickwell::app {
namespace {

constexpr Key undoKey = Key::U;
constexpr Key nextBrushKey = Key::K;

class PracticeScene final : public Scene {
public:
    PracticeScene(Context& context, const Engine& start, bool followsFiles)
        : context_(context), room_(start, context.settings.handling, context.freshSeed()),
          editor_(
              context, [this]() -> const Board& { return stateOf(room_.engine()).board; },
              [this](const Board& board, bool continues) { room_.setBoard(board, continues); }),
          tools_(context, {Command::Option, Command::Alternate, Command::Confirm},
                 makeSettingsScene),
          followsFiles_(followsFiles) {
        tools_.setTools(tools());
    }

    void beginDrill() { room_.toggleDrill(); }

    void onEnter() override {
        room_.setHandling(context_.settings.handling);
        tools_.assignKeys();
        restartClock();
    }

    bool onWindowEvent(const WindowEvent& event) override {
        tools_.onWindowEvent(event);
        return editor_.onWindowEvent(event);
    }

    void onCommand(const CommandEvent& event) override {
        if (!editor_.handle(event) && !tools_.handle(event) && !isHeldUp()) input_.add(event);
    }

    void onInterrupt() override {
        if (room_.game().hasGravity() && !editor_.hasCursor()) tools_.openMenu();
    }

    void onFilesChanged() override {
        if (!followsFiles_ || context_.rules->rules == sharedRulesOf(room_.engine())) return;
        editor_.useGreyBrush();
        room_.changeRules(context_.rules->rules);
        followJumps();
        restartClock();
    }

    void update() override {
        room_.update();
        followJumps();
        if (std::exchange(wasHeldUp_, isHeldUp()) && !wasHeldUp_) restartClock();
        if (!wasHeldUp_)
            input_.play(context_.now, [this](const TickInputs& inputs) { playTick(inputs[0]); });
        if (const auto& drill = room_.drill();
            drill && drill->streak() > context_.settings.drillBestStreak) {
            context_.settings.drillBestStreak = drill->streak();
            context_.commitSettings();
        }
    }

    void draw(Canvas& canvas) override {
        const ThemeColors& colors = canvas.colors();
        Rect page = canvas.bounds();
        page.cutBottom(hintBarHeight);
        page = page.inset(16, 10).centered({1220, 760});
        Rect column = page.cutLeft(std::clamp(page.width * 0.2F, 224.F, 240.F));
        const bool isRoomy = column.height > 560;
        canvas.text("Practice", column.cutTop(isRoomy ? 34 : 28).leftMiddle(),
                    {isRoomy ? 28.F : 22.F, colors.text, true});
        if (isRoomy)
            canvas.text(rules().name, column.cutTop(24).leftMiddle(),
                        {.size = 15, .color = colors.muted, .maxWidth = column.width});
        column.cutTop(4);
        tools_.drawOnPanel(canvas, column);
        page.cutLeft(12);

        std::vector<Note> notes = room_.notes();
        if (editor_.brush() != Block{}) notes.push_back(brushNote());
        if (notes.empty()) notes.push_back(welcome());
        cutNotes(canvas, page, notes);
        view_.setSight(StackSight::Faint);
        const BoardLayout layout = view_.draw(canvas, page, room_.engine(), stats(colors));
        const auto pointing =
            std::ranges::find_if(notes, [](const Note& note) { return !note.cells.empty(); });
        if (pointing != notes.end())
            drawContour(canvas, layout, pointing->cells, colorOfNote(colors, *pointing));
        for (const Tile& tile : room_.chance().picture())
            drawContour(canvas, layout, cellsOf(rules(), tile),
                        colorOf(canvas, rules(), {tile.id}));
        editor_.draw(canvas, layout);
        canvas.nextLayer();
        drawHints(canvas, editor_.hasCursor() ? editor_.hints() : hints());
    }

    [[nodiscard]] bool isRunning() const override { return true; }
    [[nodiscard]] std::string title() const override {
        return fmt::format("Practice: piece {piece}",
                           fmt::arg("piece", stateOf(room_.engine()).progress.pieces + 1));
    }

private:
    [[nodiscard]] const Ruleset& rules() const { return room_.engine().rules(); }

    /// A piece must not fall while the player paints, or waits for advice on it.
    [[nodiscard]] bool isHeldUp() const {
        return editor_.isBusy() || (room_.game().hasGravity() && room_.isSearching());
    }

    void restartClock() { input_.start(rules(), context_.now, context_.input); }

    void followJumps() {
        if (std::exchange(jumpsSeen_, room_.game().jumps()) != room_.game().jumps()) view_.reset();
    }

    void playTick(const SeatInputs& inputs) {
        const std::optional<FinesseVerdict> verdict = room_.tick(inputs);
        if (verdict && verdict->isFault() && room_.isTraining())
            context_.audio.play(Effect::Refusal);
        followJumps();
        view_.notice(eventsOf(room_.engine()), room_.engine(), context_.now);
        playSounds(context_.audio, eventsOf(room_.engine()), room_.engine());
    }

    /// Works the room, and tells the player if a fumen or the bot's file will not do.
    [[nodiscard]] std::function<void()> guarded(std::function<void()> action) {
        return [this, action = std::move(action)] {
            try {
                action();
                context_.audio.play(Effect::MenuMove);
            } catch (const std::runtime_error& error) {
                context_.audio.play(Effect::Refusal);
                context_.notify(
                    fmt::format("That did not work: {cause}", fmt::arg("cause", error.what())));
            }
        };
    }

    [[nodiscard]] std::function<void()> roomAction(void (PracticeRoom::*action)()) {
        return guarded([this, action] { (room_.*action)(); });
    }

    [[nodiscard]] Tool pageTool(std::string label, Key key, int step) {
        return {std::move(label),
                {key},
                guarded([this, step] { room_.turnPage(step); }),
                [this, step] { return room_.hasPage(step); }};
    }

    [[nodiscard]] Tool copyTool(std::string label, Key key, const char* whenCopied,
                                std::string (PracticeRoom::*code)() const) {
        return {std::move(label), {key}, guarded([this, whenCopied, code] {
                    context_.window->setClipboardText((room_.*code)());
                    context_.notify(whenCopied);
                })};
    }

    [[nodiscard]] std::vector<Tool> tools() {
        using Room = PracticeRoom;
        return {
            {"Undo", {undoKey}, roomAction(&Room::undo)},
            {"Redo", {Key::Y}, roomAction(&Room::redo), [this] { return room_.game().canRedo(); }},
            {"Retry", {Key::R, Command::Restart}, roomAction(&Room::retry)},
            {"New game", {Key::N}, roomAction(&Room::newGame)},
            {"Gravity",
             {Key::G},
             roomAction(&Room::toggleGravity),
             {},
             [this] { return room_.game().hasGravity(); }},
            {"Paint by cursor",
             {Key::E},
             [this] { editor_.toggleCursor(); },
             {},
             [this] { return editor_.hasCursor(); }},
            {"Next paint colour", {nextBrushKey}, [this] { nextBrush(); }},
            {"Empty the board", {Key::L}, guarded([this] {
                 room_.setBoard(Board{rules().board}, false);
             })},
            {"Queue and hold", {Key::Q}, [this] { editQueue(); }},
            {.label = "Hint",
             .wish = {Key::H},
             .use = roomAction(&Room::askForHint),
             .startsGroup = true},
            {"Finesse training",
             {Key::T},
             roomAction(&Room::toggleTraining),
             {},
             [this] { return room_.isTraining(); }},
            {"Perfect-clear solver",
             {Key::P},
             roomAction(&Room::toggleSolver),
             {},
             [this] { return room_.usesSolver(); }},
            {"Play its next step",
             {Key::O},
             roomAction(&Room::playStep),
             [this] { return room_.hasStep(); }},
            {"Perfect-clear chance",
             {Key::D},
             roomAction(&Room::toggleChance),
             {},
             [this] { return room_.chance().isOn(); }},
            {"Perfect-clear drill",
             {Key::B},
             roomAction(&Room::toggleDrill),
             {},
             [this] { return room_.drill().has_value(); }},
            {.label = "Paste a fumen",
             .wish = {Key::V},
             .use = guarded([this] { room_.paste(context_.window->clipboardText()); }),
             .startsGroup = true},
            pageTool("Previous page", Key::Comma, -1),
            pageTool("Next page", Key::Period, 1),
            copyTool("Copy position", Key::F, "The position is on the clipboard, as a fumen.",
                     &Room::positionAsFumen),
            copyTool("Copy whole game", Key::F5, "The whole game is on the clipboard, as a fumen.",
                     &Room::gameAsFumen),
            {"Save as a puzzle",
             {Key::F6},
             guarded([this] { saveAsPuzzle(); }),
             [this] { return followsFiles_; }},
        };
    }

    void saveAsPuzzle() {
        const std::filesystem::path file =
            savePuzzle(context_.loader, *context_.rules, room_.game().moves());
        context_.notify(fmt::format("It is under Learn now. To share it, send {file}.",
                                    fmt::arg("file", pathText(file))));
    }

    void nextBrush() {
        editor_.nextBrush(pieceCount(rules()));
        context_.audio.play(Effect::MenuMove);
    }

    [[nodiscard]] Note brushNote() const {
        return {fmt::format("Painting as {piece}",
                            fmt::arg("piece", rules().pieces[editor_.brush().piece].name)),
                tools_.howToUse(
                    nextBrushKey, "For the next colour, and at last grey again, press {key}.",
                    "For the next colour, and at last grey again, choose “{tool}” in the menu.")};
    }

    void editQueue() {
        context_.scenes.push(
            makeQueueScene(context_, room_.engine(),
                           [this](std::vector<PieceId> queue, std::optional<PieceId> hold) {
                               room_.setPieces(std::move(queue), hold);
                           }));
    }

    [[nodiscard]] Note welcome() const {
        if (room_.isTraining())
            return {"Finesse training",
                    "A piece that takes more presses than it needs comes back."};
        return {"Nothing here sets a record",
                tools_.howToUse(
                    undoKey,
                    "Paint on the board with the mouse. To take a piece back, press {key}.",
                    "To take a piece back, choose “{tool}” in the menu. Painting is there too.")};
    }

    [[nodiscard]] SideStats stats(const ThemeColors& colors) const {
        const Progress& progress = stateOf(room_.engine()).progress;
        const int faults = room_.game().finesse().faults;
        SideStats stats{
            {{"Score", groupedDigits(progress.score)}, {"Lines", groupedDigits(progress.lines)}},
            {{"Pieces", groupedDigits(progress.pieces)},
             {"Faults", groupedDigits(faults), faults > 0 ? colors.danger : colors.text}}};
        if (const std::optional<DrillRun>& drill = room_.drill())
            stats.left = {{"Streak", groupedDigits(drill->streak()), colors.accent},
                          {"Best", groupedDigits(context_.settings.drillBestStreak)}};
        return stats;
    }

    [[nodiscard]] std::vector<Hint> hints() {
        std::vector<Hint> hints = pieceHints(context_, rules());
        if (!rules().hardDrop && !room_.game().hasGravity())
            hints.push_back(
                hintFor(context_, {Command::HardDrop}, rules().sonicDrop ? "Again: lock" : "Lock"));
        hints.push_back(tools_.menuHint());
        return hints;
    }

    Context& context_;
    PracticeRoom room_;
    BoardEditor editor_;
    ToolBox tools_;
    LiveInput input_;
    PlayerView view_;
    int jumpsSeen_ = 0;
    bool followsFiles_;
    bool wasHeldUp_ = false;
};

} // namespace

std::unique_ptr<Scene> makePracticeScene(Context& context) {
    return std::make_unique<PracticeScene>(
        context, PracticeRoom::newEngine(context.rules->rules, context.freshSeed()), true);
}

std::unique_ptr<Scene> makeDrillScene(Context& context) {
    auto scene = std::make_unique<PracticeScene>(
        context, PracticeRoom::newEngine(context.rules->rules, context.freshSeed()), true);
    scene->beginDrill();
    return scene;
}

std::unique_ptr<Scene> makePracticeSceneAt(Context& context, const Engine& moment) {
    return std::make_unique<PracticeScene>(context, moment, false);
}

} // namespace kickwell::app
