// Takes a request from the HTTP thread, through the guards, to its handler.
#pragma once

#include "web/lane.hpp"
#include "web/origin.hpp"
#include "web/routes.hpp"
#include "web/visitors.hpp"

namespace olymp::web {

class Site final : public Handler {
public:
    // `public_origin` is where a proxy serves the site, if one does.
    Site(Services& services, bool loopback_only, std::optional<Origin> public_origin);

    void identify(Request& request) override;
    void handle(const std::shared_ptr<Exchange>& exchange) override;

private:
    void enqueue(const std::weak_ptr<Exchange>& exchange, const Route* route, bool may_wait);
    void serve(const std::shared_ptr<Exchange>& exchange, const Route* route, bool may_wait);
    Response answer(Call& call, const Route* route) const;
    void guard(const Call& call, const Route* route) const;
    void guard_origin(const Request& request) const;
    bool names_public_host(const Request& request) const;

    Services& services_;
    bool loopback_only_;
    std::optional<Origin> public_origin_;
    Visitors visitors_;
    std::array<Lane, 3> lanes_;  // by Work
};

}  // namespace olymp::web
