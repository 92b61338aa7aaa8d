#include "app/screens/practice/practice_queue_scene.hpp"

#include "app/screens/practice/board_editor.hpp"
#include "app/ui/piece_palette.hpp"
#include "app/ui/widgets.hpp"
#include "base/text.hpp"
#include "engine/editor.hpp"
#include "match/notation.hpp"

#include <stdexcept>

namespace kickwell::app {
namespace {

/// Names of pieces as they are typed, and the pieces that they last made sense as.
struct PieceField {
    std::string text;
    std::vector<PieceId> pieces;
    std::string problem;
    bool isUntouched = true; ///< Then the first piece that is added replaces the rest.
};

class QueueScene final : public Scene {
public:
    QueueScene(Context& context, const Engine& engine, PiecesChosen onChosen)
        : context_(context), rules_(sharedRulesOf(engine)), onChosen_(std::move(onChosen)) {
        const Position position = positionOf(engine);
        fill(queue_, position.queue);
        if (position.hold) fill(hold_, {*position.hold});
    }

    bool onWindowEvent(const WindowEvent& event) override {
        if (const auto* key = std::get_if<KeyEvent>(&event); key != nullptr && key->down) {
            hasSeenKey_ = true;
            if (key->key == Key::Backspace || key->key == Key::Delete) erase();
            if (key->key == Key::Tab) switchField();
            if (key->key == Key::Enter || key->key == Key::NumpadEnter) apply();
            if (key->key == Key::Escape) context_.scenes.pop();
            return true;
        }
        // The key that opened this scene types its letter too.
        if (const auto* typed = std::get_if<TextEvent>(&event); typed != nullptr && hasSeenKey_)
            retype((active_->isUntouched ? "" : active_->text) + typed->text);
        return false;
    }

    void onCommand(const CommandEvent& event) override {
        if (!event.pressed || !event.device.isPad()) return;
        if (const std::optional<Point> step = stepOf(event.command))
            picked_ = static_cast<PieceId>(
                std::clamp(picked_ + step->x - step->y * columns_, 0, pieceCount(*rules_) - 1));
        if (event.command == Command::Pause) apply();
        if (event.command == Command::Confirm) add(picked_);
        if (event.command == Command::Alternate) erase();
        if (event.command == Command::Option) switchField();
        if (event.command == Command::Back) context_.scenes.pop();
    }

    // The pieces on show may be no more.
    void onFilesChanged() override { isStale_ = true; }
    void update() override {
        if (isStale_) context_.scenes.pop();
    }

    void draw(Canvas& canvas) override {
        drawVeil(canvas, 0.75F);
        Rect box = pageOf(canvas).centered({720, 470});
        drawPanel(canvas, box);
        box = box.inset(gutter, 18);
        cutHeading(canvas, box, hasHold() ? "Queue and hold" : "Queue");
        Rect fields = box.cutTop(130);
        if (hasHold()) {
            drawField(canvas, fields.cutRight(150), hold_, "Hold");
            fields.cutRight(16);
        }
        drawField(canvas, fields, queue_, "Queue, from the piece in play");

        const std::string& problem = queue_.problem.empty() ? hold_.problem : queue_.problem;
        box.cutTop(10);
        canvas.paragraph(problem.empty() ? "Type names, with commas between long ones, or pick the "
                                           "pieces below. After the last, the game deals as usual."
                                         : problem,
                         box.cutTop(64),
                         {15, problem.empty() ? canvas.colors().muted : canvas.colors().danger});
        const bool usesPad = context_.input.lastDevice().isPad();
        columns_ =
            drawPiecePalette(canvas, *rules_, box, usesPad ? std::optional{picked_} : std::nullopt,
                             [this](PieceId id) { add(id); });
        drawHints(canvas, usesPad ? padHints() : keyHints());
    }

    [[nodiscard]] bool isOverlay() const override { return true; }
    [[nodiscard]] bool takesAllKeys() const override { return true; }
    [[nodiscard]] std::string title() const override { return "Queue"; }

private:
    [[nodiscard]] bool hasHold() const { return rules_->hold != HoldRule::Off; }

    void fill(PieceField& field, std::vector<PieceId> pieces) const {
        field.text = queueText(*rules_, pieces);
        field.pieces = std::move(pieces);
        field.problem.clear();
    }

    void retype(std::string text) {
        PieceField& field = *active_;
        field = {std::move(text), field.pieces, "", false};
        try {
            field.pieces = parseQueue(*rules_, field.text);
            if (&field == &hold_ && field.pieces.size() > 1)
                field.problem = "Hold takes one piece.";
        } catch (const std::invalid_argument& error) {
            field.problem = error.what();
        }
    }

    void add(PieceId id) {
        if (std::exchange(active_->isUntouched, false) || active_ == &hold_)
            active_->pieces.clear();
        active_->pieces.push_back(id);
        fill(*active_, active_->pieces);
        context_.audio.play(Effect::MenuMove);
    }

    /// A whole name, or a letter of one that is unknown.
    void erase() {
        PieceField& field = *active_;
        field.isUntouched = false;
        if (!field.problem.empty()) {
            retype(std::string{characters(field.text, 0, countCharacters(field.text) - 1)});
            return;
        }
        if (!field.pieces.empty()) field.pieces.pop_back();
        fill(field, field.pieces);
    }

    void switchField() { active_ = active_ == &queue_ && hasHold() ? &hold_ : &queue_; }

    void apply() {
        if (!queue_.problem.empty() || !hold_.problem.empty()) {
            context_.audio.play(Effect::Refusal);
            return;
        }
        if (!isStale_)
            onChosen_(queue_.pieces,
                      hold_.pieces.empty() ? std::nullopt : std::optional{hold_.pieces.front()});
        context_.scenes.pop();
    }

    void drawField(Canvas& canvas, Rect area, PieceField& field, std::string_view caption) {
        const ThemeColors& colors = canvas.colors();
        const bool isActive = active_ == &field;
        canvas.addHotspot({area, [this, &field] { active_ = &field; }, {}});
        drawCaption(canvas, caption, area.cutTop(22).leftMiddle());
        canvas.roundedFill(area, canvas.theme().cornerRadius, colors.well);
        canvas.outline(area, canvas.theme().cornerRadius, isActive ? 2.F : 1.F,
                       isActive ? colors.accent : colors.line);
        area = area.inset(12, 8);

        // Of a long queue it is the end that shows, where the player is adding.
        const Rect line = area.cutTop(32);
        const TextStyle style{20, field.isUntouched ? colors.muted : colors.text, true};
        std::string_view text =
            characters(field.text, std::max<std::size_t>(countCharacters(field.text), 80) - 80, 80);
        while (canvas.textWidth(text, style) > line.width - 4)
            text.remove_prefix(characters(text, 0, 1).size());
        const float width = canvas.text(text, line.leftMiddle(), style);
        if (isActive)
            canvas.fill({line.x + width + 2, line.y + 4, 2, line.height - 8}, colors.accent);

        const std::size_t count =
            std::min(field.pieces.size(), static_cast<std::size_t>(area.width / 30));
        const float each =
            std::min(64.F, area.width / static_cast<float>(std::max<std::size_t>(count, 1)));
        for (const PieceId id : std::span{field.pieces}.last(count))
            drawPreview(canvas, *rules_, sampleOf(*rules_, id), area.cutLeft(each).inset(3), 16);
    }

    [[nodiscard]] std::vector<Hint> keyHints() {
        const auto key = [this](Key which) {
            return std::vector{context_.input.label(Binding{which})};
        };
        return {{key(Key::Backspace), "Remove", [this] { erase(); }},
                {hasHold() ? key(Key::Tab) : std::vector<std::string>{}, "Queue or hold",
                 [this] { switchField(); }},
                {key(Key::Enter), "Apply", [this] { apply(); }},
                {key(Key::Escape), "Cancel", [this] { context_.scenes.pop(); }}};
    }

    [[nodiscard]] std::vector<Hint> padHints() {
        return {hintFor(context_, {Command::Confirm}, "Add"),
                hintFor(context_, {Command::Alternate}, "Remove"),
                hasHold() ? hintFor(context_, {Command::Option}, "Queue or hold") : Hint{},
                hintFor(context_, {Command::Pause}, "Apply"),
                hintFor(context_, {Command::Back}, "Cancel")};
    }

    Context& context_;
    std::shared_ptr<const Ruleset> rules_;
    PiecesChosen onChosen_;
    PieceField queue_;
    PieceField hold_;
    PieceField* active_ = &queue_;
    PieceId picked_ = 0;
    int columns_ = 1;
    bool hasSeenKey_ = false;
    bool isStale_ = false;
};

} // namespace

std::unique_ptr<Scene> makeQueueScene(Context& context, const Engine& engine,
                                      PiecesChosen onChosen) {
    return std::make_unique<QueueScene>(context, engine, std::move(onChosen));
}

} // namespace kickwell::app
