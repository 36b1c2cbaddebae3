#include "web/markdown_html.hpp"

#include <md4c-html.h>

#include "base/text.hpp"

namespace olymp::web {
namespace {

constexpr unsigned markdown_dialect = MD_FLAG_NOHTML | MD_FLAG_TABLES | MD_FLAG_LATEXMATHSPANS;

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

// Only links by reference and the empty cells of tables can make a short text render long. This
// counts those, and unlike rendering can stop early.
bool repeats_within(std::string_view markdown, Bytes limit) {
    static constexpr auto spend = [](void* left, std::int64_t bytes) {
        return (*static_cast<std::int64_t*>(left) -= bytes) < 0 ? -1 : 0;
    };
    MD_PARSER parser{.flags = markdown_dialect};
    parser.enter_block = [](MD_BLOCKTYPE type, void*, void* left) {
        return spend(left, type == MD_BLOCK_TD ? std::ssize("<td></td>") : 0);
    };
    parser.enter_span = [](MD_SPANTYPE type, void* detail, void* left) {
        const auto* link = static_cast<MD_SPAN_A_DETAIL*>(detail);
        const auto* image = static_cast<MD_SPAN_IMG_DETAIL*>(detail);
        return spend(left, type == MD_SPAN_A     ? link->href.size + link->title.size
                           : type == MD_SPAN_IMG ? image->src.size + image->title.size
                                                 : 0);
    };
    parser.leave_block = [](MD_BLOCKTYPE, void*, void*) { return 0; };
    parser.leave_span = [](MD_SPANTYPE, void*, void*) { return 0; };
    parser.text = [](MD_TEXTTYPE, const MD_CHAR*, MD_SIZE, void*) { return 0; };
    auto left = static_cast<std::int64_t>(limit);
    ::md_parse(markdown.data(), markdown.size(), &parser, &left);
    return left >= 0;
}

}  // namespace

std::string markdown_to_html(std::string_view markdown, const std::string& files) {
    std::string html;
    const auto append = [](const MD_CHAR* piece, MD_SIZE size, void* target) {
        static_cast<std::string*>(target)->append(piece, size);
    };
    ::md_html(markdown.data(), markdown.size(), append, &html, markdown_dialect, 0);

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

bool renders_within(std::string_view markdown, Bytes limit) {
    return repeats_within(markdown, limit) && markdown_to_html(markdown).size() <= limit;
}

}  // namespace olymp::web
