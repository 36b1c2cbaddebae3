#include "web/origin.hpp"

#include <dlfcn.h>
#include <idn2.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "web/call.hpp"

namespace olymp::web {
namespace {

[[noreturn]] void refuse_public_url() {
    throw UserError("--public-url must be like https://olymp.example.org, with no path");
}

// The library is loaded only now: linking it would slow the start of every command.
std::string punycode_of(const std::string& name) {
    void* const library = ::dlopen("libidn2.so.0", RTLD_NOW);
    if (library == nullptr)
        throw UserError("the name {} needs libidn2; run: sudo apt-get install libidn2-0", name);
    const auto to_ascii =
        reinterpret_cast<decltype(&::idn2_to_ascii_8z)>(::dlsym(library, "idn2_to_ascii_8z"));
    char* ascii = nullptr;
    if (to_ascii(name.c_str(), &ascii, IDN2_NONTRANSITIONAL) != IDN2_OK) refuse_public_url();
    const std::unique_ptr<char, void (*)(void*)> owned(ascii, std::free);
    return ascii;
}

std::string canonical_host(const std::string& typed) {
    if (typed.starts_with('[')) {
        const std::string address = canonical_address(typed.substr(1, typed.size() - 2));
        if (!contains(address, ":")) refuse_public_url();
        return "[" + address + "]";
    }
    const bool is_ascii = std::ranges::all_of(typed, [](unsigned char byte) { return byte < 128; });
    std::string host = is_ascii ? typed : punycode_of(typed);
    if (host.empty() ||
        host.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_.") != std::string::npos)
        refuse_public_url();
    return host;
}

}  // namespace

Origin origin_of(const std::string& public_url) {
    const std::vector<std::string> parts = split(ascii_lower(public_url), "/");
    if (parts.size() != 2 || (parts[0] != "http:" && parts[0] != "https:")) refuse_public_url();
    const bool is_secure = parts[0] == "https:";
    const Id usual_port = is_secure ? 443 : 80;
    const std::string typed_host = host_in(parts[1]);
    const std::string rest = parts[1].substr(typed_host.size());
    const Id port = rest.size() > 1 ? parse_id(rest.substr(1)) : usual_port;
    if (port == 0 || port > 65535 || (!rest.empty() && rest[0] != ':')) refuse_public_url();
    const std::string host = canonical_host(typed_host);
    return {is_secure ? "https" : "http", host,
            port == usual_port ? host : fmt::format("{}:{}", host, port)};
}

std::string host_in(const std::string& authority) {
    return authority.substr(
        0, authority.starts_with('[') ? authority.find(']') + 1 : authority.find(':'));
}

}  // namespace olymp::web
