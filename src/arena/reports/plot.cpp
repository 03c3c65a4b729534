#include "arena/reports/plot.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "support/text/escape.hpp"

namespace gamechip {
namespace {

constexpr double kPlotWidth = 560;
constexpr double kPlotHeight = 280;
/// The edges of the area inside the axes.
constexpr double kPlotLeft = 72;
constexpr double kPlotRight = kPlotWidth - 28;
constexpr double kPlotTop = 12;
constexpr double kPlotBottom = kPlotHeight - 44;

double scaled(double value, Interval from, double start, double end) {
  if (from.high <= from.low) return (start + end) / 2;
  return std::lerp(start, end, std::clamp((value - from.low) / (from.high - from.low), 0.0, 1.0));
}

/// A handful of round numbers in the axis's range.
std::vector<double> ticks_of(const Axis& axis) {
  constexpr double kMostTicks = 7;
  const double least =
      std::max({(axis.range.high - axis.range.low) / kMostTicks, axis.least_step, 1e-3});
  const double decade = std::pow(10, std::floor(std::log10(least)));
  double step = 10 * decade;
  for (const double factor : {5, 2, 1}) {
    if (factor * decade >= least) step = factor * decade;
  }
  std::vector<double> ticks;
  for (auto i = std::llround(std::ceil(axis.range.low / step));
       static_cast<double>(i) * step <= axis.range.high; ++i) {
    ticks.push_back(static_cast<double>(i) * step);
  }
  return ticks;
}

std::string svg_line(PlotPoint from, PlotPoint to, std::string_view style) {
  return fmt::format(R"(<path class="{}" d="M{:.1f} {:.1f}L{:.1f} {:.1f}"/>)", style, from.x,
                     from.y, to.x, to.y);
}

std::string svg_text(PlotPoint at, std::string_view anchor, std::string_view text) {
  return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}">{}</text>)", at.x, at.y,
                     anchor, html_text(text));
}

std::string bottom_axis(const Axis& axis) {
  std::string svg;
  for (const double tick : ticks_of(axis)) {
    const double x = scaled(tick, axis.range, kPlotLeft, kPlotRight);
    svg += svg_line({x, kPlotTop}, {x, kPlotBottom}, "grid");
    svg += svg_text({x, kPlotBottom + 16}, "middle", fmt::format("{:.10g}", tick));
  }
  return svg + svg_text({(kPlotLeft + kPlotRight) / 2, kPlotBottom + 36}, "middle", axis.label);
}

}  // namespace

std::string_view plot_style() {
  return R"(svg{width:100%;font-size:12px}svg text{fill:var(--ink)}.grid{stroke:var(--rule)}
.trace{fill:none;stroke:currentColor;stroke-width:2;stroke-linejoin:round}
.solid{fill:currentColor}.band{fill:currentColor;opacity:.18}
.level{stroke:var(--ink);stroke-dasharray:4 4;opacity:.7}
.intervals{display:grid;grid-template-columns:fit-content(40%) 1fr;gap:0 .8rem;max-width:44rem;
margin:0 .8rem 0 0;font-size:13px;line-height:1.2}.intervals span{padding:.3rem 0;text-align:right}
.intervals svg{height:0;min-height:100%;overflow:visible}.intervals svg:last-child{height:2.4rem}
.s0{color:#2b83c6}.s1{color:#d9700f}.s2{color:#16a078}.s3{color:#c765a0}
.s4{color:#8a6fd6}.s5{color:#b39500}.s6{color:#d64545}.s7{color:#7d8790}
)";
}

std::string series_class(std::size_t series) { return fmt::format("s{}", series % 8); }

Plot::Plot(Axis x, Axis y) : x_(std::move(x)), y_(std::move(y)) {}

void Plot::line(std::span<const PlotPoint> points, std::size_t series) {
  marks_ += fmt::format(R"(<polyline class="trace {}" points="{}"/>)", series_class(series),
                        coordinates(points));
}

void Plot::band(std::span<const PlotPoint> low, std::span<const PlotPoint> high,
                std::size_t series) {
  const std::vector<PlotPoint> back(high.rbegin(), high.rend());
  marks_ += fmt::format(R"(<polygon class="band {}" points="{}{}"/>)", series_class(series),
                        coordinates(low), coordinates(back));
}

void Plot::bar(Interval x, double height) {
  const std::array<PlotPoint, 4> corners{
      {{x.low, 0}, {x.low, height}, {x.high, height}, {x.high, 0}}};
  marks_ += fmt::format(R"(<polygon class="solid s0" points="{}"><title>{:.10g}</title></polygon>)",
                        coordinates(corners), height);
}

void Plot::level(double y, std::string_view label) {
  marks_ += svg_line({kPlotLeft, down(y)}, {kPlotRight, down(y)}, "level");
  marks_ += svg_text({kPlotLeft + 6, down(y) - 5}, "start", label);
}

std::string Plot::svg(std::string_view title) const {
  std::string axes = bottom_axis(x_);
  for (const double tick : ticks_of(y_)) {
    axes += svg_line({kPlotLeft, down(tick)}, {kPlotRight, down(tick)}, "grid");
    axes += svg_text({kPlotLeft - 6, down(tick) + 4}, "end", fmt::format("{:.10g}", tick));
  }
  axes += fmt::format(R"svg(<g transform="rotate(-90)">{}</g>)svg",
                      svg_text({-(kPlotTop + kPlotBottom) / 2, 12}, "middle", y_.label));
  return fmt::format(R"(<svg viewBox="0 0 {} {}" role="img" aria-label="{}">{}{}</svg>)",
                     kPlotWidth, kPlotHeight, html_text(title), axes, marks_);
}

double Plot::across(double x) const { return scaled(x, x_.range, kPlotLeft, kPlotRight); }
double Plot::down(double y) const { return scaled(y, y_.range, kPlotBottom, kPlotTop); }

std::string Plot::coordinates(std::span<const PlotPoint> points) const {
  std::string text;
  for (const PlotPoint point : points)
    text += fmt::format("{:.1f},{:.1f} ", across(point.x), down(point.y));
  return text;
}

std::string interval_plot(std::span<const Estimate> estimates, const Axis& axis,
                          std::string_view title) {
  const auto percent = [&](double x) { return scaled(x, axis.range, 0, 100); };
  std::string grid;
  std::string numbers;
  for (const double tick : ticks_of(axis)) {
    grid +=
        fmt::format(R"(<line class="grid" x1="{0:.1f}%" x2="{0:.1f}%" y2="100%"/>)", percent(tick));
    numbers += fmt::format(R"(<text x="{:.1f}%" y="16">{:.10g}</text>)", percent(tick), tick);
  }
  std::string rows;
  for (const Estimate& estimate : estimates) {
    rows += fmt::format(R"(<span>{}</span><svg class="{}">{})"
                        R"(<line class="trace" x1="{:.1f}%" x2="{:.1f}%" y1="50%" y2="50%"/>)"
                        R"(<circle class="solid" cx="{:.1f}%" cy="50%" r="4"/></svg>)"
                        "\n",
                        html_text(estimate.name), series_class(estimate.series), grid,
                        percent(estimate.interval.low), percent(estimate.interval.high),
                        percent(estimate.value));
  }
  return fmt::format(R"(<figure class="intervals" aria-label="{}">{}<span></span>)"
                     R"(<svg text-anchor="middle">{}<text x="50%" y="34">{}</text></svg></figure>)",
                     html_text(title), rows, numbers, html_text(axis.label));
}

}  // namespace gamechip
