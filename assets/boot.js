// Runs before the wasm, so that the page can say when that fails to load or later panics.
// It heeds only the site's own code: a script that the host or an extension adds may fail as it likes.
(() => {
  const fail = (reason) => {
    document.getElementById("app").hidden = true;
    document.getElementById("failure").hidden = false;
    document.getElementById("failure-reason").textContent = reason;
  };
  const checkForPanic = (error) => {
    if (error instanceof WebAssembly.RuntimeError) {
      fail("The game hit an error and stopped. Reloading returns to your last saved move.");
    }
  };
  // The loader in Trunk.toml sends this.
  addEventListener("app-failed", () => {
    fail("The game could not be loaded. Check your connection, and that your browser allows WebAssembly.");
  });
  addEventListener("error", (event) => checkForPanic(event.error));
  addEventListener("unhandledrejection", (event) => checkForPanic(event.reason));
  document.getElementById("reload").addEventListener("click", () => location.reload());
})();
