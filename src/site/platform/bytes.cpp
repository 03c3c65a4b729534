// Digests, pictures and compression. The few functions of zlib are for GTKWave's writer of FST, and
// for the frames of checkers' link.

#include <unistd.h>
#include <zlib.h>

#include <algorithm>
#include <memory>

#include "sim/picture.hpp"
#include "site/host.hpp"
#include "support/digest.hpp"
#include "support/process/descriptor.hpp"

namespace gamechip {

Digest sha256(std::span<const std::uint8_t> head, std::string_view tail) {
  Digest digest{};
  std::ranges::copy(
      site::ask_host("sha256", {}, std::string(head.begin(), head.end()).append(tail)),
      digest.begin());
  return digest;
}

std::string sim::to_png(const Picture& picture) {
  return site::ask_host("png", std::to_string(picture.width),
                        {reinterpret_cast<const char*>(picture.pixels.data()),
                         picture.pixels.size() * sizeof(Colour)});
}

namespace {

struct GzipFile {
  Descriptor file;
  std::string bytes;
};

int convert(std::string_view service, std::span<const Bytef> bytes, Bytef* to, uLongf& room) {
  const std::string result =
      site::ask_host(service, {}, {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
  if (result.size() > room) return Z_BUF_ERROR;
  room = result.size();
  std::ranges::copy(result, to);
  return Z_OK;
}

}  // namespace
}  // namespace gamechip

// NOLINTBEGIN(readability-identifier-naming,readability-inconsistent-declaration-parameter-name)

uLong crc32_z(uLong crc, const Bytef* bytes, z_size_t size) {
  return std::stoul(gamechip::site::ask_host("crc32", std::to_string(crc),
                                             {reinterpret_cast<const char*>(bytes), size}));
}

uLong crc32(uLong crc, const Bytef* bytes, uInt size) { return crc32_z(crc, bytes, size); }

uLong compressBound(uLong size) { return size + size / 8 + 64; }

int compress2(Bytef* to, uLongf* room, const Bytef* bytes, uLong size, int /*level*/) {
  return gamechip::convert("zlib", {bytes, size}, to, *room);
}

int uncompress(Bytef* to, uLongf* room, const Bytef* bytes, uLong size) {
  return gamechip::convert("unzlib", {bytes, size}, to, *room);
}

gzFile gzdopen(int descriptor, const char* /*mode*/) {
  return reinterpret_cast<gzFile>(new gamechip::GzipFile{gamechip::Descriptor(descriptor)});
}

int gzwrite(gzFile file, voidpc bytes, unsigned size) {
  reinterpret_cast<gamechip::GzipFile*>(file)->bytes.append(static_cast<const char*>(bytes), size);
  return static_cast<int>(size);
}

int gzclose(gzFile handle) {
  const std::unique_ptr<gamechip::GzipFile> file(reinterpret_cast<gamechip::GzipFile*>(handle));
  return file->file.write_all(gamechip::site::ask_host("gzip", {}, file->bytes)) ? Z_OK : Z_ERRNO;
}

// Only a reader of the names in an FST file calls this, and the site has none.
int gzread(gzFile /*file*/, voidp /*to*/, unsigned /*size*/) { return Z_ERRNO; }

// NOLINTEND(readability-identifier-naming,readability-inconsistent-declaration-parameter-name)
