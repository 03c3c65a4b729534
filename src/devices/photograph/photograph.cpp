#include "devices/photograph/photograph.hpp"

#include <libexif/exif-data.h>
#include <stb_image.h>

#include <memory>
#include <utility>

#include "devices/camera.hpp"
#include "support/error.hpp"
#include "support/files/files.hpp"

namespace gamechip::devices {
namespace {

constexpr std::uint64_t kLargestFile = 64 << 20;
constexpr std::int64_t kMostPixels = 128'000'000;

/// How a viewer gets from what it shows to what is stored.
struct Orientation {
  bool transposes = false;
  bool flips_x = false;
  bool flips_y = false;
};

Orientation orientation_in(const unsigned char* bytes, int size) {
  const std::unique_ptr<ExifData, decltype(&exif_data_unref)> exif(
      exif_data_new_from_data(bytes, size), exif_data_unref);
  const ExifEntry* entry =
      exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  if (entry == nullptr || entry->size < 2) return {};
  const int code = exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
  return {.transposes = code >= 5 && code <= 8,
          .flips_x = code == 2 || code == 3 || code == 7 || code == 8,
          .flips_y = code == 3 || code == 4 || code == 6 || code == 7};
}

}  // namespace

Photograph read_photograph(const std::filesystem::path& path) {
  const std::string file = read_bytes(path, kLargestFile);
  const auto* bytes = reinterpret_cast<const unsigned char*>(file.data());
  const int size = static_cast<int>(file.size());
  int columns = 0;
  int rows = 0;
  if (stbi_info_from_memory(bytes, size, &columns, &rows, nullptr) != 0 &&
      std::int64_t{columns} * std::abs(rows) > kMostPixels)
    throw InputError("{} has {}x{} pixels, over the limit of {}", path.string(), columns, rows,
                     kMostPixels);
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> stored(
      stbi_load_from_memory(bytes, size, &columns, &rows, nullptr, 3), stbi_image_free);
  if (!stored)
    throw InputError("{} cannot be read as a PNG, JPEG, BMP, GIF or binary PNM picture: {}",
                     path.string(), stbi_failure_reason());

  const Orientation orientation = orientation_in(bytes, size);
  const auto pixel_at = [&](int x, int y) {
    if (orientation.transposes) std::swap(x, y);
    if (orientation.flips_x) x = columns - 1 - x;
    if (orientation.flips_y) y = rows - 1 - y;
    return stored.get() + 3 * (std::ptrdiff_t{y} * columns + x);
  };
  const int width = orientation.transposes ? rows : columns;
  const int height = orientation.transposes ? columns : rows;
  int scale = 1;
  while ((width / scale) * (height / scale) > kMostCameraPixels) ++scale;

  sim::Picture picture(width / scale / 2 * 2, height / scale);
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) {
      std::array<int, 3> sums{};
      for (int nth = 0; nth < scale * scale; ++nth) {
        const stbi_uc* pixel = pixel_at(scale * x + nth % scale, scale * y + nth / scale);
        for (std::size_t i = 0; i < sums.size(); ++i) sums[i] += pixel[i];
      }
      sim::Colour& colour = picture.pixels[y * picture.width + x];
      for (const int sum : sums) colour = colour << 8 | sum / (scale * scale);
    }
  }
  return {width, height, scale, std::move(picture)};
}

}  // namespace gamechip::devices
