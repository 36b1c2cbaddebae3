#include "problem/formats/polygon_descriptor.hpp"

#include "base/error.hpp"
#include "problem/formats/common.hpp"
#include "problem/unpack.hpp"

namespace olymp::polygon {
namespace {

// Empty where the extension tells.
std::string language_of_type(const std::string& type) {
    if (contains(type, "pypy3")) return "pypy";
    if (contains(type, "delphi") || contains(type, "dpr")) return "delphi";
    return type.starts_with("python.2") || contains(type, "pypy2") ? "python2" : "";
}

// From a type such as cpp.gcc11-64-winlibs-g++20.
std::string standard_of_type(const std::string& type) {
    const std::size_t mark = type.rfind("g++");
    const std::string year = mark == std::string::npos ? "" : type.substr(mark + 3, 2);
    return year.size() == 2 && parse_number(year) ? "c++" + year : "";
}

}  // namespace

// PCMS2 takes problem.xml for its own, and keeps Polygon's under another name.
fs::path descriptor_in(const fs::path& folder) {
    return folder /
           (fs::exists(folder / "problem.xml.polygon") ? "problem.xml.polygon" : "problem.xml");
}

std::string word_in(pugi::xml_attribute attribute, const char* otherwise) {
    return ascii_lower(trimmed(attribute.as_string(otherwise)));
}

Descriptor::Descriptor(fs::path folder) : folder_(std::move(folder)) {
    const std::string bytes = read_file(descriptor_in(folder_));
    if (const auto result = document_.load_buffer(bytes.data(), bytes.size()); !result)
        refuse(text("{0} on line {1}; download the package again",
                    "ошибка XML в строке {1} ({0}); скачайте пакет заново",
                    std::string(result.description()),
                    1 + std::ranges::count(bytes.substr(0, result.offset), '\n')));
}

xml_node Descriptor::at(const char* path) const {
    return document_.child("problem").first_element_by_path(path);
}

xml_node Descriptor::testset() const {
    const xml_node usual = at("judging").find_child_by_attribute("testset", "name", "tests");
    const xml_node first = at("judging").child("testset");
    return usual.empty() && first.next_sibling("testset").empty() ? first : usual;
}

fs::path Descriptor::path_of(std::string_view written) const {
    try {
        return path_inside(folder_, replaced(std::string(trimmed(written)), "\\", "/"));
    } catch (const UserError&) {
        return {};
    }
}

JuryProgram Descriptor::program_if_present(xml_node entry, Protocol protocol) const {
    const std::string type = word_in(entry.child("source").attribute("type"));
    JuryProgram program{.protocol = protocol,
                        .language = language_of_type(type),
                        .standard = standard_of_type(type)};
    for (const char* version : {"copy", "source"}) {
        const fs::path file = path_of(entry.child(version).attribute("path").value());
        if (fs::exists(fs::symlink_status(file))) program.path = file;
    }
    return program;
}

JuryProgram Descriptor::program_of(xml_node entry, Protocol protocol) const {
    if (!entry) return {};
    JuryProgram program = program_if_present(entry, protocol);
    if (program.empty()) refuse(absence_of(entry));
    return program;
}

Text Descriptor::absence_of(xml_node program) const {
    const std::string path = program.child("source").attribute("path").value();
    if (path_of(path).empty())
        return text("the path \"{0}\" leads outside its package; move the file into it",
                    "путь «{0}» ведёт за пределы пакета; перенесите файл в пакет", path);
    return text("{0} is missing; download the package again",
                "нет файла {0}; скачайте пакет заново", path);
}

void Descriptor::refuse(const Text& reason) const {
    throw UserError(text("{0}: {1}", "{0}: {1}", descriptor_in(folder_).string(), reason));
}

double Descriptor::points_of(xml_node test) const {
    const std::string written = word_in(test.attribute("points"));
    const auto points = written.empty() ? 0 : parse_number(written);
    if (!points || *points < 0)
        refuse(text("points must be a number like 2.5, not \"{0}\"",
                    "баллы должны быть числом вида 2.5, а не «{0}»", written));
    return *points;
}

fs::path Descriptor::numbered(xml_node set, const char* element, std::size_t number) const {
    const std::string pattern = replaced(std::string(trimmed(set.child_value(element))), "\\", "/");
    const std::size_t start = pattern.find('%');
    const std::size_t end = pattern.find_first_not_of("0123456789", start + 1);
    if (start == std::string::npos || end == std::string::npos || pattern[end] != 'd' ||
        end > start + 3)
        refuse(text("{0} must be like tests/%02d", "{0} должен иметь вид tests/%02d",
                    std::string(element)));
    return path_inside(
        folder_, fmt::format("{}{:0{}}{}", pattern.substr(0, start), number,
                             std::max(1, std::atoi(&pattern[start + 1])), pattern.substr(end + 1)));
}

}  // namespace olymp::polygon
