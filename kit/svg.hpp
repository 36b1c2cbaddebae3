// Draws SVG. The picture grows to fit whatever is drawn, so coordinates may be anywhere; a unit
// is a pixel.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <string>
#include <string_view>
#include <vector>

#include "text.hpp"

namespace kit {

// Okabe and Ito's palette, which colour-blind readers can tell apart. Even so, give every colour
// a second cue: a label, a dash, a shape.
namespace colour {
constexpr std::string_view none = "none";
constexpr std::string_view paper = "#ffffff";
constexpr std::string_view ink = "#1c2430";
constexpr std::string_view grey = "#6b7482";
constexpr std::string_view pale = "#e4e8ee";
constexpr std::string_view blue = "#0072b2";
constexpr std::string_view sky = "#56b4e9";
constexpr std::string_view green = "#009e73";
constexpr std::string_view yellow = "#f0e442";
constexpr std::string_view orange = "#e69f00";
constexpr std::string_view red = "#d55e00";
constexpr std::string_view purple = "#cc79a7";
}  // namespace colour

struct Point {
    double x = 0;
    double y = 0;
};

struct Paint {
    std::string_view fill = colour::none;
    std::string_view stroke = colour::none;
    double width = 1;
    bool dashed = false;
};

enum class Align { start, middle, end };

struct Font {
    double size = 14;
    std::string_view colour = colour::ink;
    Align align = Align::middle;
    bool bold = false;
};

class Svg {
public:
    explicit Svg(bool russian) : russian_(russian) {}

    void rect(Point corner, double width, double height, const Paint& paint, double radius = 0) {
        cover(corner, {corner.x + width, corner.y + height}, paint.width);
        body_ += "<rect" + at("x", "y", corner) + at("width", "height", {width, height}) +
                 (radius > 0 ? attribute("rx", number(radius)) : "") + style(paint);
    }

    void circle(Point centre, double radius, const Paint& paint) {
        cover(centre, centre, radius + paint.width);
        body_ += "<circle" + at("cx", "cy", centre) + attribute("r", number(radius)) + style(paint);
    }

    void line(const std::vector<Point>& points, const Paint& paint) {
        shape("<polyline", points, paint);
    }
    void polygon(const std::vector<Point>& points, const Paint& paint) {
        shape("<polygon", points, paint);
    }

    // `place` is at the middle of the text's height.
    void label(Point place, const std::string& words, const Font& font = {}) {
        constexpr std::array<std::string_view, 3> anchors{"start", "middle", "end"};
        const int align = static_cast<int>(font.align);
        const double width = width_of(words, font);
        const double left = place.x - width * align / 2;
        cover({left, place.y - font.size / 2}, {left + width, place.y + font.size / 2}, 1);
        body_ += "<text" + at("x", "y", {place.x, place.y + 0.36 * font.size}) +
                 attribute("font-size", number(font.size)) + attribute("fill", font.colour) +
                 attribute("text-anchor", anchors[align]) +
                 (font.bold ? attribute("font-weight", "bold") : "") + ">" + escaped(words) +
                 "</text>\n";
    }
    void label(Point place, const Text& words, const Font& font = {}) {
        label(place, russian_ ? words.ru : words.en, font);
    }

    // A paragraph under all that is drawn so far.
    void caption(const Text& words, std::string_view ink = colour::grey, bool bold = false) {
        const Font font{14, ink, Align::start, bold};
        const Point start = body_.empty() ? Point{} : Point{least_.x + 1, most_.y + 20};
        const double room = std::max(420.0, most_.x - least_.x);
        std::string rest = russian_ ? words.ru : words.en;
        for (int row = 0; !rest.empty(); ++row) {
            std::size_t end = rest.size();
            while (width_of(rest.substr(0, end), font) > room && rest.rfind(' ', end - 1) + 1 > 1)
                end = rest.rfind(' ', end - 1);
            label({start.x, start.y + 19 * row}, rest.substr(0, end), font);
            rest.erase(0, end + 1);
        }
    }

    // The one way in which every picture points at a mistake: a dashed ring with a badge.
    void mark_fault(Point corner, double width, double height) {
        rect(corner, width, height, {colour::none, colour::paper, 6}, 6);
        rect(corner, width, height, {colour::none, colour::red, 3, true}, 6);
        const Point badge{corner.x + width, corner.y};
        circle(badge, 9, {colour::red, colour::paper, 2});
        label(badge, "!", {13, colour::paper, Align::middle, true});
    }

    std::string str() const {
        constexpr double margin = 14;
        const Point corner =
            body_.empty() ? Point{}
                          : Point{std::floor(least_.x - margin), std::floor(least_.y - margin)};
        const Point size = body_.empty() ? Point{}
                                         : Point{std::ceil(most_.x + margin - corner.x),
                                                 std::ceil(most_.y + margin - corner.y)};
        return "<svg xmlns=\"http://www.w3.org/2000/svg\"" + at("width", "height", size) +
               attribute("viewBox", pair(corner) + " " + pair(size)) +
               " font-family=\"DejaVu Sans, Verdana, sans-serif\" "
               "stroke-linejoin=\"round\">\n<rect" +
               at("x", "y", corner) + at("width", "height", size) + style({colour::paper}) + body_ +
               "</svg>\n";
    }

private:
    static std::string number(double value) {
        std::array<char, 32> digits{};
        std::snprintf(digits.data(), digits.size(), "%.7g", std::round(value * 10) / 10 + 0.0);
        return digits.data();
    }
    static std::string pair(Point point) { return number(point.x) + "," + number(point.y); }
    static std::string attribute(std::string_view name, std::string_view value) {
        return " " + std::string(name) + "=\"" + std::string(value) + "\"";
    }
    static std::string at(std::string_view x, std::string_view y, Point point) {
        return attribute(x, number(point.x)) + attribute(y, number(point.y));
    }

    static std::string style(const Paint& paint) {
        std::string attributes = attribute("fill", paint.fill);
        if (paint.stroke != colour::none)
            attributes +=
                attribute("stroke", paint.stroke) + attribute("stroke-width", number(paint.width));
        if (paint.dashed)
            attributes +=
                attribute("stroke-dasharray", pair({2 + 2 * paint.width, 2 + paint.width}));
        return attributes + "/>\n";
    }

    // A generous guess: the viewer chooses the font.
    static double width_of(const std::string& words, const Font& font) {
        const auto letters =
            std::ranges::count_if(words, [](char byte) { return (byte & 0xC0) != 0x80; });
        return letters * font.size * (font.bold ? 0.68 : 0.6);
    }

    static std::string escaped(const std::string& words) {
        std::string safe;
        for (const char byte : words)
            safe += byte == '<'   ? "&lt;"
                    : byte == '>' ? "&gt;"
                    : byte == '&' ? "&amp;"
                                  : std::string(1, byte);
        return safe;
    }

    void shape(std::string_view tag, const std::vector<Point>& points, const Paint& paint) {
        std::string list;
        for (const Point point : points) {
            cover(point, point, paint.width);
            list += (list.empty() ? "" : " ") + pair(point);
        }
        body_ += std::string(tag) + attribute("points", list) + style(paint);
    }

    void cover(Point from, Point to, double border) {
        least_ = {std::min(least_.x, from.x - border), std::min(least_.y, from.y - border)};
        most_ = {std::max(most_.x, to.x + border), std::max(most_.y, to.y + border)};
    }

    bool russian_;
    std::string body_;
    Point least_{HUGE_VAL, HUGE_VAL};
    Point most_{-HUGE_VAL, -HUGE_VAL};
};

}  // namespace kit
