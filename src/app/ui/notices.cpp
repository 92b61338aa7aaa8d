#include "app/ui/notices.hpp"

#include "app/ui/widgets.hpp"

namespace kickwell::app {
namespace {

constexpr std::size_t mostNoticesShown = 3;
constexpr float noticeGap = 8;

Seconds readingTime(const std::string& text) {
    return Seconds{1.6F + static_cast<float>(text.size()) * 0.06F};
}

} // namespace

void Notices::add(const std::string& text) {
    std::erase_if(notices_, [&](const Notice& notice) { return notice.text == text; });
    notices_.push_back({text});
    hasNews_ = true;
}

void Notices::start(Time now) {
    for (std::size_t index = 0; index < std::min(notices_.size(), mostNoticesShown); ++index)
        if (!notices_[index].shownAt) notices_[index].shownAt = now;
}

bool Notices::expire(Time now) {
    start(now);
    return std::erase_if(notices_, [&](const Notice& notice) {
               return notice.shownAt && now - *notice.shownAt > readingTime(notice.text);
           }) > 0;
}

void Notices::draw(Canvas& canvas) {
    hasNews_ = false;
    start(canvas.now());
    const TextStyle style{.size = 15, .color = canvas.colors().text};
    // They cover the hints, which matter least, and rise above them only for lack of room.
    Rect free = canvas.bounds().inset(10, 4);
    const std::size_t count = std::min(notices_.size(), mostNoticesShown);
    const auto widthOf = [&](std::size_t index) {
        return std::min(canvas.textWidth(notices_[index].text, style) + 33, free.width);
    };
    if (count > 0)
        canvas.fill(canvas.bounds().cutBottom(hintBarHeight), canvas.colors().background);
    for (std::size_t index = 0; index < count;) {
        std::size_t end = index + 1;
        float width = widthOf(index);
        for (; end < count && width + noticeGap + widthOf(end) <= free.width; ++end)
            width += noticeGap + widthOf(end);
        const float height =
            std::min(canvas.paragraphHeight(notices_[index].text, free.width - 32, style), 130.F);
        Rect row = free.cutBottom(height + 16).centered({width, height + 16});
        free.cutBottom(noticeGap);
        for (; index < end; ++index) {
            const Rect box = row.cutLeft(widthOf(index));
            row.cutLeft(noticeGap);
            canvas.setOpacity(canvas.motion(*notices_[index].shownAt, Seconds{0.2F}));
            drawPanel(canvas, box, canvas.colors().accent);
            canvas.paragraph(notices_[index].text, box.inset(16, 8), style);
        }
    }
    canvas.setOpacity(1);
}

} // namespace kickwell::app
