#include "app/shell/dialog.hpp"

#include "app/ui/widgets.hpp"

#include <algorithm>
#include <utility>

namespace kickwell::app {
namespace {

constexpr float dialogWidth = 420;
constexpr float dialogMargin = 20;
constexpr float dialogTitleHeight = 44;
constexpr float dialogGap = 12;

class DialogScene final : public Scene {
public:
    DialogScene(Context& context, Dialog dialog)
        : context_(context), dialog_(std::move(dialog)), menu_(context) {
        menu_.setItems(dialog_.choices);
        menu_.select(dialog_.selected);
    }

    void onCommand(const CommandEvent& event) override {
        if (menu_.handle(event) || !event.pressed) return;
        if (isClosedBy(event))
            context_.scenes.pop();
        else if (dialog_.onPress)
            dialog_.onPress(event.command);
    }

    void draw(Canvas& canvas) override {
        const TextStyle textStyle{15, canvas.colors().muted, false, Align::Center};
        const TextStyle helpStyle{14, canvas.colors().muted, false, Align::Center};
        const float width = dialogWidth - 2 * dialogMargin;
        const std::string text = dialog_.text ? dialog_.text() : "";
        const float textHeight = canvas.paragraphHeight(text, width, textStyle);
        // Room for the longest help keeps the choices still as the selection moves.
        float helpHeight = 0;
        for (const MenuItem& choice : dialog_.choices)
            helpHeight =
                std::max(helpHeight, canvas.paragraphHeight(choice.help, width, helpStyle));
        const float footHeight = helpHeight > 0 ? dialogGap + helpHeight : 0;

        drawVeil(canvas);
        Rect box = pageOf(canvas).centered(
            {dialogWidth, 2 * dialogMargin + dialogTitleHeight + textHeight + dialogGap +
                              dialog_.pictureHeight + menu_.fullHeight() + footHeight});
        drawPanel(canvas, box);
        box = box.inset(dialogMargin);
        canvas.text(dialog_.title, box.cutTop(dialogTitleHeight).center() - Vec{0, 4},
                    {28, canvas.colors().text, true, Align::Center, width});
        canvas.paragraph(text, box.cutTop(std::min(textHeight, box.height / 2)), textStyle);
        box.cutTop(dialogGap);
        if (dialog_.drawPicture) dialog_.drawPicture(canvas, box.cutTop(dialog_.pictureHeight));
        canvas.paragraph(menu_.selectedItem().help, box.cutBottom(footHeight).cutBottom(helpHeight),
                         helpStyle);
        menu_.draw(canvas, box);
        drawHints(canvas, hints());
    }

    [[nodiscard]] bool isOverlay() const override { return true; }
    [[nodiscard]] std::string title() const override { return dialog_.title; }

private:
    [[nodiscard]] bool isClosedBy(const CommandEvent& event) const {
        // A pad's Start both pauses and confirms, and should do what is selected.
        if (event.command == Command::Pause && event.device.isPad() && menu_.selected() != 0)
            return false;
        return event.command == Command::Back || event.command == dialog_.toggle;
    }

    [[nodiscard]] std::vector<Hint> hints() {
        std::vector<Hint> all = menu_.hints();
        all.push_back(hintFor(context_, {Command::Back}, dialog_.backLabel));
        if (dialog_.hints)
            for (Hint& hint : dialog_.hints()) all.push_back(std::move(hint));
        return all;
    }

    Context& context_;
    Dialog dialog_;
    Menu menu_;
};

} // namespace

std::unique_ptr<Scene> makeDialog(Context& context, Dialog dialog) {
    return std::make_unique<DialogScene>(context, std::move(dialog));
}

void ask(Context& context, std::string title, std::string question, std::vector<Answer> answers) {
    Dialog dialog{.title = std::move(title),
                  .text = [question = std::move(question)] { return question; },
                  .backLabel = "Cancel"};
    for (Answer& answer : answers) {
        const auto choose = [&context, act = std::move(answer.act)] {
            context.scenes.pop();
            if (act) act();
        };
        dialog.choices.push_back({std::move(answer.label), choose});
    }
    context.scenes.push(makeDialog(context, std::move(dialog)));
}

} // namespace kickwell::app
