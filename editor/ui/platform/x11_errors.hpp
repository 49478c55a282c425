#pragma once

namespace brickyard {

/// By default Xlib ends the program when the clipboard's text cannot be handed over, as when the program that asked for
/// it has gone meanwhile. This makes it carry on. It needs no display, and does nothing under Wayland.
void surviveClipboardErrors();

} // namespace brickyard
