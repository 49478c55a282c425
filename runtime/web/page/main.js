// Unpacks the player and the pack, connects the other files of this folder to the functions in exports.cpp, and runs
// the frames. make_template.js joins these files in one scope.

const canvas = document.getElementById('game');

/// Covers the game with a message, or uncovers it if there is none.
function showTrouble(message) {
    const trouble = document.getElementById('trouble');
    trouble.textContent = message;
    trouble.hidden = !message;
}

async function unpack(id) {
    const text = atob(document.getElementById(id).textContent.replaceAll('-', '+').replaceAll('_', '/'));
    const packed = new Uint8Array(text.length);
    for (let i = 0; i < text.length; ++i)
        packed[i] = text.charCodeAt(i);
    const stream = new Response(packed).body.pipeThrough(new DecompressionStream('deflate-raw'));
    return new Uint8Array(await new Response(stream).arrayBuffer());
}

async function play(player) {
    const graphics = watchGraphics(player);
    const followFullScreen = connectFullScreen(player);
    const followHistory = connectHistory(player, graphics);
    // A browser allows these only in answer to the user.
    const answerInput = () => {
        followFullScreen();
        followHistory();
        player._wakeSound();
    };
    connectKeys(player, graphics, answerInput);
    connectMouse(player, graphics, answerInput);
    connectTouch(player, graphics, answerInput);
    pauseOnInterruptions(player);
    connectFocus();
    addEventListener('storage', () => player._rereadStorage());
    // A page that comes back from the browser's history has missed those events.
    addEventListener('pageshow', () => player._rereadStorage());

    for (let before = performance.now(), now; ; before = now) {
        now = await new Promise(requestAnimationFrame);
        if (graphics.isLost())
            continue;
        const width = Math.round(canvas.clientWidth * devicePixelRatio);
        const height = Math.round(canvas.clientHeight * devicePixelRatio);
        if (canvas.width !== width || canvas.height !== height)
            Object.assign(canvas, {width, height});
        const buttonIsDown = readGamepads(player);
        player._showFrame((now - before) / 1000, width, height, devicePixelRatio);
        if (buttonIsDown)
            answerInput();
        labelCanvas(player);
    }
}

async function main() {
    const lack = what =>
        showTrouble(`This game needs ${what}, which this browser lacks. Try a current Firefox, Chrome or Safari.`);
    const missing = ['WebAssembly', 'DecompressionStream'].find(name => !window[name]);
    if (missing)
        return lack(missing);

    const [wasmBinary, pack] = await Promise.all([unpack('wasm'), unpack('pack')]);
    const player = await loadPlayer({wasmBinary, pack, terms: {Key, Device, View}});
    const prefersStillness = matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (!player._startPlayer(pack.length, Math.random() * 2 ** 32, prefersStillness))
        return lack('WebGL 2');
    player._useDevice(matchMedia('(pointer: coarse)').matches ? Device.touch : Device.desk);
    await play(player);
}

main().catch(fault => {
    showTrouble(`The game stopped with an error (${fault}). Reload the page to start again.`);
    reportError(fault);
});
