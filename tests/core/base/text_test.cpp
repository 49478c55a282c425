#include "core/base/codec.hpp"
#include "core/base/deflate.hpp"
#include "core/base/random.hpp"
#include "core/base/text.hpp"
#include "tests/support/messages.hpp"

#include <array>
#include <limits>

namespace brickyard::test {

TEST_CASE("a near name is offered, and a far one is not") {
    constexpr std::array<std::string_view, 4> names = {"hp", "color", "multiball", "extra-ball"};
    CHECK(nearestName("colour", names) == "color");
    CHECK(nearestName("ph", names) == "hp");
    CHECK(nearestName("Multi", names) == "multiball");
    CHECK(nearestName("extra_ball", names) == "extra-ball");
    CHECK_FALSE(nearestName("weight", names).has_value());
    CHECK(valueOf(findName("key", "COLOR", names)) == 1);
}

TEST_CASE("text for messages") {
    CHECK(withCommas(-123'456) == "-123,456");
    CHECK(counted(1, "level") == "1 level");
    CHECK(counted(5000, "level") == "5,000 levels");
    CHECK(printable("é砖\x1B\xFF\xC2\x9B") == "é砖\\x1B\\xFF\\xC2\\x9B");
    std::string_view brick = "🧱!";
    CHECK(takeCharacter(brick) == 0x1F9F1);
    CHECK(brick == "!");
}

TEST_CASE("the codecs give the published values") {
    // RFC 4648, section 10, and the check value of CRC-32.
    CHECK(toBase64Url("f") == "Zg");
    CHECK(toBase64Url("fooba") == "Zm9vYmE");
    CHECK(toBase64Url("foobar") == "Zm9vYmFy");
    CHECK(toBase64Url("\xFB\xFF") == "-_8");
    CHECK(crc32Of("123456789") == 0xCBF43926);
    for (const char* wrong : {"Z", "Zh", "Zg==", "Z+"})
        CHECK_FALSE(fromBase64Url(wrong).has_value());
}

TEST_CASE("bytes and numbers come back as they went in") {
    Random random(1);
    std::string bytes;
    for (int round = 0; round < 200; ++round) {
        REQUIRE(fromBase64Url(toBase64Url(bytes)) == bytes);
        const std::string packed = deflateBytes(bytes, "some words");
        REQUIRE((inflateBytes(packed, bytes.size(), "some words") == bytes));
        REQUIRE(inflateBytes(packed.substr(0, packed.size() - 1), bytes.size()).error() == InflateFault::Damaged);
        if (!bytes.empty())
            REQUIRE(inflateBytes(packed, bytes.size() - 1, "some words").error() == InflateFault::TooLarge);
        bytes.append(random.inRange(1, 40), static_cast<char>(random.next()));
    }

    using Limits = std::numeric_limits<std::int64_t>;
    for (const std::int64_t number :
         {std::int64_t{0}, std::int64_t{-64}, std::int64_t{64}, Limits::min(), Limits::max()}) {
        std::string written;
        appendVarint(written, toZigzag(number));
        std::string_view rest = written;
        CHECK(fromZigzag(takeVarint(rest).value()) == number);
        CHECK(rest.empty());
    }
    for (std::string_view wrong : {"\x80", "\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\x02"})
        CHECK_FALSE(takeVarint(wrong).has_value());
}

} // namespace brickyard::test
