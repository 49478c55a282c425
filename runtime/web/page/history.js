// Makes the browser's Back, which is also a phone's, go back one screen.
//
// Each screen that the user opens adds an entry to the history, at once: browsers skip entries that are added without
// input. So Back, pressed often enough, always leaves the page.

const mostEntries = 3; // A game, its pause menu, and a screen of that.

/// Returns the function to call after input.
function connectHistory(player, graphics) {
    const entry = () => history.state?.screens ?? 0;
    let entries = entry();
    let view = player._view();

    addEventListener('popstate', () => {
        const wentBack = entry() < entries;
        entries = entry();
        if (wentBack && player._canGoBack() && !graphics.isLost())
            player._goBack();
        else if (wentBack)
            history.back(); // That entry's screen was closed in some other way.
        view = player._view();
    });

    return () => {
        const opened = view !== player._view();
        view = player._view();
        if (player._canGoBack() && entries < (opened ? mostEntries : 1))
            history.pushState({screens: ++entries}, '');
    };
}
