// What the C++ asks of the browser. browser.cpp declares these.
mergeInto(LibraryManager.library, {
    // Returns text that the caller frees, or null.
    loadItem: function(key) {
        try {
            var text = localStorage.getItem(UTF8ToString(key));
            return text === null ? 0 : allocateUTF8(text);
        } catch (forbidden) {
            return 0;
        }
    },

    storeItem: function(key, text) {
        try {
            localStorage.setItem(UTF8ToString(key), UTF8ToString(text));
            return true;
        } catch (forbiddenOrFull) {
            return false;
        }
    },

    // Fills `height` rows of `maxWidth` bytes, and returns how many of each row it used.
    paintText: function(text, size, maxWidth, height, baseline, coverage) {
        var canvas = document.createElement('canvas');
        canvas.width = maxWidth;
        canvas.height = height;
        var context = canvas.getContext('2d', {willReadFrequently: true});
        context.font = '600 ' + size + 'px Inter, system-ui, sans-serif';
        context.fillText(UTF8ToString(text), 0, baseline);
        var pixels = context.getImageData(0, 0, maxWidth, height).data;
        for (var i = 0; i < maxWidth * height; ++i)
            HEAPU8[coverage + i] = pixels[4 * i + 3];
        return Math.min(maxWidth, Math.ceil(context.measureText(UTF8ToString(text)).width));
    },
});
