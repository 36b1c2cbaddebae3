#pragma once

#include <string>

namespace olymp::web {

// A site's scheme, host and port, spelt as browsers send them (RFC 6454).
struct Origin {
    std::string scheme;
    std::string host;       // in lower-case ASCII
    std::string authority;  // the host, and the port unless it is the scheme's default

    std::string url() const { return scheme + "://" + authority; }
};

// Throws a UserError if `public_url` is not the address of a whole site.
Origin origin_of(const std::string& public_url);

// What comes before the port, if there is one.
std::string host_in(const std::string& authority);

}  // namespace olymp::web
