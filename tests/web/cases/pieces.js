// Levels that move.
'use strict';
const assert = require('assert');

module.exports = {
    async 'a ring turns while the ball waits'({open}) {
        const tab = await open('wheel');
        await tab.press('Enter');
        await tab.shows('Ready');
        const middle = (await tab.find('paddle')).x;
        await tab.find('firstLevel', brick => brick.left > middle);
        const brick = await tab.find('firstLevel', brick => brick.right < middle);
        // It is curved, so it leaves much of its box free.
        assert(brick.area < 0.85 * (brick.right - brick.left) * (brick.bottom - brick.top));
    },
};
