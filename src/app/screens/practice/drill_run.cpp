#include "app/screens/practice/drill_run.hpp"

namespace kickwell::app {

void DrillRun::open(int pieces) {
    stage_ = Stage::Trying;
    pieces_ = pieces;
    counts_ = true;
}

void DrillRun::askForNext() {
    takeHelp();
    stage_ = Stage::Dealing;
}

void DrillRun::takeHelp() {
    if (stage_ == Stage::Dealing || stage_ == Stage::Cleared) return;
    stage_ = Stage::Trying;
    counts_ = false;
    streak_ = 0;
}

void DrillRun::noteLock(bool isPerfectClear, int placed) {
    if (stage_ == Stage::Dealing || stage_ == Stage::Cleared) return;
    if (isPerfectClear) {
        stage_ = Stage::Cleared;
        if (counts_) ++streak_;
    } else if (placed >= pieces_) {
        takeHelp();
        stage_ = Stage::Missed;
    }
}

void DrillRun::loseHope() {
    if (stage_ != Stage::Trying) return;
    takeHelp();
    stage_ = Stage::Hopeless;
}

} // namespace kickwell::app
