// Takes a request from the HTTP thread, through the guards, to its handler.
#pragma once

#include "web/lane.hpp"
#include "web/routes.hpp"

namespace olymp::web {

class Site {
public:
    // `public_host` is the name that a proxy serves the site under, if any.
    Site(Services& services, bool loopback_only, std::string public_host);

    void dispatch(Request request, Respond respond);

private:
    struct Exchange;

    void enqueue(const std::shared_ptr<Exchange>& exchange);
    void serve(const std::shared_ptr<Exchange>& exchange);
    void guard(const Call& call, const Route* route) const;
    void guard_origin(const Request& request) const;

    Services& services_;
    bool loopback_only_;
    std::string public_host_;
    std::array<Lane, 3> lanes_;  // by Work
};

}  // namespace olymp::web
