// What a person or an engine has to say about the moves of a game.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace gamechip {

struct Variation;

/// All that is said about one move.
struct Annotation {
  std::string mark;         ///< Such as "?" or "!!".
  std::vector<int> glyphs;  ///< Marks by number, as PGN and PDN define them.
  std::string comment;
  std::vector<Variation> variations;  ///< Each starts with another move in this one's place.
};

struct Commentary {
  std::string introduction;
  std::map<std::size_t, Annotation> by_move;  ///< By the move's index, from 0.
};

struct Variation {
  std::vector<std::string> moves;
  Commentary commentary;
};

/// Adds words to a comment, after a space unless they are its first.
inline void append_words(std::string& comment, std::string_view words) {
  if (!comment.empty() && !words.empty()) comment += ' ';
  comment += words;
}

}  // namespace gamechip
