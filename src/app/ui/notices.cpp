#include "app/ui/notices.hpp"

#include "app/ui/widgets.hpp"

namespace kickwell::app {
namespace {

constexpr std::size_t mostNoticesShown = 4;

Seconds readingTime(const std::string& text) {
    return Seconds{1.6F + static_cast<float>(text.size()) * 0.06F};
}

} // namespace

void Notices::add(const std::string& text, Time now) {
    std::erase_if(notices_, [&](const Notice& notice) { return notice.text == text; });
    notices_.push_back({text, now});
    hasNews_ = true;
}

bool Notices::expire(Time now) {
    // Those that wait for a place have not been read yet.
    for (std::size_t index = mostNoticesShown; index < notices_.size(); ++index)
        notices_[index].shownAt = now;
    return std::erase_if(notices_, [&](const Notice& notice) {
               return now - notice.shownAt > readingTime(notice.text);
           }) > 0;
}

void Notices::draw(Canvas& canvas) {
    hasNews_ = false;
    const TextStyle style{.size = 15, .color = canvas.colors().text};
    Rect column = canvas.bounds().inset(16);
    for (std::size_t index = 0; index < std::min(notices_.size(), mostNoticesShown); ++index) {
        const Notice& notice = notices_[index];
        const float width = std::min(canvas.textWidth(notice.text, style) + 1, 420.F);
        const float height = std::min(canvas.paragraphHeight(notice.text, width, style), 180.F);
        const Rect box = column.cutTop(height + 20).cutRight(width + 32);
        column.cutTop(8);
        canvas.setOpacity(canvas.motion(notice.shownAt, Seconds{0.2F}));
        drawPanel(canvas, box, canvas.colors().accent);
        canvas.paragraph(notice.text, box.inset(16, 10), style);
    }
    canvas.setOpacity(1);
}

} // namespace kickwell::app
