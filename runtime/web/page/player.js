// The player's terms by name. It fills them in as it starts.

const Key = {}, Device = {}, View = {};

const pixelOf = event => [event.clientX * devicePixelRatio, event.clientY * devicePixelRatio];

/// Names the screen for a screen reader, and hides the cursor while it steers.
function labelCanvas(player) {
    const view = player._view();
    const label = `A brick-breaker game: ${Object.keys(View).find(name => View[name] === view)}`;
    if (canvas.getAttribute('aria-label') === label)
        return;
    canvas.setAttribute('aria-label', label);
    canvas.style.cursor = player._inPlay() ? 'none' : '';
}
