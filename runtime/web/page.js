// Unpacks the player and the pack, and passes the browser's events to the functions in exports.cpp.
(async () => {
    'use strict';
    const canvas = document.getElementById('game');

    // In the order of PlayerKey and PlayerDevice.
    const Key = {left: 0, right: 1, up: 2, down: 3, enter: 4, space: 5, escape: 6, pause: 7, mute: 8, fullScreen: 9};
    const Device = {desk: 0, touch: 1};
    const keysByPlace = {
        ArrowLeft: Key.left, KeyA: Key.left, ArrowRight: Key.right, KeyD: Key.right, ArrowUp: Key.up, KeyW: Key.up,
        ArrowDown: Key.down, KeyS: Key.down, Enter: Key.enter, NumpadEnter: Key.enter, Space: Key.space,
        Escape: Key.escape,
    };
    const keysByLetter = {p: Key.pause, m: Key.mute, f: Key.fullScreen};
    const tapReach = 10; // A finger that moves further, in CSS pixels, scrolls a menu and picks nothing.

    async function unpack(id) {
        const text = atob(document.getElementById(id).textContent.replaceAll('-', '+').replaceAll('_', '/'));
        const packed = new Uint8Array(text.length);
        for (let i = 0; i < text.length; ++i)
            packed[i] = text.charCodeAt(i);
        const stream = new Response(packed).body.pipeThrough(new DecompressionStream('deflate-raw'));
        return new Uint8Array(await new Response(stream).arrayBuffer());
    }

    function listen(player) {
        const pixelsPerPoint = () => canvas.width / canvas.clientWidth;
        const pixelOf = event => [event.clientX * pixelsPerPoint(), event.clientY * pixelsPerPoint()];
        const deviceOf = event => event.pointerType === 'mouse' ? Device.desk : Device.touch;
        // A browser goes to full screen only while it handles the user's input.
        const matchFullScreen = () => {
            if (player._wantsFullScreen() && !document.fullscreenElement)
                Promise.resolve().then(() => canvas.requestFullscreen()).catch(() => player._setFullScreen(false));
            else if (!player._wantsFullScreen() && document.fullscreenElement)
                document.exitFullscreen();
        };

        let finger = null;
        canvas.addEventListener('pointerdown', event => {
            canvas.focus();
            if (event.button !== 0)
                return;
            player._pointAt(...pixelOf(event), deviceOf(event));
            if (deviceOf(event) === Device.touch) {
                finger = {id: event.pointerId, x: event.clientX, y: event.clientY, lastY: event.clientY, moved: false};
            } else {
                player._click(...pixelOf(event));
                matchFullScreen();
            }
        });
        addEventListener('pointermove', event => {
            if (finger?.id === event.pointerId) {
                finger.moved ||= Math.hypot(event.clientX - finger.x, event.clientY - finger.y) > tapReach;
                player._scrollBy((finger.lastY - event.clientY) * pixelsPerPoint());
                finger.lastY = event.clientY;
            } else if (deviceOf(event) === Device.touch) {
                return;
            }
            player._pointAt(...pixelOf(event), deviceOf(event));
        });
        addEventListener('pointerup', event => {
            if (finger?.id !== event.pointerId)
                return;
            if (!finger.moved || player._inPlay())
                player._click(...pixelOf(event));
            finger = null;
            matchFullScreen();
        });
        canvas.addEventListener('wheel', event => {
            event.preventDefault();
            player._scrollBy(event.deltaY * (event.deltaMode === 0 ? 1 : 30) * pixelsPerPoint());
        }, {passive: false});
        canvas.addEventListener('contextmenu', event => event.preventDefault());

        const keyOf = event => keysByPlace[event.code] ?? keysByLetter[event.key.toLowerCase()];
        addEventListener('keydown', event => {
            if (keyOf(event) === undefined || event.ctrlKey || event.metaKey || event.altKey)
                return;
            event.preventDefault();
            player._pressKey(keyOf(event));
            matchFullScreen();
        });
        addEventListener('keyup', event => keyOf(event) === undefined || player._releaseKey(keyOf(event)));

        addEventListener('blur', () => player._loseFocus());
        addEventListener('pagehide', () => player._loseFocus());
        document.addEventListener('visibilitychange', () => document.hidden && player._loseFocus());
        document.addEventListener('fullscreenchange', () => player._setFullScreen(!!document.fullscreenElement));
        canvas.addEventListener('webglcontextlost', event => {
            event.preventDefault();
            player._loseFocus();
        });
        canvas.addEventListener('webglcontextrestored', () => player._restoreGraphics());
    }

    function readGamepads(player) {
        let pads = [];
        try {
            pads = navigator.getGamepads();
        } catch {
            // The page that embeds this one may forbid them.
        }
        for (const pad of pads) {
            if (pad?.mapping !== 'standard')
                continue;
            const down = button => Number(pad.buttons[button].pressed);
            player._addGamepad(pad.axes[0] + down(15) - down(14), pad.axes[1] + down(13) - down(12), down(0), down(1),
                               down(9));
        }
    }

    function animate(player) {
        let before = performance.now();
        requestAnimationFrame(function frame(now) {
            const width = Math.round(canvas.clientWidth * devicePixelRatio);
            const height = Math.round(canvas.clientHeight * devicePixelRatio);
            if (canvas.width !== width || canvas.height !== height)
                Object.assign(canvas, {width, height});
            readGamepads(player);
            player._showFrame((now - before) / 1000, width, height);
            before = now;
            canvas.style.cursor = player._inPlay() ? 'none' : '';
            requestAnimationFrame(frame);
        });
    }

    try {
        const [wasmBinary, pack] = await Promise.all([unpack('wasm'), unpack('pack')]);
        const player = await loadPlayer({wasmBinary, pack});
        const stillness = matchMedia('(prefers-reduced-motion: reduce)').matches;
        if (!player._startPlayer(pack.length, Math.random() * 2 ** 32, stillness))
            throw new Error('it needs WebGL 2');
        listen(player);
        animate(player);
        canvas.focus();
    } catch (error) {
        const trouble = document.getElementById('trouble');
        trouble.textContent = `This browser cannot run the game (${error.message}). Try a current Firefox, Chrome or Safari.`;
        trouble.hidden = false;
    }
})();
