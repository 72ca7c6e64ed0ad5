#include "causes/differences.h"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <span>
#include <tuple>

#include "library/text/format.h"
#include "library/text/search.h"
#include "library/text/unicode.h"

namespace gabarito {
namespace {

using Kind = Difference::Kind;

struct Piece {
  enum class Sort { kNumber, kWord, kMark, kOwnText };

  Sort sort;
  std::string_view text;
  bool follows_space;
  std::string folded = lower_case(without_accents(text));
};
using Sort = Piece::Sort;
using Pieces = std::span<const Piece>;

bool is_letter(unsigned char byte) { return std::isalpha(byte) != 0 || byte >= 0x80; }

bool has_words_at(std::string_view text, std::size_t at, std::string_view words) {
  const std::size_t end = at + words.size();
  return text.substr(at).starts_with(words) &&
         !(at > 0 && is_letter(words.front()) && is_letter(text[at - 1])) &&
         !(end < text.size() && is_letter(words.back()) && is_letter(text[end]));
}

std::size_t number_length(std::string_view text) {
  std::size_t end = 0;
  for (const std::string_view leads : {"-", ".", "e+ e- E E-"}) {
    const std::size_t digit = std::min(text.find_first_of("0123456789", end), text.size());
    if (digit < text.size() && (digit == 0 || is_one_of(text.substr(end, digit - end), leads)))
      end = std::min(text.find_first_not_of("0123456789", digit), text.size());
    if (end == 0) break;
  }
  return end;
}

std::vector<Piece> pieces_of(std::string_view text, const std::vector<std::string>& own) {
  constexpr std::size_t kMost = 300;
  constexpr std::size_t kLongestNumber = 400;
  std::vector<Piece> pieces;
  for (std::size_t end = 0, at = 0;
       pieces.size() < kMost && (at = text.find_first_not_of(kWhiteSpace, end)) < text.size();) {
    const std::string_view rest = text.substr(at);
    Sort sort = Sort::kOwnText;
    std::size_t length = 0;
    for (const std::string& words : own) {
      if (has_words_at(text, at, words)) length = std::max(length, words.size());
    }
    if (length == 0) {
      sort = is_letter(rest[0]) ? Sort::kWord : Sort::kNumber;
      length = sort == Sort::kWord ? std::ranges::find_if_not(rest, is_letter) - rest.begin()
                                   : number_length(rest.substr(0, kLongestNumber));
    }
    if (length == 0) std::tie(sort, length) = std::pair(Sort::kMark, 1);
    pieces.push_back({sort, rest.substr(0, length), at > end});
    end = at + length;
  }
  return pieces;
}

std::string text_of(Pieces pieces) {
  if (pieces.empty()) return "";
  return {pieces.front().text.begin(), pieces.back().text.end()};
}

bool has(Pieces pieces, Sort sort) { return std::ranges::count(pieces, sort, &Piece::sort) > 0; }

Kind between_numbers(std::string_view got, std::string_view wanted) {
  const double own = real_of(got).value_or(NAN);
  const double right = real_of(wanted).value_or(NAN);
  if (!mentions(got, {".", "e", "E"}) && !mentions(wanted, {"."})) {
    const auto bare = [](auto text) {
      return text.substr(std::min(text.find_first_not_of('0'), text.size()));
    };
    return bare(got) == bare(wanted) ? Kind::kPadding : Kind::kValue;
  }
  if (own == right) return Kind::kDecimals;
  if (own == std::trunc(right)) return Kind::kFraction;
  const double unit = mentions(got, {"e", "E"})
                          ? std::abs(right) * 1e-5
                          : std::pow(0.1, std::min(decimal_places(got), decimal_places(wanted)));
  const bool is_rounded = std::abs(own - right) <= 0.55 * unit;
  return is_rounded && decimal_places(got) != decimal_places(wanted) ? Kind::kDecimals
                                                                     : Kind::kValue;
}

Kind between_words(std::string_view got, std::string_view wanted) {
  if (as_typed(got) == wanted) return Kind::kEncoding;
  if (lower_case(got) == lower_case(wanted)) return Kind::kLetterCase;
  return without_accents(got) == without_accents(wanted) ? Kind::kAccent : Kind::kSpelling;
}

Kind between(Pieces got, Pieces wanted) {
  const bool gives_value = has(got, Sort::kNumber) || has(got, Sort::kWord);
  const bool wants_value = has(wanted, Sort::kNumber) || has(wanted, Sort::kWord);
  if (has(got, Sort::kOwnText)) {
    if (!wants_value) return Kind::kExtraText;
    return gives_value || !has(wanted, Sort::kWord) ? Kind::kValue
                                                    : between_words(text_of(got), text_of(wanted));
  }
  if (!wants_value) return gives_value ? Kind::kExtraValue : Kind::kSeparator;
  if (gives_value) return Kind::kValue;
  return has(wanted, Sort::kWord) ? Kind::kMissingText : Kind::kMissingValue;
}

class Alignment {
 public:
  Alignment(Pieces got, Pieces wanted, const Leeway& leeway)
      : got_(got), wanted_(wanted), leeway_(leeway) {
    for (std::size_t i = got.size(); i-- > 0;) {
      for (std::size_t j = wanted.size(); j-- > 0;)
        best_[i][j] =
            std::max({best_[i + 1][j], best_[i][j + 1], best_[i + 1][j + 1] + worth(i, j)});
    }
  }

  std::vector<Difference> differences() {
    for (std::size_t i = 0, j = 0; i < got_.size() && j < wanted_.size();) {
      if (worth(i, j) > 0 && best_[i][j] == best_[i + 1][j + 1] + worth(i, j)) {
        close_gap(i, j);
        compare(i++, j++);
      } else {
        ++(best_[i][j] == best_[i + 1][j] ? i : j);
      }
    }
    close_gap(got_.size(), wanted_.size());
    return found_;
  }

 private:
  // Of setting these two side by side.
  int worth(std::size_t i, std::size_t j) const {
    const Piece& own = got_[i];
    const Piece& right = wanted_[j];
    if (own.folded == right.folded) return own.sort == Sort::kMark ? 2 : 6;
    if (own.sort != Sort::kNumber || right.sort != Sort::kNumber) return 0;
    return between_numbers(own.text, right.text) == Kind::kValue ? 3 : 5;
  }

  void add(Kind kind, std::size_t i, std::size_t j) {
    const auto in_place = [](Pieces all, std::size_t from, std::size_t to) {
      return text_of(all.first(std::min(to + 1, all.size())).subspan(from > 0 ? from - 1 : 0));
    };
    found_.push_back({kind, text_of(got_.first(i).subspan(i_)),
                      text_of(wanted_.first(j).subspan(j_)), in_place(got_, i_, i),
                      in_place(wanted_, j_, j), i_ + j_ == 0,
                      i == got_.size() && j == wanted_.size()});
    std::tie(i_, j_) = std::pair(i, j);
  }

  // All that has no partner before these two. Of several own texts, each takes a word if there are
  // as many, and otherwise the last takes all.
  void close_gap(std::size_t i, std::size_t j) {
    while (i - i_ > 1 && got_[i_].sort == Sort::kOwnText &&
           has(got_.first(i).subspan(i_ + 1), Sort::kOwnText)) {
      const std::size_t taken = i - i_ == j - j_ ? 1 : 0;
      add(between(got_.subspan(i_, 1), wanted_.subspan(j_, taken)), i_ + 1, j_ + taken);
    }
    const bool is_inside = i_ > 0 && j_ > 0 && i < got_.size() && j < wanted_.size();
    if (i > i_ || j > j_ || (is_inside && got_[i].follows_space != wanted_[j].follows_space))
      add(between(got_.first(i).subspan(i_), wanted_.first(j).subspan(j_)), i, j);
  }

  void compare(std::size_t i, std::size_t j) {
    const std::string_view own = got_[i].text;
    const std::string_view right = wanted_[j].text;
    if (!same_tokens(own, right, leeway_))
      add((got_[i].sort == Sort::kNumber ? between_numbers : between_words)(own, right), i + 1,
          j + 1);
    std::tie(i_, j_) = std::pair(i + 1, j + 1);
  }

  Pieces got_;
  Pieces wanted_;
  const Leeway& leeway_;
  std::vector<std::vector<int>> best_{got_.size() + 1, std::vector<int>(wanted_.size() + 1)};
  std::size_t i_ = 0;  // what comes before these is settled
  std::size_t j_ = 0;
  std::vector<Difference> found_;
};

// Up to a little before the first token that differs.
void skip_common_start(std::string_view& output, std::string_view& answer, const Leeway& leeway) {
  constexpr int kStride = 20;
  for (std::string_view own = output, right = answer, last_own = own, last_right = right;;) {
    for (int i = 0; i < kStride; ++i) {
      const std::string_view token = take_token(own);
      if (token.empty() || !same_tokens(token, take_token(right), leeway)) return;
    }
    output = std::exchange(last_own, own);
    answer = std::exchange(last_right, right);
  }
}

}  // namespace

std::vector<Difference> differences(std::string_view output, std::string_view answer,
                                    const std::vector<std::string>& texts, const Leeway& leeway) {
  constexpr std::size_t kMostBytes = 20'000;
  skip_common_start(output, answer, leeway);
  output = output.substr(0, kMostBytes);
  answer = answer.substr(0, kMostBytes);
  const auto own = split(output, kWhiteSpace);
  const auto right = split(answer, kWhiteSpace);
  const auto [got, wanted] = std::ranges::mismatch(own, right);
  if (got != own.end() && wanted != right.end()) {
    const std::string token(*got);
    if (own.size() < right.size() && joined(own, "") == joined(right, "") && texts.empty())
      return {{Kind::kGlued, "", " ", token,
               joined(std::span(wanted, std::min<std::size_t>(right.end() - wanted, 3)), " ")}};
    if (mentions(token, {","}) && same_tokens(replaced(output, ",", "."), answer, leeway))
      return {{Kind::kSeparator, ",", ".", token, std::string(*wanted)}};
  }
  return Alignment(pieces_of(output, texts), pieces_of(answer, {}), leeway).differences();
}

bool has_words(std::string_view text, std::string_view words) {
  for (std::size_t at = 0; !words.empty() && (at = text.find(words, at)) < text.size(); ++at) {
    if (has_words_at(text, at, words)) return true;
  }
  return false;
}

bool has_letter(std::string_view text) { return std::ranges::any_of(text, is_letter); }

std::size_t decimal_places(std::string_view number) {
  return mentions(number, {"."}) ? number.size() - number.find('.') - 1 : 0;
}

}  // namespace gabarito
