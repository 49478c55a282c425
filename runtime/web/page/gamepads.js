// Gamepads, which send no events.

function connectedGamepads() {
    try {
        // A browser may keep them from a page that came without HTTPS.
        return navigator.getGamepads?.() ?? [];
    } catch (error) {
        // The page around this one may forbid them.
        if (error.name === 'SecurityError')
            return [];
        throw error;
    }
}

/// Hands them to the player for the next frame, and tells whether a button is down.
function readGamepads(player) {
    const pads = document.hasFocus() ? [...connectedGamepads()].filter(pad => pad) : [];
    for (const pad of pads) {
        const down = button => Number(pad.buttons[button]?.pressed ?? false);
        const [x = 0, y = 0] = pad.axes;
        // Nearly every pad that the browser does not know still has its stick and its main buttons first.
        if (pad.mapping === 'standard')
            player._addGamepad(x + down(15) - down(14), y + down(13) - down(12), down(0), down(1), down(9));
        else
            player._addGamepad(x, y, down(0), down(1), down(7) || down(9));
    }
    return pads.some(pad => pad.buttons.some(button => button.pressed));
}
