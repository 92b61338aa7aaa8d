#include "os/display.hpp"
#include "os/input_device.hpp"
#include "os/scheduling.hpp"
#include "os/windows/alert.hpp"
#include "os/windows/wide.hpp"

#include <windows.h>

namespace kickwell::os {

std::shared_ptr<void> connectToDisplay() { return nullptr; }

void postponeScreensaver(void* /*display*/) { SetThreadExecutionState(ES_DISPLAY_REQUIRED); }

std::vector<int> axisCodes(const std::filesystem::path& /*device*/) { return {}; }

void askForPromptWaking() {}

void showAlert(const std::string& title, const std::string& text) {
    MessageBoxW(nullptr, wide(text).c_str(), wide(title).c_str(), MB_OK | MB_ICONERROR);
}

} // namespace kickwell::os
