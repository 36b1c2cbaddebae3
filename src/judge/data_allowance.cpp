#include "judge/data_allowance.hpp"

namespace olymp {
namespace {

enum Quoted { open_failures, hidden_failures, successes, complaints };

// Texts that are kept or dropped together.
struct Quotation {
    Quoted kind;
    std::vector<std::string*> texts;

    // At most: a byte that is not UTF-8 becomes the three of U+FFFD.
    Bytes size_as_json() const {
        Bytes size = 0;
        for (const std::string* text : texts) {
            for (const unsigned char byte : *text) {
                const bool has_short_escape = byte == '\n' || byte == '"' || byte == '\\';
                size += has_short_escape ? 2 : byte < ' ' ? 6 : byte < 0x80 ? 1 : 3;
            }
        }
        return size;
    }

    void drop() const {
        for (std::string* text : texts) std::string().swap(*text);  // clear() keeps the memory
    }
};

std::vector<Quotation> quotations_in(TestResult& result, Feedback feedback) {
    // It ends the judging, so there is only one, and the teacher needs all of it.
    if (result.verdict == Verdict::je) return {};
    const bool passed = result.verdict == Verdict::ac;
    const Quoted failures = feedback == Feedback::full ? open_failures : hidden_failures;
    Quotation messages{passed ? successes : complaints, {&result.message.en, &result.message.ru}};
    if (result.pupil_message) messages.texts.push_back(&result.pupil_message->en);
    return {{passed ? successes : failures,
             {&result.input, &result.output, &result.answer, &result.errors}},
            messages};
}

}  // namespace

void DataAllowance::charge(TestResult& result, Feedback feedback) {
    const std::lock_guard lock(mutex_);
    for (const Quotation& quotation : quotations_in(result, feedback)) {
        Bytes& left = left_[quotation.kind];
        const Bytes size = quotation.size_as_json();
        if (size > left) quotation.drop();
        left -= std::min(left, size);
    }
}

void DataAllowance::trim(TestResult& result, Feedback feedback) const {
    const std::lock_guard lock(mutex_);
    for (const Quotation& quotation : quotations_in(result, feedback)) {
        if (left_[quotation.kind] == 0) quotation.drop();
    }
}

}  // namespace olymp
