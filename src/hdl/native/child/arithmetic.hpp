// Verilog's operators on a Word, and on several. None of them can fault: a division by zero is 0.
#pragma once

#include "channel.hpp"

namespace gamechip::hdl::child {

template <int N>
struct Wide {
  Word w[N];  // NOLINT(modernize-avoid-c-arrays)

  template <class... Words>
  Wide(Words... words) : w{static_cast<Word>(words)...} {}  // NOLINT(google-explicit-constructor)

  friend bool operator==(const Wide& a, const Wide& b) {
    return __builtin_memcmp(a.w, b.w, sizeof a.w) == 0;
  }
  friend bool operator!=(const Wide& a, const Wide& b) { return !(a == b); }

  friend bool operator<(const Wide& a, const Wide& b) {
    int i = N - 1;
    while (i > 0 && a.w[i] == b.w[i]) --i;
    return a.w[i] < b.w[i];
  }

  friend Wide operator~(Wide a) {
    for (Word& word : a.w) word = ~word;
    return a;
  }

  friend Wide operator|(Wide a, const Wide& b) {
    for (int i = 0; i < N; ++i) a.w[i] |= b.w[i];
    return a;
  }

  friend Wide operator+(Wide a, const Wide& b) {
    Word carry = 0;
    for (int i = 0; i < N; ++i) {
      const bool first = __builtin_add_overflow(a.w[i], b.w[i], &a.w[i]);
      carry = __builtin_add_overflow(a.w[i], carry, &a.w[i]) || first;
    }
    return a;
  }
  friend Wide operator-(const Wide& a) { return ~a + 1; }
  friend Wide operator-(const Wide& a, const Wide& b) { return a + -b; }

  friend Wide operator*(const Wide& a, const Wide& b) {
    Wide product;
    for (int i = 0; i < 64 * N; ++i) {
      if (b.bit(i)) product = product + (a << i);
    }
    return product;
  }

  friend Wide operator/(Wide a, const Wide& b) {
    Wide result;
    for (int i = 64 * N - 1; i >= 0; --i) {
      if (a >> i < b) continue;
      a = a - (b << i);
      result.w[i / 64] |= Word{1} << i % 64;
    }
    return result;
  }
  friend Wide operator%(const Wide& a, const Wide& b) { return a - a / b * b; }

  friend Wide operator<<(const Wide& a, Word count) {
    Wide result;
    for (Word i = count / 64, from = 0; i < N; ++i, ++from) {
      result.w[i] =
          a.w[from] << count % 64 | (from > 0 ? a.w[from - 1] >> 1 >> (63 - count % 64) : 0);
    }
    return result;
  }

  friend Wide operator>>(const Wide& a, Word count) {
    Wide result;
    for (Word from = count / 64, i = 0; from < N; ++from, ++i) {
      result.w[i] =
          a.w[from] >> count % 64 | (from + 1 < N ? a.w[from + 1] << 1 << (63 - count % 64) : 0);
    }
    return result;
  }

  bool bit(int i) const { return (w[i / 64] >> i % 64 & 1) != 0; }
};

inline Word lowest_word(Word a) { return a; }
inline bool is_negative(Word a) { return a >> 63 != 0; }
inline bool is_odd(Word a) { return __builtin_parityll(a) != 0; }

template <int N>
Word lowest_word(const Wide<N>& a) {
  return a.w[0];
}

template <int N>
bool is_negative(const Wide<N>& a) {
  return is_negative(a.w[N - 1]);
}

template <int N>
bool is_odd(const Wide<N>& a) {
  Word all = 0;
  for (const Word word : a.w) all ^= word;
  return is_odd(all);
}

inline bool signed_less(Word a, Word b) {
  return static_cast<long long>(a) < static_cast<long long>(b);
}

template <int N>
bool signed_less(const Wide<N>& a, const Wide<N>& b) {
  return is_negative(a) == is_negative(b) ? a < b : is_negative(a);
}

template <class T>
inline T left(T a, T count) {
  return count < T(8 * sizeof(T)) ? a << lowest_word(count) : T(0);
}

template <class T>
inline T right(T a, T count) {
  return count < T(8 * sizeof(T)) ? a >> lowest_word(count) : T(0);
}

template <class T>
inline T signed_right(T a, T count) {
  return is_negative(a) ? ~right(~a, count) : right(a, count);
}

template <class T>
inline T slide(T a, T count) {
  return is_negative(count) ? left(a, -count) : right(a, count);
}

template <class T>
inline T negated_if(bool negate, T a) {
  return negate ? -a : a;
}

template <class T>
inline T quotient(T a, T b) {
  return b == T(0) ? T(0) : a / b;
}

template <class T>
inline T rest(T a, T b) {
  return b == T(0) ? T(0) : a % b;
}

template <class T>
inline T signed_quotient(T a, T b) {
  return negated_if(is_negative(a) != is_negative(b),
                    quotient(negated_if(is_negative(a), a), negated_if(is_negative(b), b)));
}

template <class T>
inline T signed_rest(T a, T b) {
  return negated_if(is_negative(a),
                    rest(negated_if(is_negative(a), a), negated_if(is_negative(b), b)));
}

/// The word that starts `distance` bits up in a table of `size` words, with zeros all around it.
inline Word window(const Word* table, Word size, Word distance) {
  const auto at = [&](Word index) { return index < size ? table[index] : 0; };
  const Word low = static_cast<long long>(distance) >> 6;
  return at(low) >> distance % 64 | at(low + 1) << 1 << (63 - distance % 64);
}

using Element8 = unsigned char;
using Element16 = unsigned short;
using Element32 = unsigned;
using Element64 = Word;

// A memory's `size` entries lie `stride` elements apart. Beyond them it reads 0, and ignores a
// write.
template <class Element>
inline Word fetch(const Element* first, Word size, Word stride, Word index) {
  return index < size ? first[index * stride] : 0;
}

/// Returns the bits that it changed.
template <class Element>
inline Word store(Element* first, Word size, Word stride, Word index, Word data, Word enable) {
  if (index >= size) return 0;
  const Word changed = (first[index * stride] ^ data) & enable;
  first[index * stride] ^= changed;
  return changed;
}

/// Sets some bits of a word. Returns the bits that it changed.
inline Word force(Word& word, Word mask, Word value) {
  const Word changed = (word ^ value) & mask;
  word ^= changed;
  return changed;
}

}  // namespace gamechip::hdl::child
