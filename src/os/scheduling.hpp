#pragma once

namespace kickwell::os {

/// Tells the scheduler that this thread works in short bursts and should not queue behind busy ones
/// when it wakes. It gets no larger share, and needs no privilege. Only Linux 6.12 and later
/// listen.
void askForPromptWaking();

} // namespace kickwell::os
