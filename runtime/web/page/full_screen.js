// Keeps the player's setting and the browser's full screen the same.

/// Returns the function to call after input.
function connectFullScreen(player) {
    let asked = false; // The browser takes a while, and is asked only once.
    const settle = () => {
        asked = !!document.fullscreenElement;
        player._setFullScreen(asked);
    };
    const refuse = () => {
        settle();
        player._sayFullScreenIsRefused();
    };
    document.addEventListener('fullscreenchange', settle);

    return () => {
        if (asked === !!player._wantsFullScreen())
            return;
        asked = !asked;
        if (asked && document.fullscreenEnabled)
            document.documentElement.requestFullscreen().then(null, refuse);
        else if (asked)
            refuse();
        else if (document.fullscreenElement)
            document.exitFullscreen();
    };
}
