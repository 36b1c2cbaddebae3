// `olymp export` writes the problem's own format here.
constexpr auto format_text = "n: 1..100";
