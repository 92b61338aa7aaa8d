#pragma once

#include <string>

namespace kickwell::os {

/// Shows an error in a box, for a program that has no console, and waits until it is closed.
void showAlert(const std::string& title, const std::string& text);

} // namespace kickwell::os
