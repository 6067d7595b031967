// Taps and types at random all over the app, from inside the page so that it is quick.

/** Makes so many seeded inputs. It gives the screens visited, and throws on a panic or a stuck state. */
export async function monkey({ inputs, seed }) {
  const random = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  const pick = (items) => items[random(items.length)];
  const pause = () => new Promise((resolve) => setTimeout(resolve));
  const isBusy = () => document.querySelector("main").ariaBusy === "true";
  const TEXTS = ["", "0", "7", "25", "-3", "1,5", "1e3", "9".repeat(30), "A,K", "T 6", "<b>", "李", "none"];
  const KEYS = [..."hsdprinat12345?", "Enter", "Enter", "Enter"];
  const visited = new Set();
  // Files would pile up, and the clipboard needs a real gesture.
  HTMLAnchorElement.prototype.click = function click() {
    if (!this.download) HTMLElement.prototype.click.call(this);
  };
  navigator.clipboard.writeText = async () => {};

  for (let made = 1; made <= inputs; made++) {
    const area = random(12) === 0 ? "header" : "main";
    const control = pick([...document.querySelectorAll(`${area} :is(a[href], button, input:not([type=file]), select, textarea, summary)`)]);
    if (!control || random(4) === 0) {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: pick(KEYS), bubbles: true }));
    } else if (control.matches("select")) {
      control.selectedIndex = random(control.length);
      control.dispatchEvent(new Event("change", { bubbles: true }));
    } else if (control.matches("[type=text], textarea")) {
      control.value = pick(TEXTS);
      control.dispatchEvent(new InputEvent("input", { bubbles: true }));
    } else {
      control.click();
    }
    await (made % 4 === 0 ? pause() : null);
    if (!document.getElementById("failure").hidden) throw new Error(`Panic after ${made} inputs at ${location.hash}`);
    visited.add(document.querySelector(".table") ? "Table" : document.title.split(" · ")[0]);

    // Now and then, whatever is going on must come to an end.
    for (const start = Date.now(); made % 500 === 0 && isBusy(); await pause()) {
      document.querySelector(".running button")?.click();
      if (Date.now() - start > 60_000) throw new Error(`Stuck after ${made} inputs at ${location.hash}`);
    }
  }
  return [...visited];
}
