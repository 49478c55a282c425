#include "editor/ui/platform/x11_errors.hpp"

#include <X11/Xlib.h>
#include <X11/Xproto.h>

namespace brickyard {

void surviveClipboardErrors() {
    // The handler is the whole process's, and gets no pointer of ours.
    static const XErrorHandler usual = XSetErrorHandler([](Display* display, XErrorEvent* error) {
        const bool handsOver = error->request_code == X_ChangeProperty || error->request_code == X_SendEvent;
        return handsOver ? 0 : usual(display, error);
    });
}

} // namespace brickyard
