#include <algorithm>

#include "lab/grading/reports/reports.hpp"
#include "support/text/escape.hpp"

namespace gamechip::grading {
namespace {

/// Keeps line breaks. One U+FFFE or U+FFFF in a name would make the whole file invalid.
std::string xml_text(std::string_view text) {
  std::string xml;
  for (const std::string_view line : split(text, '\n')) xml += html_text(line) + '\n';
  xml.pop_back();
  for (const std::string_view banned : {"\xEF\xBF\xBE", "\xEF\xBF\xBF"}) {
    for (std::size_t at = xml.find(banned); at != std::string::npos; at = xml.find(banned, at))
      xml.replace(at, banned.size(), "\uFFFD");
  }
  return xml;
}

bool falls_short(const Mark& mark) { return mark.earned < mark.possible; }

std::string test_suite(const Grade& grade) {
  const std::string student = xml_text(grade.student);
  std::string xml = fmt::format(
      R"(<testsuite name="{}" tests="{}" failures="{}" errors="0">
<properties><property name="score" value="{}"/><property name="status" value="{}"/></properties>
)",
      student, grade.marks.size(), std::ranges::count_if(grade.marks, falls_short),
      format_points(grade.score()), name_of(grade.work->status));
  for (const Mark& mark : grade.marks) {
    xml += fmt::format(R"(<testcase classname="{}" name="{}">)", student, xml_text(mark.title));
    if (falls_short(mark)) {
      xml += fmt::format(R"(<failure message="{} of {} points">{}</failure>)",
                         format_points(mark.earned), format_points(mark.possible),
                         xml_text(mark.reason));
    }
    xml += "</testcase>\n";
  }
  return xml +
         fmt::format("<system-out>{}</system-out>\n</testsuite>\n", xml_text(remarks_text(grade)));
}

}  // namespace

std::string junit_xml(const Gradebook& book) {
  std::string suites;
  std::size_t tests = 0;
  std::size_t failures = 0;
  for (const Grade& grade : book.grades) {
    suites += test_suite(grade);
    tests += grade.marks.size();
    failures += std::ranges::count_if(grade.marks, falls_short);
  }
  return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="{}" tests="{}" failures="{}" errors="0">
{}</testsuites>
)",
                     xml_text(book.rubric.title), tests, failures, suites);
}

}  // namespace gamechip::grading
