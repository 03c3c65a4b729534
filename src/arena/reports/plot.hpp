// Small charts as SVG, for pages that load nothing and run nothing.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "arena/matches/statistics.hpp"

namespace gamechip {

/// The CSS that the charts need. It uses the page's variables --ink and --rule.
std::string_view plot_style();

struct PlotPoint {
  double x = 0;
  double y = 0;
};

struct Axis {
  std::string label;
  Interval range;
  double least_step = 0;  ///< Between its ticks: 1 for an axis that counts.
};

/// Whatever lies outside an axis's range is drawn at its edge. A series picks the colour.
class Plot {
 public:
  Plot(Axis x, Axis y);

  void line(std::span<const PlotPoint> points, std::size_t series);
  /// Shades between two lines.
  void band(std::span<const PlotPoint> low, std::span<const PlotPoint> high, std::size_t series);
  void bar(Interval x, double height);
  /// A dashed line across the chart.
  void level(double y, std::string_view label);

  std::string svg(std::string_view title) const;

 private:
  double across(double x) const;
  double down(double y) const;
  std::string coordinates(std::span<const PlotPoint> points) const;

  Axis x_;
  Axis y_;
  std::string marks_;
};

struct Estimate {
  std::string name;
  double value = 0;
  Interval interval;
  std::size_t series = 0;
};

/// A row for each estimate: a dot on the bar of its interval. The names are HTML beside the SVG, so
/// that a long one wraps and is never cut, and no text shrinks on a narrow screen.
std::string interval_plot(std::span<const Estimate> estimates, const Axis& axis,
                          std::string_view title);

/// The CSS class that gives a series its colour, as `currentColor`.
std::string series_class(std::size_t series);

}  // namespace gamechip
