// Drives the game as a player does: by accessible names, and by the figures on screen.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { parse } from "csv-parse/sync";

export const MOVES = {
  hit: "Hit",
  stand: "Stand",
  double: "Double",
  split: "Split",
  surrender: "Surrender",
  insure: "Insurance",
  "even-money": "Even money",
  decline: "No thanks",
};

export const rows = (file) => parse(readFileSync(new URL(`../data/${file}`, import.meta.url)), { columns: true });
export const words = (text) => text.split(" ").filter(Boolean);

export const idle = (page) => expect(page.locator("main")).toHaveAttribute("aria-busy", "false");
export const button = (page, name) => page.getByRole("button", { name: new RegExp(`^${name.replace("$", "\\$")}( |$)`) });
export const field = (page, name) => page.getByRole("textbox", { name, exact: true });

export async function open(page, hash = "") {
  await page.goto(`./${hash}`);
  await idle(page);
}

export const practice = (page, options) => open(page, `#/play?speed=instant&${options}`);

export async function press(page, ...names) {
  for (const name of names) {
    await button(page, name).click();
    await idle(page);
  }
}

/** Presses keys one after another, each once the page is ready for it. */
export async function type(page, keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await idle(page);
  }
}

/** Answers the drill of soft hands until it corrects one. None is best surrendered, and not all are best hit. */
export async function missSoftHand(page) {
  while (!(await button(page, "Next hand").isVisible())) await type(page, "rh");
}

export async function menu(page, name) {
  await press(page, "Menu");
  await page.getByRole("navigation").getByText(name, { exact: true }).click();
  await idle(page);
}

export async function reload(page) {
  await page.reload();
  await idle(page);
}

/** A newcomer sits down to their own game, with the animation off. */
export async function sitDown(page, hash = "#/play") {
  await open(page, "#/settings");
  await page.getByRole("radio", { name: "Instant" }).check();
  await open(page, hash);
  await press(page, "Play");
}

/** The name of the button that goes on from here without taking a card. */
export async function nextStep(page) {
  for (const name of ["Stand", "No thanks", "Deal", "New deck"]) {
    if (await button(page, name).isVisible()) return name;
  }
  return "Fresh $1,000";
}

/** Deals until a round waits for Hit or Stand. */
export async function dealLiveRound(page) {
  for (let step; (step = await nextStep(page)) !== "Stand"; ) await press(page, step);
}

export const figures = (page, id) =>
  page.getByTestId(id).evaluateAll((found) => found.map((element) => Number(element.dataset.value)));

export const expectFigures = (page, id, ...values) => expect.poll(() => figures(page, id), id).toEqual(values);

/** All that a player can see of the game. */
export async function seen(page) {
  const ids = ["bankroll", "cards-left", "player-total", "dealer-total", "round-net"];
  return {
    cards: await page.locator("main .card").evaluateAll((cards) => cards.map((card) => card.ariaLabel)),
    figures: await Promise.all(ids.map((id) => figures(page, id))),
  };
}

/** Plays the saved game on, standing on everything, until this many more rounds are settled. */
export async function playRounds(page, rounds) {
  for (let settled = 0; settled < rounds; ) {
    const step = await nextStep(page);
    await press(page, step);
    settled += (await figures(page, "round-net")).length;
  }
}

/** Stands on every hand from inside the page, which is quick. It stops after so many deals, or just after so many inputs. */
export const autoplay = (page, deals, inputs = Infinity) =>
  page.evaluate(
    async ([deals, inputs]) => {
      const tick = () => new Promise((resolve) => setTimeout(resolve));
      for (;;) {
        const next = document.querySelector(".proceed, [data-move=stand], [data-move=decline]");
        if (next.matches(".proceed") && deals-- <= 0) return;
        next.click();
        if (--inputs <= 0) return;
        do await tick();
        while (document.querySelector("main").ariaBusy === "true");
      }
    },
    [deals, inputs],
  );

export async function expectRoundsPlayed(page, rounds) {
  await open(page, "#/review");
  await expectFigures(page, "rounds-played", rounds);
  await open(page, "#/play");
}

/** Makes a table in the editor, and saves it. */
export async function saveTable(page, name, options = "") {
  await open(page, `#/editor?table=vegas${options}`);
  await field(page, "Table name").fill(name);
  await press(page, "Save");
}

export async function download(page, name) {
  const started = page.waitForEvent("download");
  await press(page, name);
  return readFileSync(await (await started).path());
}

export const chooseFile = (page, contents) =>
  page.getByLabel("Restore…").setInputFiles({ name: "backup.json", mimeType: "application/json", buffer: Buffer.from(contents) });

export async function restore(page, contents) {
  await open(page, "#/review?show=data");
  await chooseFile(page, contents);
  await press(page, "Replace");
}
