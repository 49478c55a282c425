// Makes the browser's Back, which is also a phone's, go back one screen.
//
// Chromium skips entries that are added after a Back with no input since. So all that the way to the title can take
// are added at once, in answer to input, and those that are left over there are passed.

const mostBacksToTitle = 2; // From a game or a screen of its pause menu, by way of that menu.

/// Returns the function to call after input.
function connectHistory(player, graphics) {
    const entry = () => history.state?.screens ?? 0;
    let entries = entry();

    addEventListener('popstate', () => {
        const wentBack = entry() < entries;
        entries = entry();
        if (!wentBack)
            return;
        if (!player._canGoBack() || graphics.isLost())
            history.back();
        else if (player._view() === View.Paused)
            player._showTitle(); // Escape would resume, and Back would never get out.
        else
            player._goBack();
    });

    return () => {
        while (player._canGoBack() && entries < mostBacksToTitle)
            history.pushState({screens: ++entries}, '');
    };
}
