// In a frame, the keyboard and scrolling belong to the page around it until the game is clicked.

const awaitsClick = () => window !== top && !document.hasFocus();

function connectFocus() {
    const markPage = () => document.documentElement.classList.toggle('awaits-click', awaitsClick());
    addEventListener('focus', markPage);
    addEventListener('blur', markPage);
    markPage();

    const focus = () => canvas.focus({preventScroll: true});
    // A finger that only scrolls past ends in `pointercancel`.
    canvas.addEventListener('pointerup', focus);
    if (!awaitsClick())
        focus();
}
