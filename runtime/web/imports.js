// What the C++ asks of the browser. Each is declared where it is called.
// Text comes as an address and a length. Emscripten's helpers for text are not used, since they differ by version.
mergeInto(LibraryManager.library, {
    $textAt: function(address, length) {
        return new TextDecoder().decode(HEAPU8.subarray(address, address + length));
    },

    // Returns the item's length in bytes, and copies it if there is room.
    loadItem__deps: ['$textAt'],
    loadItem: function(keyAddress, keyLength, address, room) {
        var key = textAt(keyAddress, keyLength);
        var text;
        try {
            text = localStorage.getItem(key);
        } catch (forbidden) {
            // Then nothing can be stored either, which the player says when it first tries.
            return 0;
        }
        var bytes = new TextEncoder().encode(text || '');
        if (bytes.length <= room)
            HEAPU8.set(bytes, address);
        return bytes.length;
    },

    storeItem__deps: ['$textAt'],
    storeItem: function(keyAddress, keyLength, textAddress, textLength) {
        var key = textAt(keyAddress, keyLength);
        var text = textAt(textAddress, textLength);
        try {
            localStorage.setItem(key, text);
        } catch (forbiddenOrFull) {
            return false;
        }
        return true;
    },

    // OpenAL has no word for a device that the browser has suspended, so these ask its Web Audio context.
    soundIsAwake__deps: ['$AL'],
    soundIsAwake: function() {
        return !!AL.currentCtx && AL.currentCtx.audioCtx.state === 'running';
    },

    resumeSound__deps: ['$AL'],
    resumeSound: function() {
        if (AL.currentCtx && AL.currentCtx.audioCtx.state !== 'running')
            AL.currentCtx.audioCtx.resume();
    },

    defineTerm__deps: ['$textAt'],
    defineTerm: function(kindAddress, kindLength, nameAddress, nameLength, value) {
        Module['terms'][textAt(kindAddress, kindLength)][textAt(nameAddress, nameLength)] = value;
    },

    copyPack: function(address) {
        HEAPU8.set(Module['pack'], address);
        delete Module['pack'];
    },

    // Fills `height` rows of `maxWidth` bytes, and returns how many of each row it used.
    paintText__deps: ['$textAt'],
    paintText: function(textAddress, textLength, size, maxWidth, height, baseline, coverage) {
        var text = textAt(textAddress, textLength);
        var canvas = document.createElement('canvas');
        canvas.width = maxWidth;
        canvas.height = height;
        var context = canvas.getContext('2d', {willReadFrequently: true});
        context.font = '600 ' + size + 'px Inter, system-ui, sans-serif';
        context.fillText(text, 0, baseline);
        var pixels = context.getImageData(0, 0, maxWidth, height).data;
        for (var i = 0; i < maxWidth * height; ++i)
            HEAPU8[coverage + i] = pixels[4 * i + 3];
        return Math.min(maxWidth, Math.ceil(context.measureText(text).width));
    },
});
