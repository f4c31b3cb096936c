// Says what the browser lacks, if anything. It is old JavaScript, so that any browser can run it.

(function () {
  /** Whether a WebAssembly function of this code, which declares no locals, is valid. */
  function runs(code) {
    var start = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0];
    var section = [10, code.length + 4, 1, code.length + 2, 0].concat(code, [11]);
    return WebAssembly.validate(new Uint8Array(start.concat(section)));
  }

  var SPLAT_AND_DROP = [65, 0, 253, 15, 26];
  var TRY_AND_CATCH = [6, 64, 25, 11];
  var hasWasm = Boolean(window.WebAssembly);
  var needs = {
    WebAssembly: hasWasm,
    "WebAssembly SIMD": !hasWasm || runs(SPLAT_AND_DROP),
    "WebAssembly exceptions": !hasWasm || runs(TRY_AND_CATCH),
    "web workers": window.Worker,
    "compression streams": window.DecompressionStream,
    "the JavaScript of 2024": [].toSpliced && Map.groupBy && document.body.checkVisibility,
  };
  var lacked = Object.keys(needs).filter(function (name) {
    return !needs[name];
  });
  var line =
    location.protocol === "file:"
      ? "This page cannot run from a file. In its folder, run python3 -m http.server, " +
        "and open the address that it gives."
      : lacked.length &&
        "This browser lacks " + lacked.join(", ") + ", which the solver needs. Use a browser " +
        "from mid-2024 or later, with no lockdown or strict security mode for this site.";
  if (!line) return;

  var problem = document.createElement("p");
  problem.className = "note";
  problem.setAttribute("role", "alert");
  problem.textContent = line;
  document.body.className += " lacking";
  document.body.appendChild(problem);
})();
