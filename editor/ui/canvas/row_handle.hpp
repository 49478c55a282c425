#pragma once

namespace brickyard {

class Workbench;

/// A grip under the grid: a click adds a row, and a drag adds or cuts off any number.
void addRowHandle(Workbench& workbench);

} // namespace brickyard
