#include "cli/pattern_question.hpp"

#include <fmt/format.h>

namespace kickwell::cli {

void PatternArguments::define(Command& command) {
    command.option("--pattern", pattern, "A set of queues, such as 'T,*p4' or '[SZ]!,[^I]'");
    command.flag("--no-hold", noHold, "Play the pattern's pieces in their order");
    command.flag("--hard-drop-only", hardDropOnly, "Allow the pattern's pieces no tuck or spin");
}

Reach PatternArguments::reach(const MoveGenerator& generator, int level, CancelToken cancel) const {
    Reach result = Reach::atLevel(generator, level);
    if (noHold) result.hold = HoldUse::Never;
    result.hardDropOnly |= hardDropOnly;
    result.cancel = cancel;
    return result;
}

std::function<void(double)> progressOn(ProgressLine& line, std::string_view text) {
    return [&line, text](double done) {
        if (line.isDue())
            line.show(fmt::format(fmt::runtime(text), fmt::arg("percent", done * 100)));
    };
}

} // namespace kickwell::cli
