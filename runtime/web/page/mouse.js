// The mouse and its wheel.

const wheelLineHeight = 30; // CSS pixels.

function connectMouse(player, graphics, answerInput) {
    const pointAt = pixel => {
        player._useDevice(Device.desk);
        player._pointAt(...pixel);
    };
    const onMouse = (target, type, act) =>
        target.addEventListener(type, event => event.pointerType === 'mouse' && act(event));

    onMouse(canvas, 'pointerdown', event => {
        if (graphics.isLost())
            return;
        pointAt(pixelOf(event));
        if (event.button === 2)
            player._goBack();
        else if (event.button === 0 && !player._pressPointer(...pixelOf(event)))
            player._click(...pixelOf(event), awaitsClick());
        answerInput();
    });
    onMouse(window, 'pointermove', event => pointAt(pixelOf(event)));
    onMouse(window, 'pointerup', () => player._releasePointer());
    // A quick hand is outside before its next move is reported.
    onMouse(canvas, 'pointerleave', event => player._inPlay() && pointAt(pixelOf(event)));

    canvas.addEventListener('wheel', event => {
        // With Ctrl it zooms. Until the game is clicked, it scrolls the page around it.
        if (event.ctrlKey || awaitsClick())
            return;
        event.preventDefault();
        player._scrollBy(event.deltaY * [1, wheelLineHeight, innerHeight][event.deltaMode] * devicePixelRatio);
    }, {passive: false});
    canvas.addEventListener('contextmenu', event => event.preventDefault());
}
