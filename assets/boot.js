// Runs before the wasm, so that the page can say when that fails to load or later panics.
(() => {
  const fail = (reason) => {
    document.getElementById("app").hidden = true;
    document.getElementById("failure").hidden = false;
    document.getElementById("failure-reason").textContent = reason;
  };
  const check = (error) => {
    if (!document.querySelector("#app main")) {
      fail("The game could not be loaded. Check your connection, and that your browser allows WebAssembly.");
    } else if (error instanceof WebAssembly.RuntimeError) {
      fail("The game hit an error and stopped. Reloading returns to your last saved move.");
    }
  };
  // A script that cannot be fetched reports only to listeners that capture.
  addEventListener("error", (event) => {
    if (event.target === window || event.target.tagName === "SCRIPT") check(event.error);
  }, true);
  addEventListener("unhandledrejection", (event) => check(event.reason));
  document.getElementById("reload").addEventListener("click", () => location.reload());
})();
