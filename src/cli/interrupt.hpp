// Ctrl-C as a request to stop, so that a command can end cleanly.
#pragma once

namespace fewest::cli {

/// From here on SIGINT, SIGTERM and SIGHUP only set interrupted(). A second Ctrl-C, a second or
/// more later, ends the process.
void catch_interrupts();
bool interrupted();
/// Lets those signals end the process again, and ends it if one has come. For output that has no
/// end in sight.
void release_interrupts();

}  // namespace fewest::cli
