// A Polygon package's tests, groups and points.
#pragma once

#include "problem/formats/polygon_descriptor.hpp"

namespace olymp::polygon {

// Of a group, as the problem knows it.
std::string full_name(const std::string& group);
// What tells a testlib program where its test belongs.
Arguments options_for(const std::string& testset, const std::string& group);
// Precondition: the problem has its checker.
void arrange_tests(Problem& problem, const Descriptor& xml);

}  // namespace olymp::polygon
