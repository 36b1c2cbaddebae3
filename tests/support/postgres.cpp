#include "tests/support/postgres.hpp"

#include <csignal>
#include <thread>

#include "base/text.hpp"

namespace olymp::testing {

Postgres::Postgres() : server_({OLYMP_SOURCE "/tests/support/postgres.sh", folder_.path()}) {
    for (int look = 0; !contains(server_.errors_so_far(), "ready to accept connections"); ++look) {
        if (look > 6000)
            throw std::runtime_error("PostgreSQL did not start: " + server_.errors_so_far());
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
}

Postgres::~Postgres() {
    ::kill(server_.pid(), SIGQUIT);  // unlike SIGKILL, this frees its shared memory
    server_.wait();
}

}  // namespace olymp::testing
