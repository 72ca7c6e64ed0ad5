#include <algorithm>
#include <set>

#include "problems/osu/phrases.h"
#include "problems/osu/problem.h"

namespace gabarito::osu {
namespace {

constexpr int kMostSequences = 16;
constexpr std::size_t kMostSongs = 8;  // unless the route itself visits more
constexpr int kPitch = 46;
constexpr int kCell = 34;
constexpr int kLeft = 100;
constexpr int kTop = 50;

// Counted from 1: those on the route, then the first of the others.
std::vector<int> songs_to_show(const Taps& taps, std::span<const Beat> beats) {
  std::set<int> songs;
  for (const Beat& beat : beats) songs.insert(beat.song);
  for (int song = 1; songs.size() < std::min(kMostSongs, taps.songs()); ++song) songs.insert(song);
  return {songs.begin(), songs.end()};
}

}  // namespace

Picture draw(const Taps& taps, const std::vector<Beat>& beats, Language language) {
  const int columns = std::min(kMostSequences, static_cast<int>(beats.size()));
  const std::vector<int> songs = songs_to_show(taps, std::span(beats).first(columns));
  const auto rows = static_cast<int>(songs.size());
  const auto at = [](int row, int column) {
    return Point{kLeft + column * kPitch, kTop + row * kPitch};
  };
  const auto played = [&](int column) {
    return at(int(std::ranges::find(songs, beats[column].song) - songs.begin()), column);
  };

  const bool whole = songs.size() == taps.songs() && columns == std::ssize(beats);
  Picture picture(
      at(0, columns).x - kPitch / 2, at(rows, 0).y + 4,
      whole ? say::osu::kCaption()
            : say::osu::kPartOnly(say::osu::kCaption, columns, beats.size(), rows, taps.songs()));

  int most = 1;
  for (const int song : songs) {
    for (int column = 0; column < columns; ++column)
      most = std::max(most, taps.at(song - 1, column));
  }
  for (int row = 0; row < rows; ++row) {
    const auto name = formatted("{} {}", say::osu::kSongHeading.in(language), songs[row]);
    picture.text({40, at(row, 0).y}, name, "small");
    for (int column = 0; column < columns; ++column) {
      const int here = taps.at(songs[row] - 1, column);
      picture.box(at(row, column), kCell, kCell, 6, here == 0 ? "ghost" : "heat",
                  0.1 + 0.8 * here / most);
      picture.text(at(row, column), std::to_string(here), "label");
    }
  }

  const int bonus_line = at(rows, 0).y - 12;
  picture.text({40, bonus_line}, say::osu::kBonus.in(language), "small");
  for (int column = 0; column < columns; ++column) {
    const Point here = played(column);
    picture.text({here.x, 16}, std::to_string(column + 1), "small");
    picture.text({here.x, bonus_line}, formatted("+{}", beats[column].bonus), "strong");
    picture.box(here, kCell, kCell, 6, "mark");
    if (column == 0) continue;
    const Point before = played(column - 1);
    picture.line({before.x + kCell / 2, before.y}, {here.x - kCell / 2, here.y},
                 before.y == here.y ? "mark" : "mark dashed");
  }
  return picture;
}

}  // namespace gabarito::osu
