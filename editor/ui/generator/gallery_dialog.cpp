#include "editor/ui/dialogs/dialogs.hpp"

#include "editor/document/generator/generator_desk.hpp"
#include "editor/ui/generator/family_choice.hpp"
#include "editor/ui/widgets/widgets.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace brickyard {
namespace {

constexpr int galleryColumns = 8;

enum class CardClick : std::uint8_t { None, Choose, Similar };

void drawRatingPill(ImVec2 topRight, const std::optional<Findings>& findings) {
    const std::string label = findings ? fmt::format("{:.0f}", findings->difficulty.value) : "…";
    const double rating = findings ? findings->difficulty.value : 0;
    const Color color =
        !findings ? ui::colors::faint
                  : (rating < 39.5 ? ui::colors::good : (rating < 59.5 ? ui::colors::warning : ui::colors::error));
    const float width = ui::px(26);
    const float height = ImGui::GetTextLineHeight();
    ui::fill({topRight.x - width, topRight.y - ui::px(1), topRight.x, topRight.y + height + ui::px(1)},
             ui::packed(color, 0.16F), height);
    ui::drawText({std::floor(topRight.x - (width + ui::textWidth(label)) / 2), topRight.y}, label, color);
}

CardClick drawCard(const Gallery::Entry& entry, std::uint64_t seed, ImVec2 size, const Pack& pack) {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const ImVec2 end = {at.x + size.x, at.y + size.y};
    CardClick click = ImGui::InvisibleButton("card", size) ? CardClick::Choose : CardClick::None;
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right))
        click = CardClick::Similar;
    const bool lit = ImGui::IsItemHovered();
    ui::fill(ui::itemBox(), ui::packed(lit ? ui::colors::accentSoft : ui::colors::window), ui::px(6));
    if (!entry.level)
        return click;
    ui::tooltip(entry.level->name,
                fmt::format("Seed {}\n{}", seed,
                            entry.findings ? ui::capitalized(describe(*entry.findings)) : "The bots are playing it."));

    const ui::FaceScope face(ui::Face::Small);
    const float pad = ui::px(6);
    const float captionTop = end.y - pad - ImGui::GetTextLineHeight();
    ui::drawThumbnail({at.x + pad, at.y + pad}, {size.x - 2 * pad, captionTop - at.y - 2 * pad}, pack, *entry.level);
    ui::drawText({at.x + pad, captionTop}, entry.level->name, lit ? ui::colors::text : ui::colors::faint,
                 size.x - 2 * pad - ui::px(28));
    drawRatingPill({end.x - pad, captionTop}, entry.findings);
    return click;
}

/// Sorting waits for the last rating, so that cards do not slip away under the pointer.
std::vector<int> cardOrder(const Gallery& gallery, bool byDifficulty) {
    std::vector<int> order(gallery.size());
    std::iota(order.begin(), order.end(), 0);
    if (byDifficulty && gallery.ratedCount() == gallery.size()) {
        const auto rating = [&](int index) { return gallery.at(index).findings->difficulty.value; };
        std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return rating(a) < rating(b); });
    }
    return order;
}

void drawGalleryBar(GeneratorDesk& desk, bool& sortByDifficulty) {
    const std::uint64_t first = desk.galleryRecipe(0).seed;
    ImGui::BeginDisabled(first == 0);
    if (ui::iconButton(icon::left, "Earlier seeds"))
        desk.turnGalleryPage(-1);
    ImGui::EndDisabled();
    ImGui::SameLine();
    if (ui::iconButton(icon::right, "Later seeds"))
        desk.turnGalleryPage(1);
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    ui::text(fmt::format("{} {} to {}", desk.galleryShowsSimilar() ? "More like it: seeds" : "Seeds", first,
                         first + GeneratorDesk::gallerySize - 1));
    ImGui::SameLine(0, ui::px(20));
    ImGui::Checkbox("Easiest first", &sortByDifficulty);
    ImGui::SameLine(0, ui::px(20));
    ImGui::SetNextItemWidth(ui::px(160));
    if (GeneratorRecipe recipe = desk.galleryFirst(); drawFamilyChoice(recipe))
        desk.fillGallery(recipe, desk.galleryShowsSimilar());

    constexpr std::string_view hint = "Click to preview  ·  Right-click for more like it";
    ImGui::SameLine();
    if (const float spare = ImGui::GetContentRegionAvail().x - ui::textWidth(hint); spare >= 0) {
        ImGui::SetCursorPosX(ImGui::GetCursorPosX() + spare);
        ui::text(hint, ui::colors::faint);
    } else {
        ImGui::NewLine();
    }
}

} // namespace

bool drawGallery(GeneratorDesk& desk, bool& sortByDifficulty, const Pack& pack) {
    drawGalleryBar(desk, sortByDifficulty);

    const Gallery& gallery = *desk.gallery();
    const int rows = gallery.size() / galleryColumns;
    const float gap = ui::px(6);
    const ImVec2 origin = ImGui::GetCursorScreenPos();
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const ImVec2 step = {std::max(ui::px(60), std::floor((room.x + gap) / galleryColumns)),
                         std::max(ui::px(56), std::floor((room.y + gap) / static_cast<float>(rows)))};
    CardClick click = CardClick::None;
    int clicked = 0;
    int place = 0;
    for (const int index : cardOrder(gallery, sortByDifficulty)) {
        const int row = place / galleryColumns;
        const int column = place++ % galleryColumns;
        ImGui::SetCursorScreenPos({origin.x + step.x * column, origin.y + step.y * row});
        ImGui::PushID(index);
        if (const CardClick onCard =
                drawCard(gallery.at(index), desk.galleryRecipe(index).seed, {step.x - gap, step.y - gap}, pack);
            onCard != CardClick::None) {
            click = onCard;
            clicked = index;
        }
        ImGui::PopID();
    }
    if (click == CardClick::Choose)
        desk.choose(clicked);
    else if (click == CardClick::Similar)
        desk.openSimilar(clicked);
    return click != CardClick::Choose;
}

} // namespace brickyard
