// An ICPC input validator for the format in format_text.hpp.
#include "format_text.hpp"
#include "kit/format/parser.hpp"
#include "kit/format/reading.hpp"
#include "kit/validator.hpp"

int main(int argc, char** argv) {
    const kit::format::Format format = kit::format::Parser::parse({format_text});
    return kit::validator_main(argc, argv, [&format](kit::Reader& reader) {
        kit::format::Reading::read(format, reader);
        return true;
    });
}
