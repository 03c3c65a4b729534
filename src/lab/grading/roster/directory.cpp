#include "lab/grading/roster/directory.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lab/grading/intake/names.hpp"
#include "support/text/text.hpp"

namespace gamechip::grading {
namespace {

/// The name from each of its words round to the one before, so family names may be first or last.
std::vector<std::string> spellings_of(std::string_view name) {
  constexpr std::size_t kMostWords = 10;
  std::vector<std::string> words = plain_words(name);
  std::vector<std::string> spellings;
  while (spellings.size() < std::min(words.size(), kMostWords)) {
    spellings.push_back(fmt::to_string(fmt::join(words, "")));
    std::rotate(words.begin(), words.begin() + 1, words.end());
  }
  return spellings;
}

template <class Key>
StudentSet look_up(const std::map<Key, StudentSet>& index, const Key& key) {
  const auto found = index.find(key);
  return found == index.end() ? StudentSet() : found->second;
}

}  // namespace

Directory::Directory(const ClassRoster& roster) {
  for (std::size_t i = 0; i < roster.students.size(); ++i) {
    const Student& student = roster.students[i];
    for (const std::string& spelling : spellings_of(student.name)) by_name_[spelling].insert(i);
    for (const std::string& id : student.ids) {
      for (const std::string& form : {id, id.substr(0, id.find('@'))}) {
        by_id_[to_lower(form)].insert(i);
        by_plain_id_[plain_name(form)].insert(i);
      }
    }
    for (const std::uint64_t number : student.numbers) by_number_[number].insert(i);

    const auto join = [&](const std::string& name) -> Team& {
      Team& team = teams_[plain_name(name)].try_emplace(team_key(name), Team{name}).first->second;
      team.members.insert(i);
      return team;
    };
    for (const std::string& group : student.groups) join(group);
    if (!student.team.empty()) join(student.team).is_stated = true;
  }
  by_plain_id_.erase("");
}

StudentSet Directory::named(std::string_view name) const {
  return look_up(by_name_, plain_name(name));
}

StudentSet Directory::with_id(std::string_view id) const { return look_up(by_id_, to_lower(id)); }

StudentSet Directory::with_id_like(std::string_view id) const {
  return look_up(by_plain_id_, plain_name(id));
}

StudentSet Directory::numbered(std::string_view digits) const {
  const std::optional<std::uint64_t> number = parse_unsigned(digits);
  return number ? look_up(by_number_, *number) : StudentSet();
}

std::vector<const Team*> Directory::teams_named(std::string_view name) const {
  std::vector<const Team*> teams;
  const auto alike = teams_.find(plain_name(name));
  if (alike == teams_.end()) return teams;
  for (const auto& [key, team] : alike->second) teams.push_back(&team);
  return teams;
}

}  // namespace gamechip::grading
