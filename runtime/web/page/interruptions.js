// What takes the game out of the user's sight or hands.

function pauseOnInterruptions(player) {
    const pause = () => player._loseFocus();
    addEventListener('blur', pause);
    addEventListener('pagehide', pause);
    document.addEventListener('visibilitychange', () => document.hidden && pause());
    // The browser keeps the Escape that leaves full screen to itself.
    document.addEventListener('fullscreenchange', () => document.fullscreenElement || pause());
    // A frame may keep its shape when the phone turns, and a split screen changes it when the phone does not.
    screen.orientation?.addEventListener('change', pause);
    matchMedia('(orientation: portrait)').addEventListener('change', pause);
    new IntersectionObserver(changes => changes.at(-1).isIntersecting || pause()).observe(canvas);
}

/// While the graphics are lost, nothing may reach the menus that nobody sees.
function watchGraphics(player) {
    let lost = false;
    canvas.addEventListener('webglcontextlost', event => {
        event.preventDefault(); // Asks for them back.
        lost = true;
        player._loseGraphics();
        showTrouble('The game is paused until the browser gives its graphics back. If it does not, reload the page.');
    });
    canvas.addEventListener('webglcontextrestored', () => {
        lost = false;
        player._restoreGraphics();
        showTrouble('');
    });
    return {isLost: () => lost};
}
