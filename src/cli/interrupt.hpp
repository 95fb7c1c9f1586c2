// Ctrl-C as a request to stop, so that a command can end cleanly.
#pragma once

namespace fewest::cli {

/// From here on SIGINT, SIGTERM and SIGHUP only set interrupted(). A second Ctrl-C, a second or
/// more later, ends the process.
void catch_interrupts();
bool interrupted();

}  // namespace fewest::cli
