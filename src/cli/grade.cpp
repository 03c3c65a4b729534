#include <algorithm>
#include <array>
#include <istream>

#include "cli/commands.hpp"
#include "lab/grading/class_run.hpp"
#include "lab/grading/reports/reports.hpp"
#include "lab/starter/starter.hpp"
#include "machines/registry/registry.hpp"
#include "support/atomic_file.hpp"
#include "support/file_roles.hpp"
#include "support/files.hpp"
#include "support/interrupt.hpp"
#include "support/progress.hpp"
#include "support/temporary_folder.hpp"

namespace gamechip::cli {
namespace {

grading::Rubric chosen_rubric(const Arguments& arguments, const Console& console,
                              const Machine& machine) {
  const std::string_view usual = grading::default_rubric(machine.name());
  LineReader lines = arguments.has("--rubric")
                         ? LineReader::open(arguments.text("--rubric"), console.in)
                         : LineReader::from_text(usual, "the default rubric");
  return grading::read_rubric(lines, machine.game());
}

std::optional<grading::ClassRoster> chosen_roster(const Arguments& arguments,
                                                  const Console& console) {
  if (!arguments.has("--roster")) return std::nullopt;
  LineReader lines = LineReader::open(arguments.text("--roster"), console.in);
  std::vector<grading::Member> members = grading::read_members(lines);
  // This shows at once if the column of teams has a heading that is not known.
  const auto alone = std::ranges::count(members, "", &grading::Member::team);
  console.tell(fmt::format("The roster has {}, {} of them in teams.",
                           count_of(members.size(), "student"), std::ssize(members) - alone));
  return grading::ClassRoster(std::move(members));
}

std::string chosen_secret(const Arguments& arguments, const Console& console,
                          const grading::Rubric& rubric) {
  if (!arguments.has("--seed-file"))
    return std::to_string(arguments.has("--seed") ? arguments.seed() : rubric.seed.value_or(1));
  if (arguments.has("--seed")) throw InputError("give --seed or --seed-file, but not both");
  LineReader lines = LineReader::open(arguments.text("--seed-file"), console.in);
  while (const auto line = lines.next()) {
    if (!trim(*line).empty()) return std::string(trim(*line));
  }
  throw InputError("{} is empty; it needs a line of any text to make seeds from", lines.name());
}

hdl::JobRunner chosen_workshop(const Arguments& arguments, const Console& console) {
  const std::optional<std::string> trouble = hdl::sandbox_trouble();
  if (!trouble) return {.sandbox = hdl::Sandbox::kRequired};
  if (!arguments.has("--allow-no-sandbox")) {
    throw MissingTool(
        "there is no working sandbox: {}\nWithout one, a submission can read your files. To grade "
        "all the same, add --allow-no-sandbox",
        *trouble);
  }
  console.tell(fmt::format("Warning: grading with no sandbox: {}", *trouble));
  return {.sandbox = hdl::Sandbox::kOff};
}

/// An archive, or else one student's source.
grading::Intake piped_work(const Console& console, grading::IntakeOptions options) {
  constexpr std::size_t kMostPipedBytes = 256 << 20;
  const TemporaryFolder folder;
  const std::filesystem::path work = folder.path() / "standard input";
  std::array<char, 1 << 14> buffer{};
  const auto next_block = [&] {
    return std::string_view(buffer.data(), console.in.rdbuf()->sgetn(buffer.data(), buffer.size()));
  };

  std::string_view block = next_block();
  if (block.empty()) throw InputError("standard input is empty");
  const bool utf16 = block.starts_with("\xFF\xFE") || block.starts_with("\xFE\xFF");
  const bool text = utf16 || block.find('\0') == std::string_view::npos;
  if (text) make_folder(work);
  options.single = options.single || text;
  AtomicFile copy(text ? work / "stdin" : work);
  for (std::size_t total = 0; !block.empty(); block = next_block()) {
    total += block.size();
    if (total > kMostPipedBytes) {
      throw InputError("standard input is over the limit of {} MiB; name the file instead",
                       kMostPipedBytes >> 20);
    }
    copy.write(block);
  }
  copy.commit();

  try {
    return grading::take_in(work, options);
  } catch (const InputError& error) {
    std::string message = error.what();
    const std::string ours = printable((folder.path() / "").string());
    if (const std::size_t at = message.find(ours); at < message.size())
      message.erase(at, ours.size());
    throw InputError("{}", message);
  }
}

grading::Intake chosen_work(const Arguments& arguments, const Console& console,
                            const std::filesystem::path& out) {
  const grading::IntakeOptions options{arguments.has("--single"), out};
  const std::string& work = arguments.text("WORK");
  return work == "-" ? piped_work(console, options) : grading::take_in(work, options);
}

void tell_of_strays(std::vector<std::string> strays, const Console& console) {
  constexpr std::size_t kMostNamed = 5;
  if (strays.empty()) return;
  const std::size_t count = strays.size();
  strays.resize(std::min(count, kMostNamed));
  if (count > kMostNamed) strays.push_back(count_of(count - kMostNamed, "other"));
  console.tell(
      fmt::format("Passed over, as no student's: {}.", printable(join_words(strays, "and"))));
}

grading::ExaminedClass examine_with_progress(const grading::Intake& intake, grading::ClassRun run,
                                             const Console& console) {
  const InterruptWatch interrupt;
  ProgressBar bar(console, "grading");
  const std::size_t all = intake.submissions.size();
  run.watch = [&](std::size_t done) {
    bar.update(static_cast<double>(done) / static_cast<double>(all),
               fmt::format("{} of {}", done, all));
    return !InterruptWatch::requested();
  };
  return grading::examine_class(intake, run);
}

ExitStatus grade_work(const Arguments& arguments, const Console& console) {
  const Machine& machine = find_machine(arguments.text("GAME"));
  if (arguments.has("--print-rubric")) {
    console.print(trim(grading::default_rubric(machine.name())));
    return ExitStatus::kSuccess;
  }
  const grading::Rubric rubric = chosen_rubric(arguments, console, machine);
  if (!arguments.has("WORK")) throw InputError("grade needs a folder, a zip file or a source file");
  const std::optional<grading::ClassRoster> roster = chosen_roster(arguments, console);
  const std::string secret = chosen_secret(arguments, console, rubric);

  const TemporaryFolder unkept;
  const bool keep = arguments.has("--out");
  const std::filesystem::path out = keep ? arguments.text("--out") : unkept.path().string();
  if (out.empty()) throw InputError("--out needs the name of a folder");
  FileRoles(arguments).reads({"--roster"}).writes_file("--out", out / "grades.csv");
  const grading::Intake intake = chosen_work(arguments, console, out);
  if (!keep && intake.submissions.size() > 1) {
    throw InputError(
        "there are {} submissions, which need --out DIR; if they are one student's "
        "files, add --single",
        intake.submissions.size());
  }
  tell_of_strays(intake.strays, console);

  auto [works, resumed] =
      examine_with_progress(intake,
                            {machine, rubric, secret, chosen_workshop(arguments, console),
                             out / ".progress", arguments.threads()},
                            console);
  if (resumed > 0)
    console.tell(fmt::format("{} had been examined already.", count_of(resumed, "submission")));
  const grading::Gradebook book = grading::make_gradebook(
      std::string(machine.name()), rubric, std::move(works), roster ? &*roster : nullptr);
  if (keep) grading::write_reports(book, out);
  if (arguments.json()) {
    console.print_json(grading::summary_json(book));
  } else {
    console.print(grading::summary_text(book));
  }
  if (keep)
    console.tell(fmt::format("The grades are in {}.", printable((out / "grades.csv").string())));
  return ExitStatus::kSuccess;
}

}  // namespace

Command grade_command() {
  return {"grade",
          "Grade a class's player circuits, or your own",
          {{.name = "GAME",
            .help = join_words(lab::starter_games(), "or"),
            .required = true,
            .choices = lab::starter_games()},
           {.name = "WORK", .help = "A class's folder or zip file, or one source file"},
           {"--out", "DIR", "Write the grades and reports here, and resume from here"},
           {"--rubric", "FILE", "Give points by this TOML file, not by the default rubric"},
           {"--print-rubric", "", "Print the default rubric, to start your own from"},
           {"--roster", "FILE", "A CSV file of the students and their teams"},
           {"--single", "", "The whole folder or zip file is one student's"},
           {"--seed", "N", "Decides the deals; by default the rubric's, or 1"},
           {"--seed-file", "FILE", "Make the seeds from the secret text in this file instead"},
           {"--allow-no-sandbox", "", "Go on even if bubblewrap is missing or does not work"},
           threads_option(),
           json_flag()},
          {"grade ppm submissions.zip --out graded --roster roster.csv", "grade ppm player.sv",
           "grade nim --print-rubric > rubric.toml"},
          grade_work};
}

}  // namespace gamechip::cli
