#include "app/screens/learn/lesson_scene.hpp"

#include "app/render/marks.hpp"
#include "app/screens/learn/key_words.hpp"
#include "app/screens/learn/lesson_panel.hpp"
#include "app/screens/learn/lesson_run.hpp"
#include "app/screens/play/game_sounds.hpp"
#include "app/screens/play/live_input.hpp"
#include "app/screens/practice/tool_box.hpp"
#include "app/screens/settings/settings_scene.hpp"
#include "app/ui/player_view.hpp"
#include "app/ui/widgets.hpp"
#include "engine/position.hpp"

#include <fmt/format.h>

namespace kickwell::app {
namespace {

constexpr std::chrono::milliseconds shownStepTime{550};
constexpr std::chrono::milliseconds timeToEnjoy{1500};

/// A stage with a queue of its own shows no box that must stay empty.
SideStats boxesOfStage(const Stage& stage, const Ruleset& rules) {
    const Position& start = *stage.start;
    if (start.queue.empty()) return {};
    const int later = static_cast<int>(start.queue.size()) - 1;
    return {.previewSlots = std::min(later, rules.previews),
            .hasHold = later > 0 || start.hold.has_value()};
}

class LessonScene final : public Scene {
public:
    LessonScene(Context& context, std::shared_ptr<const Course> course, std::vector<Answer> onward)
        : context_(context), course_(std::move(course)), onward_(std::move(onward)),
          solved_(context.store.achievements()[course_->progressList]),
          stage_(course_->firstOpen(solved_)), run_(*course_, stage_, context.settings.handling),
          tools_(context, {}, makeSettingsScene) {
        tools_.setTools(lessonTools());
    }

    void onEnter() override {
        tools_.assignKeys();
        // Keys that were down under the menu have been let go unseen.
        run_.setHandling(context_.settings.handling);
        restartClock();
    }

    bool onWindowEvent(const WindowEvent& event) override {
        tools_.onWindowEvent(event);
        return false;
    }

    void onCommand(const CommandEvent& event) override {
        if (tools_.handle(event)) return;
        if (!shownStep_ && outcome() == Outcome::Unfinished)
            input_.add(event);
        else if (event.pressed && event.command == Command::HardDrop && outcome() != Outcome::Won)
            run_.isAstray() ? undo() : retry();
    }

    void update() override {
        if (shownStep_) {
            if (context_.now >= dueAt_) showNextStep();
        } else if (outcome() == Outcome::Unfinished) {
            input_.play(context_.now, [this](const TickInputs& inputs) { playTick(inputs[0]); });
        } else if (outcome() == Outcome::Won && context_.now >= dueAt_) {
            goOn();
        }
    }

    void draw(Canvas& canvas) override {
        Rect page = canvas.bounds();
        page.cutBottom(hintBarHeight);
        page = page.inset(20, 14).centered({1000, 700});
        Rect column = page.cutLeft(std::min(360.F, page.width * 0.42F));
        drawPanel(canvas, column);
        column = column.inset(18, 14);
        cutCourseHeading(canvas, column, *course_, stage_, solved_, [this](int at) { open(at); });
        tools_.draw(canvas, column.cutBottom(std::min(tools_.fullHeight(), column.height * 0.36F)));
        const Stage& stage = course_->mode.stages[stage_];
        cutLessonTask(canvas, column, stage.name, withKeyNames(stage.text, context_.input));
        drawLessonRemark(canvas, column, remark(canvas.colors()), context_.input);

        const Lane& lane = run_.lane();
        ModeSight sight{lane.previews().size(), lane.target(), lane.marks(), 0.F};
        if (outcome() == Outcome::Won) sight.progress = 1;
        // The engine deals on, past the stage's last piece.
        sight.showsPiece = lane.outcome() == Outcome::Unfinished;
        const SideStats boxes = boxesOfStage(stage, *course_->rules);
        const BoardLayout layout = view_.draw(canvas, page, lane.engine(), boxes, sight);
        canvas.nextLayer();
        drawBuild(canvas, layout);
        if (const LessonRun::Advice* advice = run_.advice(); advice && (wantsHint_ || shownStep_))
            drawContour(canvas, layout, cellsOf(*course_->rules, advice->place),
                        canvas.colors().accent);
        std::vector<Hint> hints = pieceHints(context_, *course_->rules, 0, boxes.hasHold);
        hints.push_back(tools_.menuHint());
        drawHints(canvas, hints);
    }

    [[nodiscard]] bool isRunning() const override { return true; }
    [[nodiscard]] std::string title() const override {
        return fmt::format("{course}: {stage}", fmt::arg("course", course_->mode.name),
                           fmt::arg("stage", course_->mode.stages[stage_].name));
    }

private:
    [[nodiscard]] Outcome outcome() const { return run_.outcome(); }
    [[nodiscard]] std::span<const ScenarioStep> solution() const {
        return course_->steps[stage_].solution;
    }

    [[nodiscard]] std::vector<Tool> lessonTools() {
        const auto hasSolution = [this] { return !solution().empty(); };
        return {{"Hint", {Key::H}, [this] { wantsHint_ = !wantsHint_; }, hasSolution},
                {"Show me", {Key::O}, [this] { show(); }, hasSolution},
                {"Undo", {Key::U}, [this] { undo(); }},
                {"Retry", {Key::R, Command::Restart}, [this] { retry(); }},
                {"Previous", {Key::B}, [this] { open(stage_ - 1); }, [this] { return stage_ > 0; }},
                {"Next",
                 {Key::N},
                 [this] { open(stage_ + 1); },
                 [this] { return stage_ + 1 < course_->size(); }}};
    }

    void drawBuild(Canvas& canvas, const BoardLayout& layout) const {
        const float strength = wantsHint_ || run_.isAstray() ? 1 : course_->steps[stage_].outline;
        const Canvas::Scope scope{canvas};
        canvas.setOpacity(0.8F * strength);
        for (const Piece& piece : run_.piecesToBuild())
            drawContour(canvas, layout, cellsOf(*course_->rules, piece),
                        colorOf(canvas, *course_->rules, Block{piece.id}));
    }

    void restartClock() { input_.start(*course_->rules, context_.now, context_.input); }

    void followJump() {
        shownStep_.reset();
        view_.reset();
        input_ = {};
        restartClock();
    }

    void open(int stage) {
        stage_ = stage;
        run_ = LessonRun{*course_, stage, context_.settings.handling};
        wantsHint_ = false;
        followJump();
    }

    void retry() {
        run_.retry();
        followJump();
    }

    void undo() {
        // What was only shown must not be finished by the player and count as solved.
        if (shownStep_) run_.retry();
        run_.undo();
        followJump();
    }

    void show() {
        retry();
        shownStep_ = 0;
        dueAt_ = context_.now + shownStepTime;
    }

    void showNextStep() {
        if (*shownStep_ == solution().size()) {
            retry();
            return;
        }
        do present(run_.perform(solution()[(*shownStep_)++]));
        while (*shownStep_ < solution().size() && !isKeyStep(solution()[*shownStep_]));
        dueAt_ = context_.now + (*shownStep_ == solution().size() ? timeToEnjoy : shownStepTime);
    }

    void present(std::span<const Event> events) {
        view_.notice(events, run_.engine(), context_.now);
        playSounds(context_.audio, events, run_.engine());
    }

    void playTick(const SeatInputs& inputs) {
        if (outcome() != Outcome::Unfinished) return;
        run_.tick(inputs);
        present(run_.lane().events());
        if (outcome() == Outcome::Lost) context_.audio.play(Effect::Refusal);
        if (outcome() != Outcome::Won) return;
        context_.audio.play(Effect::Victory);
        dueAt_ = context_.now + timeToEnjoy;
        const std::string& id = course_->steps[stage_].id;
        solved_.insert(id);
        context_.worker.run([&store = context_.store, list = course_->progressList, id] {
            store.achieve(list, id);
        });
    }

    void goOn() {
        if (stage_ + 1 < course_->size()) {
            open(stage_ + 1);
            return;
        }
        const int solved = course_->countSolved(solved_);
        open(course_->firstOpen(solved_));
        const bool isWhole = solved == course_->size();
        std::vector<Answer> answers;
        if (!isWhole) answers.push_back({"Try the rest"});
        for (const Answer& answer : onward_)
            answers.push_back({answer.label, [&scenes = context_.scenes, act = answer.act] {
                                   scenes.pop();
                                   act();
                               }});
        if (isWhole) answers.push_back({"Play it again"});
        answers.push_back({"Leave", [&scenes = context_.scenes] { scenes.pop(); }});
        ask(context_, isWhole ? "Course complete" : "That was the last",
            fmt::format("You have solved {solved} of {count} in {course}.",
                        fmt::arg("solved", solved), fmt::arg("count", course_->size()),
                        fmt::arg("course", course_->mode.name)),
            std::move(answers));
    }

    [[nodiscard]] LessonRemark remark(const ThemeColors& colors) const {
        if (shownStep_) {
            std::optional<std::size_t> latest;
            for (std::size_t index = 0; index < *shownStep_; ++index)
                if (isKeyStep(solution()[index])) latest = index;
            return {"Watch", "", colors.accent, solution(), latest};
        }
        if (outcome() == Outcome::Won) return {"Solved", "", colors.accent};
        if (run_.isAstray())
            return {run_.slip() == LessonRun::Slip::Spin ? "Finish its slot, then spin it in"
                                                         : "That piece goes elsewhere",
                    withKeyNames("Press {hard_drop} to take it back.", context_.input),
                    colors.danger};
        if (outcome() == Outcome::Lost) {
            const std::string& cause = run_.lane().message();
            return {
                cause.empty() ? "Not this time" : cause,
                withKeyNames("Press {hard_drop} to try again, or ask for a hint.", context_.input),
                colors.danger};
        }
        if (!wantsHint_ && course_->steps[stage_].outline > 0)
            return {"Build the outline", "Each piece has its place. Hold one that must wait.",
                    colors.accent};
        if (!wantsHint_ || !run_.engine().piece()) return {};
        if (const LessonRun::Advice* advice = run_.advice())
            return {"From the top, press", "", colors.accent, advice->steps};
        if (!run_.piecesToBuild().empty())
            return {"Follow the outline", "For the keys too, undo or retry.", colors.accent};
        return {"The hint took another way", "Undo or retry, and it will lead you.", colors.accent};
    }

    Context& context_;
    std::shared_ptr<const Course> course_;
    std::vector<Answer> onward_;
    std::set<std::string> solved_;
    int stage_;
    LessonRun run_;
    ToolBox tools_;
    LiveInput input_;
    PlayerView view_;
    bool wantsHint_ = false;
    std::optional<std::size_t> shownStep_; ///< The next one, while the solution is being shown.
    Time dueAt_;                           ///< Of that step, or of the stage after a solved one.
};

} // namespace

std::unique_ptr<Scene> makeLessonScene(Context& context, std::shared_ptr<const Course> course,
                                       std::vector<Answer> onward) {
    return std::make_unique<LessonScene>(context, std::move(course), std::move(onward));
}

} // namespace kickwell::app
