#include "core/base/codec.hpp"
#include "core/base/deflate.hpp"
#include "core/base/random.hpp"
#include "core/export/web_page.hpp"
#include "core/pack/limits.hpp"
#include "core/pack/pack_json.hpp"
#include "tests/support/grids.hpp"
#include "tests/support/messages.hpp"
#include "tests/support/random_pack.hpp"

namespace brickyard::test {
namespace {

std::string packTextIn(const std::string& page) {
    return inflateBytes(fromBase64Url(page.substr(page.find('|') + 1)).value(), limits::fileBytes).value();
}

Proof noisyProof(Random& random, int bytes) {
    std::string noise;
    while (std::ssize(noise) < bytes)
        noise += static_cast<char>(random.below(256));
    return {1, "perfect", "0123456789abcdef", toBase64Url(noise)};
}

} // namespace

TEST_CASE("a page holds the pack, and none of the user's text as markup") {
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
    for (const int length : {100, 30'000, 200, 20'000, 9'000})
        pack.levels.push_back({.grid = gridOf({"1"}), .proof = noisyProof(random, length)});
    const auto [page, proofsLeftOut] =
        valueOf(webPageOf(pack, std::string(webPageBudget - 20'000, ' ') + "{{title}}|{{pack}}"));
    CHECK(page.size() < webPageBudget);
    CHECK(proofsLeftOut == 2);
    pack.levels[1].proof.reset();
    pack.levels[3].proof.reset();
    CHECK(packTextIn(page) == formatPack(pack));
}

TEST_CASE("a page holds nothing that is the designer's own") {
    const Pack plain = packOf({"12#"});
    Pack pack = plain;
    pack.schema = "/home/designer/pack.schema.json";
    pack.notes = pack.levels[0].notes = "The twist is that the paddle did it";
    pack.meta = pack.levels[0].meta = R"({"budget": 3})";
    CHECK(packTextIn(valueOf(webPageOf(pack, "{{title}}|{{pack}}")).html) == formatPack(plain));
}

TEST_CASE("a page that is past its budget grows with its levels alone") {
    const std::string fullTemplate = std::string(webPageBudget - 3000, ' ') + "{{title}}|{{pack}}";
    Random random(2);
    Pack pack;
    std::size_t before = webPageBudget;
    for (int step = 0; step < 8; ++step) {
        for (int level = 0; level < 20; ++level)
            pack.levels.push_back({.grid = randomGrid(random, 9, 6, 3), .proof = noisyProof(random, 2000)});
        const std::size_t size = valueOf(webPageOf(pack, fullTemplate)).html.size();
        CHECK(size < before + 20 * 200);
        before = std::max(before, size);
    }
    CHECK(before > webPageBudget);
}

TEST_CASE("a damaged web player is refused, with the command that builds it") {
    for (const char* damaged : {"", "{{title}}", "{{pack}}"})
        checkMentions(messageOf(webPageOf(packOf({"1"}), damaged)), "./run web");
}

} // namespace brickyard::test
