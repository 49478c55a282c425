// Steering goes by the keys' places. Letters go by what is printed on the key, whatever the layout.

const keysByPlace = {
    ArrowLeft: 'left', KeyA: 'left', ArrowRight: 'right', KeyD: 'right', ArrowUp: 'up', KeyW: 'up',
    ArrowDown: 'down', KeyS: 'down', Enter: 'enter', NumpadEnter: 'enter', Space: 'space', Escape: 'escape',
    PageUp: 'pageUp', PageDown: 'pageDown', Home: 'home', End: 'end',
};
const keysByLetter = {p: 'pause', m: 'mute', f: 'fullScreen'};

/// In a layout without Latin letters, that of the American key in its place.
const letterOf = event => (/^[ -~]+$/.test(event.key) ? event.key : event.code.replace('Key', '')).toLowerCase();
const keyOf = event => Key[keysByPlace[event.code] ?? keysByLetter[letterOf(event)]];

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
