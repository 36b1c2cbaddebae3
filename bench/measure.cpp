#include "bench/measure.hpp"

#include <algorithm>

#include "base/error.hpp"

namespace olymp::bench {

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

std::vector<double> race(int rounds, const std::vector<Timed>& contenders) {
    std::vector<std::vector<double>> samples(contenders.size());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t i = 0; i < contenders.size(); ++i)
            samples[i].push_back(in_ms(contenders[i]()));
    }
    std::vector<double> medians(samples.size());
    std::ranges::transform(samples, medians.begin(), median);
    return medians;
}

Finished must_run(const Words& command, const std::string& input) {
    Finished finished = run(command, input);
    if (finished.status != 0)
        throw JudgeError("{} failed:\n{}{}", fmt::join(command, " "), finished.out, finished.err);
    return finished;
}

Timed command(const Words& words, const std::string& input) {
    return [=] { return must_run(words, input).wall; };
}

std::string compile_static(const Folder& folder, const std::string& source) {
    std::string program = folder.path(fs::path(source).stem());
    must_run({"g++", "-O2", "-std=c++20", "-static", source, "-o", program});
    return program;
}

void heading(const std::string& title, const Words& columns) {
    fmt::print("\n### {}\n\n", title);
    row(columns);
    row(Words(columns.size(), "---"));
}

void row(const Words& cells) {
    fmt::print("| {} |\n", fmt::join(cells, " | "));
    std::fflush(stdout);
}

std::string ms(double milliseconds) {
    return fmt::format("{:.{}f} ms", milliseconds, milliseconds < 10 ? 2 : 0);
}

std::string times(double ratio) {
    return fmt::format("{:.{}f}×", ratio, ratio < 10 ? 2 : 1);
}

void Comparison::add(const std::string& name, const Timed& work) {
    names_.push_back(name);
    contenders_.push_back(work);
}

void Comparison::print(const std::string& title, int rounds) const {
    race(1, contenders_);
    const std::vector<double> took = race(rounds, contenders_);
    heading(title, {"Work", "Time", "Against the first"});
    for (std::size_t i = 0; i < took.size(); ++i)
        row({names_[i], ms(took[i]), times(took[i] / took[0])});
}

bool on_path(const std::string& tool) {
    return run({"sh", "-c", "command -v \"$1\"", "sh", tool}).status == 0;
}

}  // namespace olymp::bench
