#include "web/templates.hpp"

#include <kainjow/mustache.hpp>

#include "base/error.hpp"

namespace olymp::web {
namespace {

namespace mustache = kainjow::mustache;

// The library would parse a partial anew each time that it renders one.
std::string with_parts(const fs::path& file) {
    std::string whole = read_file(file);
    for (std::size_t start = 0; (start = whole.find("{{> ")) != std::string::npos;) {
        const std::size_t end = whole.find("}}", start);
        const std::string name = whole.substr(start + 4, end - start - 4);
        whole.replace(start, end + 2 - start,
                      read_file(file.parent_path() / "parts" / (name + ".html")));
    }
    return whole;
}

std::string in_one_language(std::string_view both, Locale locale) {
    std::string one;
    for (std::size_t start = 0; (start = both.find("[[")) != std::string_view::npos;) {
        const std::size_t bar = both.find('|', start);
        const std::size_t end = both.find("]]", bar);
        if (end == std::string_view::npos) throw JudgeError("a template has an unclosed [[");
        one += both.substr(0, start);
        one += locale == Locale::en ? both.substr(start + 2, bar - start - 2)
                                    : both.substr(bar + 1, end - bar - 1);
        both.remove_prefix(end + 2);
    }
    return one.append(both);
}

// Sources and programs' output may be in any encoding; none is guessed.
std::string as_utf8(std::string_view bytes) {
    std::string valid;
    for (std::size_t good = 0; (good = valid_utf8_length(bytes)) < bytes.size();
         bytes.remove_prefix(good + 1)) {
        valid.append(bytes.substr(0, good)).append("\uFFFD");
    }
    return valid.append(bytes);
}

// Fills in place: the library copies whole trees on insertion.
void convert(const Json& json, mustache::data& data) {
    if (json.is_object()) {
        data = mustache::data(mustache::data::type::object);
        for (const auto& [key, value] : json.items()) convert(value, data[key]);
    } else if (json.is_array()) {
        data = mustache::data(mustache::data::type::list);
        auto& items = const_cast<mustache::list&>(data.list_value());
        items.reserve(json.size());
        for (const Json& item : json) convert(item, items.emplace_back(false));
    } else if (json.is_string() && !json.get_ref<const std::string&>().empty()) {
        data = mustache::data(as_utf8(json.get_ref<const std::string&>()));
    } else {
        data = json.is_number() ? mustache::data(json.dump()) : mustache::data(json == true);
    }
}

}  // namespace

std::string render_template(const std::string& name, Locale locale, const Json& data) {
    // Rendering writes to a template's state, so each thread has its own.
    thread_local std::map<std::pair<std::string, Locale>, mustache::mustache> parsed;
    auto page = parsed.find({name, locale});
    if (page == parsed.end()) {
        page =
            parsed
                .try_emplace(
                    {name, locale},
                    in_one_language(
                        with_parts(shared_folder() / "web/templates" / (name + ".html")), locale))
                .first;
    }
    mustache::data converted;
    convert(data, converted);
    convert({{name, true}}, converted["on"]);  // for a shared row of tabs
    std::string html = page->second.render(converted);
    if (!page->second.is_valid())
        throw JudgeError("template {}: {}", name, page->second.error_message());
    return html;
}

}  // namespace olymp::web
