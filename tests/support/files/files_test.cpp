#include "support/files/files.hpp"

#include "support/digest.hpp"
#include "testing/errors.hpp"
#include "testing/files.hpp"

namespace gamechip {
namespace {

TEST(Files, AreReadUpToTheLimit) {
  const test::ScratchFolder folder;
  const std::string path = folder.write("a", std::string(2048, '\0'));
  EXPECT_EQ(read_bytes(path, 2048).size(), 2048);
  EXPECT_THAT([&] { read_bytes(path, 1536); }, test::refuses("larger than the limit of 1.5 KiB"));
  EXPECT_THAT([] { read_bytes("/dev/zero", 1 << 20); }, test::refuses("limit of 1 MiB"));
}

TEST(Files, ThatCannotBeReadAreNamedWithTheCause) {
  const test::ScratchFolder folder;
  EXPECT_THAT([&] { read_bytes(folder.path(), 9); }, test::refuses("it is a folder"));
  EXPECT_THAT([&] { read_bytes(folder / "b", 9); }, test::refuses("/b: No such file"));
  EXPECT_THAT([&] { make_folder(folder.write("c", "")); }, test::refuses("cannot make the folder"));
}

TEST(Files, OfTextComeOutAsUtf8) {
  EXPECT_EQ(decode_text(std::string("\xFF\xFE\xE9\0\r\0\n\0z\0", 10), "a"), "\xC3\xA9\nz\n");
}

TEST(Digest, IsSha256) {
  EXPECT_EQ(to_hex(digest_of("abc")),
            "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
}

TEST(Digest, OfAListKnowsWhereItsPartsEnd) {
  EXPECT_NE(Digester({"ab", "c"}).hex(), Digester({"a", "bc"}).hex());
  EXPECT_EQ(Digester({"ab", "c"}).hex(), Digester().add("ab").add("c").hex());
}

}  // namespace
}  // namespace gamechip
