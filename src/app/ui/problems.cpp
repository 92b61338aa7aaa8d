#include "app/ui/problems.hpp"

#include "app/ui/widgets.hpp"
#include "base/path_text.hpp"
#include "base/plural.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

namespace kickwell::app {
namespace {

constexpr std::size_t mostProblemsShown = 2;

std::string placeOf(const json::Diagnostic& problem) {
    std::string file = pathText(textPath(problem.file).filename());
    if (file.empty()) return "The file is gone";
    if (problem.line == 0) return file;
    return fmt::format("{file}, line {line}, column {column}", fmt::arg("file", file),
                       fmt::arg("line", problem.line), fmt::arg("column", problem.column));
}

void drawFirstProblem(Canvas& canvas, const json::Diagnostic& error, std::int64_t count) {
    const ThemeColors& colors = canvas.colors();
    Rect bar = canvas.bounds().cutBottom(hintBarHeight);
    canvas.fill(bar, colors.background);
    drawPanel(canvas, bar.inset(6, 4), colors.danger);
    bar = bar.inset(20, 0);
    bar.cutLeft(canvas.text(formatPlural(count, "1 error  {place}", "{count} errors  {place}",
                                         fmt::arg("place", placeOf(error))),
                            bar.leftMiddle(),
                            {14, colors.danger, true, Align::Left, bar.width / 2}) +
                16);
    canvas.text(error.message, bar.leftMiddle(),
                {.size = 14, .color = colors.text, .maxWidth = bar.width});
}

} // namespace

void drawProblems(Canvas& canvas, const json::Diagnostics& problems, bool isBrief) {
    if (!problems.hasErrors()) return;
    std::vector<json::Diagnostic> errors = problems.all();
    std::erase_if(errors,
                  [](const auto& problem) { return problem.severity != json::Severity::Error; });
    const auto count = std::ssize(errors);
    if (isBrief) {
        drawFirstProblem(canvas, errors.front(), count);
        return;
    }
    errors.resize(std::min(errors.size(), mostProblemsShown));

    const ThemeColors& colors = canvas.colors();
    const TextStyle body{.size = 15, .color = colors.text};
    Rect page = canvas.bounds().centered({900, canvas.bounds().height}).inset(16, hintBarHeight);
    const float width = page.width - 40;
    float height = 50;
    for (const json::Diagnostic& error : errors)
        height += canvas.paragraphHeight(error.message, width, body) + 30;
    Rect box = page.cutBottom(std::min(height, page.height / 2));
    drawPanel(canvas, box, colors.danger);
    box = box.inset(20, 8);

    const Rect head = box.cutTop(32);
    canvas.text(formatPlural(count, "1 error",
                             count > std::ssize(errors)
                                 ? "{count} errors; “kickwell check” lists them all"
                                 : "{count} errors"),
                head.leftMiddle(), {16, colors.danger, true});
    canvas.text("The last good rules stay in use.", head.rightMiddle(),
                {.size = 14, .color = colors.muted, .align = Align::Right});
    for (const json::Diagnostic& error : errors) {
        const Vec at = box.cutTop(24).leftMiddle();
        const float used =
            canvas.text(placeOf(error), at, {14, colors.accent, true, Align::Left, width / 2}) + 16;
        const std::string_view line =
            std::string_view{error.excerpt}.substr(0, error.excerpt.find('\n'));
        canvas.text(trimmed(line), at + Vec{used, 0},
                    {.size = 14, .color = colors.muted, .maxWidth = width - used});
        box.cutTop(canvas.paragraph(error.message, box, body) + 6);
    }
}

} // namespace kickwell::app
