#include "core/base/codec.hpp"
#include "core/base/deflate.hpp"
#include "core/base/random.hpp"
#include "core/pack/limits.hpp"
#include "core/pack/pack_json.hpp"
#include "core/pack/web_page.hpp"
#include "tests/support/grids.hpp"
#include "tests/support/messages.hpp"

namespace brickyard::test {
namespace {

std::string packTextIn(const std::string& page) {
    return inflateBytes(fromBase64Url(page.substr(page.find('|') + 1)).value(), limits::fileBytes).value();
}

} // namespace

TEST_CASE("a page holds the whole pack, and none of the user's text as markup") {
    Pack pack = packOf({"12#"});
    pack.title = "</title></script><b>&amp; {{pack}} 砖";
    pack.author = pack.levels[0].name = "<!-- <script>";
    const std::string page = valueOf(webPageOf(pack, "[{{title}}]|{{pack}}")).html;
    CHECK(page.find('<') == std::string::npos);
    CHECK(page.starts_with("[&#60;/title&#62;&#60;/script&#62;&#60;b&#62;&#38;amp; {{pack}} 砖]|"));
    CHECK(packTextIn(page) == formatPack(pack));
}

TEST_CASE("a page stays within its budget by leaving out the longest proofs, and never a level") {
    Pack pack;
    Random random(1);
    for (const int length : {100, 30'000, 200, 20'000, 9'000}) {
        std::string noise;
        while (static_cast<int>(noise.size()) < length)
            noise += static_cast<char>(random.below(256));
        pack.levels.push_back(
            {.grid = gridOf({"1"}), .proof = Proof{1, "perfect", "0123456789abcdef", toBase64Url(noise)}});
    }
    const auto [page, proofsLeftOut] =
        valueOf(webPageOf(pack, std::string(webPageBudget - 20'000, ' ') + "{{title}}|{{pack}}"));
    CHECK(page.size() < webPageBudget);
    CHECK(proofsLeftOut == 2);
    pack.levels[1].proof.reset();
    pack.levels[3].proof.reset();
    CHECK(packTextIn(page) == formatPack(pack));
}

TEST_CASE("a damaged web player is refused, with the command that builds it") {
    for (const char* damaged : {"", "{{title}}", "{{pack}}"})
        checkMentions(messageOf(webPageOf(packOf({"1"}), damaged)), "./run web");
}

} // namespace brickyard::test
