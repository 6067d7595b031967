// Reaches into the game's database, to see what is stored and to make it fail.
import { expect } from "@playwright/test";
import { crc32 } from "node:zlib";

/** Writes a record if one is given, and gives back all that the store holds, with bytes as arrays. */
const visit = (page, name, record) =>
  page.evaluate(
    async ([name, record]) => {
      const done = (request) => new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
      const database = await done(indexedDB.open("game-of-21"));
      const transaction = database.transaction(name, "readwrite");
      const records = transaction.objectStore(name);
      if (record) records.put(Uint8Array.from(record.bytes), record.key);
      const [keys, values] = await Promise.all([done(records.getAllKeys()), done(records.getAll())]);
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      database.close();
      return Object.fromEntries(keys.map((key, place) => [key, [...values[place]]]));
    },
    [name, record],
  );

export const stored = (page, name) => visit(page, name);
export const store = (page, name, key, bytes) => visit(page, name, { key, bytes });

export const expectStored = (page, key, text) =>
  expect.poll(async () => `${Buffer.from((await stored(page, "saves"))[key] ?? [])}`).toContain(text);

export async function flipBit(page, name, key) {
  const bytes = (await stored(page, name))[key];
  await store(page, name, key, bytes.with(20, bytes[20] ^ 1));
}

/** A record with its checksum made to fit. */
export function reseal(bytes) {
  const record = Buffer.from(bytes);
  record.writeUInt32LE(crc32(record.subarray(0, -4)), record.length - 4);
  return [...record];
}

/** Makes each of the page's writes abort, or work again. */
export const failWrites = (page, fails) =>
  page.evaluate((fails) => {
    const put = (window.realPut ??= IDBObjectStore.prototype.put);
    function putAndAbort(...record) {
      const request = put.apply(this, record);
      this.transaction.abort();
      return request;
    }
    IDBObjectStore.prototype.put = fails ? putAndAbort : put;
  }, fails);

/** Keeps a writing transaction busy, and gives the function that lets it end. */
export async function holdTransaction(page) {
  await page.evaluate(async () => {
    const database = await new Promise((resolve) => (indexedDB.open("game-of-21").onsuccess = ({ target }) => resolve(target.result)));
    const records = database.transaction("saves", "readwrite").objectStore("saves");
    await new Promise(function keepBusy(resolve) {
      records.count().onsuccess = () => resolve(window.isReleased || keepBusy(resolve));
    });
  });
  return () => page.evaluate(() => (window.isReleased = true));
}
