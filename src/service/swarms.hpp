#pragma once

namespace olymp::service {

// Linux shares the cores between threads, so a run with dozens of busy ones would starve the other
// runs. This lowers the priority of each such run that this process has started, until all its
// threads together weigh about as much as one did. It does nothing where /proc does not show them.
void restrain_swarms();

}  // namespace olymp::service
