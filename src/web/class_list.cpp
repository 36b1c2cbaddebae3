#include "web/class_list.hpp"

#include "web/actions.hpp"

namespace olymp::web {
namespace {

bool is_row_number(const std::string& cell) {
    return cell.find_first_not_of("0123456789.)") == std::string::npos;
}

// Drops a list's "1.", "2)" or bullet.
std::string without_marker(const std::string& cell) {
    const std::size_t digits = std::min(cell.find_first_not_of("0123456789"), cell.size());
    const std::string rest = cell.substr(digits);
    const auto markers = digits > 0 ? std::vector<std::string>{".", ")"}
                                    : std::vector<std::string>{"•", "·", "- ", "– ", "— ", "* "};
    for (const std::string& marker : markers) {
        if (rest.starts_with(marker)) return std::string(trimmed(rest.substr(marker.size())));
    }
    return cell;
}

std::string without_quotes(const std::string& cell) {
    const bool is_quoted = cell.size() > 1 && cell.starts_with('"') && cell.ends_with('"');
    return is_quoted ? replaced(cell.substr(1, cell.size() - 2), "\"\"", "\"") : cell;
}

}  // namespace

std::vector<std::string> cells_on(const std::string& line) {
    std::vector<std::string> cells;
    for (const std::string& raw : split(line, "\t;")) {
        std::string cell = without_quotes(single_spaced(raw));
        if (cells.empty()) cell = without_marker(cell);
        if (!cell.empty()) cells.push_back(std::move(cell));
    }
    const bool has_columns = line.find_first_of("\t;") != std::string::npos;
    if (has_columns && !cells.empty() && is_row_number(cells[0])) cells.erase(cells.begin());
    return cells;
}

std::ptrdiff_t name_headings(const std::vector<std::string>& cells) {
    const std::vector<std::string> telling = split("name names surname фио фамилия имя список");
    const std::vector<std::string> telling_alone =
        split("pupil pupils student students ученик ученики учащийся учащиеся участник участники");
    return std::ranges::count_if(cells, [&](const std::string& cell) {
        const std::vector<std::string> words =
            split(replaced(replaced(folded(cell), "ф. и. о", "фио"), ".", ""), " ,:()");
        return std::ranges::find_first_of(words, telling) != words.end() ||
               (cell == cells[0] && words.size() == 1 &&
                std::ranges::count(telling_alone, words[0]) > 0);
    });
}

}  // namespace olymp::web
