#include <png.h>

#include <algorithm>
#include <optional>
#include <span>

#include "sim/picture.hpp"
#include "support/error.hpp"

namespace gamechip::sim {
namespace {

std::vector<png_byte> rgb_bytes(std::span<const Colour> colours) {
  std::vector<png_byte> bytes;
  bytes.reserve(3 * colours.size());
  for (const Colour colour : colours) {
    for (const int shift : {16, 8, 0}) bytes.push_back(static_cast<png_byte>(colour >> shift));
  }
  return bytes;
}

struct IndexedPixels {
  std::vector<Colour> palette;
  std::vector<png_byte> indexes;
};

/// Nothing if there are too many colours. A third of the bytes compress in a third of the time.
std::optional<IndexedPixels> index_colours(const std::vector<Colour>& pixels) {
  constexpr std::ptrdiff_t kMostColours = 256;
  IndexedPixels indexed;
  indexed.indexes.reserve(pixels.size());
  for (auto run = pixels.begin(); run != pixels.end();) {
    const auto end = std::find_if(run, pixels.end(), [&](Colour next) { return next != *run; });
    const auto index = std::ranges::find(indexed.palette, *run) - indexed.palette.begin();
    if (index == kMostColours) return std::nullopt;
    if (index == std::ssize(indexed.palette)) indexed.palette.push_back(*run);
    indexed.indexes.insert(indexed.indexes.end(), end - run, static_cast<png_byte>(index));
    run = end;
  }
  return indexed;
}

}  // namespace

std::string to_png(const Picture& picture) {
  std::optional<IndexedPixels> indexed = index_colours(picture.pixels);
  const auto palette = indexed ? rgb_bytes(indexed->palette) : std::vector<png_byte>();
  const auto pixels = indexed ? std::move(indexed->indexes) : rgb_bytes(picture.pixels);
  png_image image{
      .version = PNG_IMAGE_VERSION,
      .width = static_cast<png_uint_32>(picture.width),
      .height = static_cast<png_uint_32>(picture.height),
      .format = static_cast<png_uint_32>(indexed ? PNG_FORMAT_RGB_COLORMAP : PNG_FORMAT_RGB),
      .flags = PNG_IMAGE_FLAG_FAST,
      .colormap_entries = static_cast<png_uint_32>(palette.size() / 3)};

  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string png(size, '\0');
  if (png_image_write_to_memory(&image, png.data(), &size, 0, pixels.data(), 0, palette.data()) ==
      0) {
    throw Failure("cannot make a PNG file: {}", image.message);
  }
  png.resize(size);
  return png;
}

}  // namespace gamechip::sim
