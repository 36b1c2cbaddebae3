#include "web/actions.hpp"

#include "base/error.hpp"
#include "judge/jury.hpp"

namespace olymp::web {
namespace {

constexpr Bytes largest_upload = 256 * kib;
constexpr int most_waiting = 20;

void expect_text(const std::string& words, std::size_t longest, const Text& what) {
    const auto is_control = [](unsigned char byte) {
        return (byte < ' ' && byte != '\n' && byte != '\t') || byte == 0x7F;
    };
    if (valid_utf8_length(words) < words.size() || std::ranges::any_of(words, is_control)) {
        throw Refusal{400, text("{0}: only ordinary text is allowed.",
                                "{0}: допустим только обычный текст.", what)};
    }
    if (words.empty() || character_count(words) > longest) {
        throw Refusal{400, text("{0}: from 1 to {1} characters are needed.",
                                "{0}: нужно от 1 до {1} знаков.", what, longest)};
    }
}

const Language& language_of(const Call& call, const Summary& problem, const Draft& draft) {
    const Languages& languages = call.services.toolchain.languages();
    try {
        const Language& language =
            draft.language.empty()
                ? usual_language(problem, languages, draft.filename, draft.upload.source)
                : languages.with_id(draft.language);
        // A checking build has roomier limits.
        if (language.missing_packages().empty() && !languages.is_checking_build(language))
            return language;
        throw Refusal{400, text("{0} is not available on this server.",
                                "{0} на этом сервере недоступен.", language.name)};
    } catch (const UserError&) {
        throw Refusal{
            400, text("The language is unknown. Choose one, or name the file like solution.cpp.",
                      "Язык не определён. Выберите его или назовите файл как solution.cpp.")};
    }
}

void expect_valid_input(const Call& call, const Problem& problem, const std::string& input) {
    if (problem.model.empty() || problem.is_dialogue())
        throw Refusal{400, text("This problem can be run only on its samples.",
                                "Эту задачу можно запускать только на примерах.")};
    // A validator may take minutes to build and run, so it gets only one of the threads that write.
    // While that one is busy, a bad input is left for the worker to refuse.
    static std::mutex validating;
    const std::unique_lock turn(validating, std::try_to_lock);
    if (!turn) return;
    try {
        Jury(problem, call.services.toolchain)
            .canonical(Blob::of(input), call.tr("Your input", "Ваш ввод"), call.locale);
    } catch (const UserError& error) {
        throw Refusal{400, verbatim(error.what())};
    }
}

void within_waiting_limit(Call& call, const std::function<void()>& enqueue) {
    if (store::if_fewer_jobs(call.db, call.user->id, most_waiting, enqueue)) return;
    throw Refusal{429,
                  text("You have {0} solutions and searches waiting already. Let them end first.",
                       "В очереди уже {0} ваших решений и поисков контрпримера. Дождитесь "
                       "результатов.",
                       most_waiting)};
}

}  // namespace

std::string single_spaced(std::string typed) {
    for (const char* space : {"\u00A0", "\u2002", "\u2003", "\u2007", "\u2009", "\u202F", "\u3000"})
        typed = replaced(std::move(typed), space, " ");
    // Soft hyphens, zero-width characters and the marks that turn the direction of writing.
    for (const char* unseen :
         {"\u00AD", "\u200B", "\u200E", "\u200F", "\u202A", "\u202B", "\u202C", "\u202D", "\u202E",
          "\u2060", "\u2066", "\u2067", "\u2068", "\u2069", "\uFEFF"})
        typed = replaced(std::move(typed), unseen, "");
    // PDFs and macOS give these letters in two pieces, and a keyboard in one.
    for (const auto& [pieces, letter] :
         {std::pair{"и\u0306", "й"}, {"И\u0306", "Й"}, {"е\u0308", "ё"}, {"Е\u0308", "Ё"}})
        typed = replaced(std::move(typed), pieces, letter);
    return fmt::format("{}", fmt::join(split(typed), " "));
}

std::string clean_line(const std::string& typed, std::size_t longest, const Text& what) {
    std::string line = single_spaced(typed);
    expect_text(line, longest, what);
    return line;
}

std::string clean_name(const std::string& typed) {
    return clean_line(typed, 64, text("Name", "Имя"));
}

std::string clean_message(const std::string& typed) {
    std::string message = replaced(std::string(trimmed(typed)), "\r\n", "\n");
    expect_text(message, 10'000, text("Message", "Сообщение"));
    return message;
}

void expect_good_password(const std::string& password) {
    if (character_count(password) < 8 || password.size() > kib) {
        throw Refusal{400, text("A password needs at least 8 characters, and at most 1 KiB.",
                                "В пароле должно быть не меньше 8 знаков и не больше 1 КиБ.")};
    }
}

store::User create_account(Call& call, const std::string& name, const std::string& password,
                           bool teacher) {
    store::User account{.name = clean_name(name), .teacher = teacher};
    expect_good_password(password);
    if (auto user = store::add_user(call.db, std::move(account), password)) return *user;
    throw Refusal{409, text("This name is taken.", "Это имя уже занято.")};
}

store::User sign_up(Call& call, const std::string& name, const std::string& password) {
    expect_within(call.services.logins_by_address, call.request.address);
    if (!store::is_registration_open(call.db))
        throw Refusal{403, text("Registration is closed. Ask your teacher for an account.",
                                "Регистрация закрыта. Попросите учётную запись у учителя.")};
    return create_account(call, name, password, false);
}

store::User log_in(Call& call, const std::string& name, const std::string& password) {
    expect_within(call.services.logins_by_address, call.request.address);
    const Refusal wrong{401, text("Wrong name or password.", "Неверное имя или пароль.")};
    // Names are no secret, as the standings show them.
    const auto user = store::user_named(call.db, single_spaced(name));
    if (!user) throw Refusal(wrong);
    // By address too, so that a classmate's guesses elsewhere lock nobody out.
    const std::string key = fmt::format("{} {}", user->id, call.request.address);
    expect_within(call.services.logins_by_name, key);
    if (!store::has_password(call.db, user->id, password)) throw Refusal(wrong);
    call.services.logins_by_name.forget(key);
    return *user;
}

Id send_in(Call& call, Draft draft) {
    const service::Listing& listing = call.listing(draft.problem);
    if (draft.upload.source.size() > largest_upload || draft.upload.input.size() > largest_upload) {
        throw Refusal{413, text("A source or an input may be at most 256 KiB.",
                                "Исходный текст и ввод — не больше 256 КиБ каждый.")};
    }
    if (trimmed(draft.upload.source).empty())
        throw Refusal{400, text("The source is empty.", "Исходный текст пуст.")};
    const Language& language = language_of(call, listing.summary, draft);
    if (const auto bar = bar_to(listing.summary, Source::of_text(language, draft.upload.source)))
        throw Refusal{400, *bar};
    const std::string filename =
        draft.filename.empty()
            ? "solution" + language.extensions[0]
            : clean_line(draft.filename.substr(draft.filename.find_last_of("/\\") + 1), 200,
                         text("File name", "Имя файла"));

    expect_within(call.services.submissions_by_user, std::to_string(call.user->id));
    if (draft.mode == store::mode::input) {
        expect_valid_input(call, listing.problem(), draft.upload.input);
    } else if (draft.mode == store::mode::samples && listing.problem().sample_count == 0) {
        throw Refusal{400, text("This problem has no samples.", "У этой задачи нет примеров.")};
    } else {
        draft.mode =
            draft.mode == store::mode::samples ? store::mode::samples : store::mode::submit;
        draft.upload.input.clear();
    }
    const store::Submission submission{.user = call.user->id,
                                       .problem = draft.problem,
                                       .mode = draft.mode,
                                       .language = language.id,
                                       .filename = filename,
                                       .created = call.request.received};
    Id id = 0;
    within_waiting_limit(call, [&] { id = store::submit(call.db, submission, draft.upload); });
    return id;
}

void ask_for_search(Call& call, Id submission) {
    expect_within(call.services.submissions_by_user, std::to_string(call.user->id));
    within_waiting_limit(
        call, [&] { store::enqueue(call.db, submission, call.user->id, store::task::explain); });
}

}  // namespace olymp::web
