// The player's terms, in the order of PlayerKey, PlayerDevice and PlayerView.

const Key = {
    left: 0, right: 1, up: 2, down: 3, enter: 4, space: 5, escape: 6, pause: 7, mute: 8, fullScreen: 9, pageUp: 10,
    pageDown: 11, home: 12, end: 13,
};
const Device = {desk: 0, touch: 1};
const viewNames = [
    'Title', 'Ready', 'Playing', 'Paused', 'Cleared', 'Won', 'Game over', 'Solution', 'Packs', 'Levels', 'Power-ups',
    'Settings', 'Message',
];

const pixelOf = event => [event.clientX * devicePixelRatio, event.clientY * devicePixelRatio];

/// Names the screen for a screen reader, and hides the cursor while it steers.
function labelCanvas(player) {
    const label = `A brick-breaker game: ${viewNames[player._view()]}`;
    if (canvas.getAttribute('aria-label') === label)
        return;
    canvas.setAttribute('aria-label', label);
    canvas.style.cursor = player._inPlay() ? 'none' : '';
}
