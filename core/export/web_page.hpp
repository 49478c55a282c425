#pragma once

#include "core/base/result.hpp"
#include "core/pack/pack.hpp"

#include <string>
#include <string_view>

namespace brickyard {

inline constexpr std::size_t webPageBudget = 1'000'000;

/// The web player that ships with Brickyard. If it is missing, the error gives the command that builds it.
Result<std::string> loadWebTemplate();

struct WebPage {
    std::string html;
    int proofsLeftOut = 0;
};

/// One self-contained HTML page that plays the pack. No `<` of the pack's text reaches it unescaped.
/// Notes and `meta` stay out, and proofs get only the room that is left under `webPageBudget` bytes.
Result<WebPage> webPageOf(const Pack& pack, std::string_view webTemplate);

bool isExportedPage(std::string_view content);

} // namespace brickyard
