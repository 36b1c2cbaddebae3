#include "web/markdown_html.hpp"

#include <md4c-html.h>

#include "base/text.hpp"

namespace olymp::web {
namespace {

// md4c escapes every < and " of the text, so `opening` can only be its own markup.
template <typename Rewrite>
std::string with_addresses(std::string_view html, std::string_view opening, Rewrite rewrite) {
    std::string result;
    for (std::size_t start = 0; (start = html.find(opening)) != std::string_view::npos;) {
        start += opening.size();
        const std::size_t end = html.find('"', start);
        result.append(html.substr(0, start))
            .append(rewrite(std::string(html.substr(start, end - start))));
        html.remove_prefix(end);
    }
    return result.append(html);
}

}  // namespace

std::string markdown_to_html(std::string_view markdown, const std::string& files) {
    std::string html;
    const auto append = [](const MD_CHAR* piece, MD_SIZE size, void* target) {
        static_cast<std::string*>(target)->append(piece, size);
    };
    ::md_html(markdown.data(), markdown.size(), append, &html,
              MD_FLAG_NOHTML | MD_FLAG_TABLES | MD_FLAG_LATEXMATHSPANS, 0);

    const auto package_file = [&files](const std::string& address) {
        return files.empty() || contains(address, ":") || contains(address, "..") ? ""
                                                                                  : files + address;
    };
    return with_addresses(with_addresses(html, "<img src=\"", package_file), "<a href=\"",
                          [&](const std::string& address) {
                              const bool is_safe = address.starts_with("https://") ||
                                                   address.starts_with("http://") ||
                                                   address.starts_with('/') ||
                                                   address.starts_with('#');
                              return is_safe ? address : package_file(address);
                          });
}

}  // namespace olymp::web
