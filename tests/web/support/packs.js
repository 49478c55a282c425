// The packs that the cases export.
'use strict';

const packOf = more => ({format: 'brickyard-pack', version: 1, author: 'Tester', ...more});
const levelOf = (name, color, rows) => ({name, legend: {o: {color}}, rows});
// The first ball that is served clears it.
const quickLevel = (name, place) => levelOf(name, place === 0 ? '#20e060' : '#2060e0', ['o']);
const quickRules = {drops: {chance: 0}, ball: {speed: 420}};
const markup = '</title></script><img src=x onerror="window.ran=1"> & 砖 {{pack}}';

module.exports = {
    // A served ball flies for a good while, so that no slow machine misses it.
    wall: packOf({
        title: markup,
        rules: {lives: 9, drops: {chance: 0}, ball: {speed: 40}},
        levels: [levelOf(markup, '#20e060', ['ooo'])],
    }),
    quick: packOf({title: 'Quick', rules: quickRules, levels: ['One', 'Two', 'Three'].map(quickLevel)}),
    // A quarter of a ring that goes round.
    wheel: packOf({
        version: 2,
        title: 'Wheel',
        levels: [{
            ...levelOf('Wheel', '#20e060', ['.']),
            pieces: [{
                at: [160, 180], shape: 'ring', radius: 120, cell: [60, 60], rows: ['o...'],
                motion: [{kind: 'spin', seconds: 5}],
            }],
        }],
    }),
    // In a script that the browser has to draw, which shows how large the text is.
    long: packOf({
        title: 'משחק עם שם ארוך מאוד שאינו נכנס בשורה אחת בטלפון',
        author: 'מחבר',
        rules: quickRules,
        levels: Array.from({length: 40}, (_, place) => quickLevel(`שלב עם שם ארוך מאוד ${place}`, place)),
    }),
};
