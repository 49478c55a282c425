#pragma once

#include "runtime/scene/painter.hpp"

namespace brickyard {

/// The parts that the player's screens are drawn from.
struct Page {
    Page(Canvas& target, const Look& look);

    /// In pixels, for a size in page units: never too small to read.
    double textSize(double size) const { return canvas.legible(size * unit); }
    double corner(double radius) const { return painter.look.material == Material::Dithered ? 0 : radius * unit; }
    /// All but the heading.
    Box body() const;
    Box backButton() const;

    /// Fills the window.
    void background() const;
    /// The title and the way back. It covers content that has scrolled under it, so draw it last.
    void heading(std::string_view title, std::string_view aside = {}) const;
    void panel(const Box& box, double opacity = 1, bool chosen = false) const;
    void notice(std::string_view text) const;

    Canvas& canvas;
    /// The length, in pixels, that pages are measured in. It grows with the window, and is never less than a point.
    double unit;
    Painter painter;
    const LookColors& colors;
};

} // namespace brickyard
