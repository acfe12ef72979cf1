// Says so if the browser is too old for the game. It is written in the JavaScript of 2009, since
// such a browser may be unable even to read the loader.

(function () {
  // An empty module with one type, (externref) -> (). It is the newest feature that the game uses.
  var MODULE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0];
  try {
    new TransformStream();
    // A browser that doesn't know the policy's 'wasm-unsafe-eval' refuses this too.
    new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(MODULE)));
  } catch (error) {
    console.error(error);
    /** @type {HTMLElement} */ (document.querySelector("#loading")).hidden = true;
    /** @type {HTMLElement} */ (document.querySelector("#too-old")).hidden = false;
  }
})();
