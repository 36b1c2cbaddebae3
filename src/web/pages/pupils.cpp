// A teacher's list of pupils.
#include "store/secrets.hpp"
#include "web/actions.hpp"
#include "web/class_list.hpp"
#include "web/parts.hpp"
#include "web/routes.hpp"

namespace olymp::web {
namespace {

std::string clean_group(const std::string& typed) {
    return trimmed(typed).empty() ? "" : clean_line(typed, 64, text("Group", "Группа"));
}

const Text name_in_pieces =
    text("Only a name and a group are expected: join the parts of the name into one column.",
         "Нужны только имя и группа: соберите имя в один столбец.");

store::User pupil_in(const std::vector<std::string>& cells, const std::string& usual_group) {
    if (cells.size() > 2) throw Refusal{400, name_in_pieces};
    return {.name = clean_name(cells[0]),
            .group = clean_group(cells.size() > 1 ? cells[1] : usual_group)};
}

Json slip(const store::User& user, const std::string& password) {
    return {{"name", user.name}, {"group", user.group}, {"password", password}};
}

Response slips_page(const Call& call, Json data) {
    return call.page("passwords", call.tr("Passwords", "Пароли"), std::move(data));
}

Response pupils_page(Call& call) {
    Json data{{"groups", group_options(call, "")}};
    for (const store::User& user : store::all_users(call.db)) {
        data["users"].push_back(
            {{"id", user.id},
             {"name", user.name},
             {"group", user.group},
             {"is_teacher", user.teacher},
             {"submissions_url", fmt::format("/submissions?user={}", user.id)}});
    }
    return call.page("pupils", call.tr("Pupils", "Ученики"), std::move(data));
}

Response add_pupils(Call& call) {
    constexpr std::size_t longest_list = 1000;
    // Word processors end lines with the rarer ones.
    std::vector<std::string> lines = split(replaced(call.form["list"], "\u2028", "\n"), "\r\n\v\f");
    std::erase_if(lines, [](const std::string& line) { return cells_on(line).empty(); });
    if (lines.empty() || lines.size() > longest_list)
        throw Refusal{400, text("Paste from 1 to {0} names, one a line.",
                                "Вставьте от 1 до {0} имён, по одному в строке.", longest_list)};
    const std::ptrdiff_t headings = name_headings(cells_on(lines[0]));
    if (headings > 1) throw Refusal{400, name_in_pieces};
    Json data = Json::object();
    for (const std::string& line : lines) {
        try {
            if (headings == 1 && line == lines[0])
                throw Refusal{400,
                              text("This is a heading, not a name.", "Это заголовок, а не имя.")};
            const std::string password = store::random_password();
            const auto pupil =
                store::add_user(call.db, pupil_in(cells_on(line), call.form["group"]), password,
                                store::Chosen::at_random);
            if (!pupil) throw Refusal{409, text("This name is taken.", "Это имя уже занято.")};
            data["accounts"].push_back(slip(*pupil, password));
        } catch (const Refusal& refusal) {
            data["skipped"].push_back({{"name", line}, {"reason", call.tr(refusal.message)}});
        }
    }
    return slips_page(call, std::move(data));
}

Response regroup(Call& call) {
    const std::string group = clean_group(call.form["group"]);
    call.db.transaction([&] {
        for (const std::string& id : call.form.all("user"))
            store::set_group(call.db, parse_id(id), group);
    });
    return redirect("/teacher/pupils?done=saved");
}

Response reset_password(Call& call) {
    const auto user = store::user_with_id(call.db, call.captured_id());
    if (!user) refuse_missing();
    const std::string password = store::random_password();
    store::set_password(call.db, user->id, password, store::Chosen::at_random);
    return slips_page(call, {{"accounts", Json::array({slip(*user, password)})}});
}

}  // namespace

Routes pupil_routes() {
    return {
        {"GET", "/teacher/pupils", Who::teacher, Work::reading, pupils_page},
        {"POST", "/teacher/pupils", Who::teacher, Work::hashing, add_pupils},
        {"POST", "/teacher/pupils/group", Who::teacher, Work::writing, regroup},
        {"POST", "/teacher/pupils/*/password", Who::teacher, Work::hashing, reset_password},
    };
}

}  // namespace olymp::web
