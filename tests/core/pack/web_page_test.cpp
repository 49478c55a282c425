#include "core/base/codec.hpp"
#include "core/base/deflate.hpp"
#include "core/pack/limits.hpp"
#include "core/pack/pack_json.hpp"
#include "core/pack/web_page.hpp"
#include "tests/support/grids.hpp"
#include "tests/support/messages.hpp"

namespace brickyard::test {

TEST_CASE("a page holds the whole pack, and none of the user's text as markup") {
    Pack pack = packOf({"12#"});
    pack.title = "</title></script><b>&amp; {{pack}} 砖";
    pack.author = pack.levels[0].name = "<!-- <script>";
    const std::string page = valueOf(webPageOf(pack, "[{{title}}]|{{pack}}"));
    CHECK(page.find('<') == std::string::npos);
    CHECK(page.starts_with("[&#60;/title&#62;&#60;/script&#62;&#60;b&#62;&#38;amp; {{pack}} 砖]|"));
    CHECK(inflateBytes(fromBase64Url(page.substr(page.find('|') + 1)).value(), limits::fileBytes) == formatPack(pack));
}

TEST_CASE("a damaged web player is refused, with the command that builds it") {
    for (const char* damaged : {"", "{{title}}", "{{pack}}"})
        checkMentions(messageOf(webPageOf(packOf({"1"}), damaged)), "./run web");
}

} // namespace brickyard::test
