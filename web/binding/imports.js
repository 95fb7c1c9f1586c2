// What the binding may call in JavaScript, in the form of emscripten's --js-library.
mergeInto(LibraryManager.library, {
  fewest_progress: function (states, lowerBound) {
    Module["onProgress"](states, lowerBound);
  },
});
