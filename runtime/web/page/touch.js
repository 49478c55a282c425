// Fingers and pens. Only the first that is down acts, so that a palm or a second thumb changes nothing.

const tapReach = 10; // A finger that moves further, in CSS pixels, scrolls a menu and picks nothing.

function connectTouch(player, graphics, answerInput) {
    const fingers = new Map(); // By pointer id, in the order in which they came down.
    const isFirst = event => fingers.keys().next().value === event.pointerId;

    function follow(finger, pixel) {
        player._useDevice(Device.touch);
        if (finger.holds)
            return player._pointAt(...pixel);
        // Beside the board a finger steers by its movement, and so need not cover the paddle.
        if (player._inPlay())
            finger.steersByMovement ??= !player._isOnBoard(...pixel);
        if (finger.steersByMovement)
            return player._steerBy(pixel[0] - finger.pixel[0]);
        player._scrollBy(finger.pixel[1] - pixel[1]);
        player._pointAt(...pixel);
    }

    function lift(finger) {
        if (finger.holds || graphics.isLost())
            return;
        // The end of a drag serves, even above the board, where a tap would pause.
        if (player._inPlay() && finger.moved)
            player._click(finger.pixel[0], canvas.height - 1, finger.givesFocus);
        // A menu that came up under a resting finger was not tapped.
        else if (!finger.moved && (player._inPlay() || player._view() === finger.view))
            player._click(...finger.pixel, finger.givesFocus);
    }

    canvas.addEventListener('pointerdown', event => {
        if (event.pointerType === 'mouse' || graphics.isLost())
            return;
        // The end of a touch can get lost, as when the page is hidden under it.
        if (event.isPrimary)
            fingers.clear();
        const pixel = pixelOf(event);
        const finger = {start: pixel, pixel, view: player._view(), moved: false, holds: false};
        finger.givesFocus = awaitsClick();
        fingers.set(event.pointerId, finger);
        if (isFirst(event)) {
            player._useDevice(Device.touch);
            finger.holds = player._pressPointer(...pixel);
            follow(finger, pixel);
        } else {
            // It takes over when the first is lifted, from where the paddle is then.
            Object.assign(finger, {steersByMovement: true, moved: true});
        }
    });
    addEventListener('pointermove', event => {
        const finger = fingers.get(event.pointerId);
        if (!finger)
            return;
        const pixel = pixelOf(event);
        const distance = Math.hypot(pixel[0] - finger.start[0], pixel[1] - finger.start[1]);
        finger.moved ||= distance > tapReach * devicePixelRatio;
        if (isFirst(event))
            follow(finger, pixel);
        finger.pixel = pixel;
    });
    for (const type of ['pointerup', 'pointercancel'])
        addEventListener(type, event => {
            if (isFirst(event)) {
                player._releasePointer();
                if (type === 'pointerup') {
                    lift(fingers.get(event.pointerId));
                    answerInput();
                }
            }
            fingers.delete(event.pointerId);
        });
}
