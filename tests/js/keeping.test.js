import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fragmentOf, gameAt } from "../../monocalc/web/js/state/game-link.js";
import { readGame, writeGame } from "../../monocalc/web/js/state/saved.js";
import { MOST_SET_ASIDE, Shelf } from "../../monocalc/web/js/state/shelf.js";
import { advance, open, playFor, site, start } from "./support.js";

const stored = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

async function saved(plan) {
  const session = await start(plan);
  await playFor(session, 20);
  return writeGame(site, session.game);
}

function storage(room = Infinity) {
  const items = new Map();
  const setItem = (key, text) => {
    if (text.length > room) throw new RangeError("full");
    items.set(key, text);
  };
  return () => ({ getItem: (key) => items.get(key) ?? null, setItem });
}

test("the largest seed and house rules survive the file and the link", async () => {
  const text = await saved({ seed: "9223372036854775807", rules: { auctions: false } });
  assert.match(text, /"seed":9223372036854775807,/);
  const game = await gameAt(site, `${await fragmentOf(site, readGame(site, text))}).`);
  assert.equal(game.position.rules.auctions, false);
  assert.equal(writeGame(site, (await open(game)).game), text);
});

test("files and links that earlier releases wrote open whole", async () => {
  const texts = [
    stored("../bots/saved-1.json"),
    stored("../bots/saved-1-lift.json"),
    stored("../bots/saved-2.json"),
  ];
  const linked = await gameAt(site, stored("link-1.txt"));
  assert.deepEqual((await open(linked)).game.moves, linked.moves);
  for (const text of texts) {
    const { game } = await open(readGame(site, text));
    assert.deepEqual(game.moves, JSON.parse(text).moves);
  }
});

test("a file that is damaged, newer or of another board says so", async () => {
  const text = await saved();
  const spoiled = [
    ["", /damaged/],
    ["null", /damaged/],
    [text.slice(0, 900), /damaged/],
    [text.replace('"seed":1', '"seed":2'), /damaged/],
    [text.replace('"seed":1', '"seed":-1'), /damaged/],
    [text.replace('"action":"buy"', '"action":"steal"'), /damaged/],
    [text.replace('"amount":0', '"amount":0.5'), /damaged/],
    [text.replace('"cash":1500', '"cash":"lots"'), /damaged/],
    [text.replace('"format":3', '"format":4'), /later release/],
    [text.replace('"rules_version":3', '"rules_version":9'), /later release/],
    [text.replace('"price":400', '"price":401'), /checksum/],
    [text.replace('"format":3', '"format":2'), /checksum/],
    [text.replace(/,"crc32":"\w+"/, ""), /checksum/],
    [stored("../bots/saved-2.json").replace('"price":400', '"price":401'), /another board/],
    [stored("../bots/saved-2.json").replace('"seed":1', '"seed":2'), /damaged/],
  ];
  for (const [given, cause] of spoiled)
    await assert.rejects(async () => open(readGame(site, given)), cause);
  const link = await fragmentOf(site, readGame(site, text));
  await assert.rejects(gameAt(site, link.slice(0, -9)), /cut short/);
});

test("a whole game's link is short, and gives every move again", async () => {
  const lengths = [];
  for (const seed of "12345") {
    const session = await start({ seed });
    await playFor(session, Infinity);
    const link = await fragmentOf(site, session.game);
    assert.deepEqual((await open(await gameAt(site, link))).game.moves, session.game.moves);
    lengths.push(link.length);
  }
  assert.ok(Math.max(...lengths) < 1450, String(lengths)); // which leaves room for the address
});

test("a game that is replaced is set aside, and only the oldest are dropped", () => {
  const shelf = new Shelf(storage(), "us");
  for (const text of "abcdefgd") shelf.replace(text);
  assert.equal(shelf.inHand, "d");
  assert.deepEqual(shelf.setAside, [..."gfecb"].slice(0, MOST_SET_ASIDE));
});

test("games that were never begun push out no other", async () => {
  const [shelf, real] = [new Shelf(storage(), "us"), await saved()];
  shelf.replace(real);
  for (const seed of "2345678") {
    const session = await start({ seed });
    await advance(session);
    shelf.replace(writeGame(site, session.game));
  }
  assert.deepEqual(shelf.setAside, [real]);
});

test("a tab knows when another has moved", () => {
  const shared = storage();
  const [first, second] = [new Shelf(shared, "us"), new Shelf(shared, "us")];
  first.keep("a");
  second.keep(`${second.read()}b`);
  assert.deepEqual([first.isBehind, second.isBehind], [true, false]);
});

test("with no room to set a game aside, it stays", () => {
  const shelf = new Shelf(storage(6), "us");
  assert.deepEqual([shelf.keep("long"), shelf.replace("b"), shelf.inHand], [true, false, "long"]);
});
