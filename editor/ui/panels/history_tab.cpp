#include "editor/ui/features.hpp"

#include "editor/ui/widgets/widgets.hpp"

#include <utility>

namespace brickyard {

void addHistoryTab(Workbench& workbench) {
    Editor& editor = workbench.editor();
    const auto draw = [&editor, seenRevision = std::uint64_t{0}]() mutable {
        const Document& document = editor.document();
        const float height = ui::px(24);
        if (std::exchange(seenRevision, document.revision()) != document.revision())
            ui::scrollToRow(document.stepsDone(), height);
        ui::visibleRows(document.stepCount() + 1, height, [&](int steps) {
            if (ui::listRow(steps, steps == document.stepsDone(), height))
                editor.travelTo(steps);
            const bool undone = steps > document.stepsDone();
            ui::rowText(steps == 0 ? "Start" : document.stepLabel(steps - 1), undone ? "undone" : "",
                        undone ? ui::colors::faint : ui::colors::text);
        });
    };
    workbench.addTab(Dock::Bottom, {"History", draw});
    editor.actions().add({.id = "edit.history",
                          .label = "Show History",
                          .menu = "Edit/history",
                          .shortcut = "Ctrl+Shift+H",
                          .icon = icon::history,
                          .help = "Lists every step. A click goes back or forward to one.",
                          .run = [&workbench](Editor&) { workbench.showTab("History"); }});
}

} // namespace brickyard
