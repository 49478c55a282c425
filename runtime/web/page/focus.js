// In a frame, the keyboard and scrolling belong to the page around it until the game is clicked.

const awaitsClick = () => document.documentElement.classList.contains('awaits-click');

function connectFocus() {
    const inFrame = window !== top;
    const setWaiting = waits => document.documentElement.classList.toggle('awaits-click', waits);
    const takeFocus = () => {
        setWaiting(false);
        canvas.focus({preventScroll: true});
    };
    addEventListener('focus', () => setWaiting(false));
    addEventListener('blur', () => setWaiting(inFrame));
    // A finger that only scrolls past ends in `pointercancel`.
    canvas.addEventListener('pointerup', takeFocus);
    if (inFrame && !document.hasFocus())
        setWaiting(true);
    else
        takeFocus();
}
