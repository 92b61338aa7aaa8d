#include "os/display.hpp"
#include "os/input_device.hpp"
#include "os/scheduling.hpp"

#include <IOKit/pwr_mgt/IOPMLib.h>

namespace kickwell::os {

std::shared_ptr<void> connectToDisplay() { return nullptr; }

void postponeScreensaver(void* /*display*/) {
    static IOPMAssertionID activity = kIOPMNullAssertionID;
    IOPMAssertionDeclareUserActivity(CFSTR("Kickwell"), kIOPMUserActiveLocal, &activity);
}

std::vector<int> axisCodes(const std::filesystem::path& /*device*/) { return {}; }

void askForPromptWaking() {}

} // namespace kickwell::os
