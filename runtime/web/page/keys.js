// Steering goes by the keys' places. Letters go by what is printed on the key, whatever the layout.

const keysByPlace = {
    ArrowLeft: Key.left, KeyA: Key.left, ArrowRight: Key.right, KeyD: Key.right, ArrowUp: Key.up, KeyW: Key.up,
    ArrowDown: Key.down, KeyS: Key.down, Enter: Key.enter, NumpadEnter: Key.enter, Space: Key.space, Escape: Key.escape,
    PageUp: Key.pageUp, PageDown: Key.pageDown, Home: Key.home, End: Key.end,
};
const keysByLetter = {p: Key.pause, m: Key.mute, f: Key.fullScreen};

/// In a layout without Latin letters, that of the American key in its place.
const letterOf = event => (/^[ -~]+$/.test(event.key) ? event.key : event.code.replace('Key', '')).toLowerCase();
const keyOf = event => keysByPlace[event.code] ?? keysByLetter[letterOf(event)];

function connectKeys(player, graphics, answerInput) {
    addEventListener('keydown', event => {
        const key = keyOf(event);
        if (key === undefined || event.ctrlKey || event.metaKey || event.altKey || graphics.isLost())
            return;
        event.preventDefault();
        player._pressKey(key);
        answerInput();
    });
    addEventListener('keyup', event => {
        if (keyOf(event) !== undefined)
            player._releaseKey(keyOf(event));
    });
}
