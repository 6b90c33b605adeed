import assert from "node:assert/strict";
import { test } from "node:test";
import { moveOf, NOT_FOR_SALE, offerOf } from "../../monocalc/web/js/engine/moves.js";
import { Told } from "../../monocalc/web/js/messages/words.js";
import { newPlayer, positionOf } from "../../monocalc/web/js/rules/position.js";
import { newGame, planFrom } from "../../monocalc/web/js/state/seating.js";
import { advance, open, playFor, QUIET, site, start, USUAL_PLAN } from "./support.js";

const ORANGE = { 16: 0, 18: 0, 19: 0 };
const rolls = ({ moments }) =>
  moments.flatMap(({ events }) =>
    events.filter(({ action }) => action === "roll").map(({ amount, detail }) => [amount, detail]),
  );
const from = (...players) =>
  planFrom(
    site,
    "normal",
    positionOf(players.map((own, seat) => ({ ...newPlayer(site.edition, seat), ...own }))),
  );

test("the rolls are the seed's, whoever plays and however", async () => {
  const rules = { utility_card_fresh_roll: false }; // that roll moves no token, and is not told
  const others = USUAL_PLAN.seats
    .slice(0, 2)
    .map((seat, at) => ({ ...seat, level: at ? "master" : "person" }));
  const games = [
    await start({ rules }),
    await start({ rules, seats: others }),
    await start({ rules, seed: "2" }),
  ];
  for (const game of games) await playFor(game, 70);
  const [first, second, third] = games.map((game) => rolls(game).slice(0, 20));
  assert.equal(first.length, 20);
  assert.deepEqual(second, first);
  assert.notDeepEqual(third, first);
});

test("a game that is opened again goes on as it would have", async () => {
  const whole = await start();
  await playFor(whole, 30);
  const resumed = await open(whole.game);
  for (const session of [whole, resumed]) await playFor(session, 30);
  assert.deepEqual(resumed.game.moves, whole.game.moves);
});

test("a person is asked to manage only before their own roll, unless they pause", async () => {
  const session = await start();
  const asks = await playFor(session, 40);
  assert.ok(asks.every(({ asked, roller }) => asked !== "manage" || roller === 0));
  while (session.now.ask.asked !== "buy") await playFor(session, 1);
  session.pause();
  const later = await playFor(session, 12);
  assert.equal(later.filter(({ asked, roller }) => asked === "manage" && roller !== 0).length, 1);
});

test("a person who could build is stopped before other turns if they wish", async () => {
  const stops = async (wishes) => {
    const asks = await playFor(await start(from({ deeds: ORANGE }, {})), 8, wishes);
    return asks.some(({ asked, roller }) => asked === "manage" && roller !== 0);
  };
  assert.deepEqual(
    [await stops(QUIET), await stops({ ...QUIET, stopsToBuild: true })],
    [false, true],
  );
});

test("no bot asks for a deed that is not for sale", async () => {
  const replies = async (price) => {
    const session = await start(from({ deeds: { 19: 0 } }, { deeds: { 16: 0, 18: 0 } }, {}));
    session.tag(19, 0, price);
    const asks = await playFor(session, 20);
    return asks.filter(({ asked, trade }) => asked === "reply" && trade.deeds.includes(19)).length;
  };
  assert.ok((await replies(0)) > 0);
  assert.equal(await replies(NOT_FOR_SALE), 0);
});

test("an illegal move says why, and changes nothing", async () => {
  const session = await start(from({ deeds: { 16: 0 } }, {}));
  session.tag(16, 0, NOT_FOR_SALE);
  await advance(session);
  const before = structuredClone(session.game);
  await assert.rejects(session.proceed(moveOf("build", { square: 16 })), /whole colour set/);
  assert.deepEqual(session.game, before);
});

test("a bot that is asked again and again gets annoyed, and its price goes up", async () => {
  const plan = from({ deeds: { 16: 0, 18: 0 } }, {}, {}, { deeds: { 19: 0 } });
  const session = await start(plan);
  const [prices, moods, wishes] = [[], [], QUIET];
  for (const deed of [16, 18]) session.tag(deed, 0, NOT_FOR_SALE);
  await advance(session, undefined, wishes);
  const trade = { proposer: 0, partner: 3, deeds: [19], pay: 1, jailCards: 0 };
  for (let tries = 0; tries < 8; tries++) {
    const ask = await advance(session, offerOf("offer", session.now.position, trade), wishes);
    prices.push(-ask.trade.pay);
    moods.push(new Told(ask.phrases, session.now.position).joined("question"));
    await advance(session, moveOf("refuse"), wishes);
  }
  assert.doesNotMatch(moods[0], /annoyed|fed up/);
  assert.match(moods[7], /fed up/);
  assert.ok(prices[7] > prices[0]);
});

test("a plan is followed in an order that works", async () => {
  const session = await start(from({ cash: 250, deeds: { ...ORANGE, 19: -1, 39: 0 } }, {}));
  for (const deed of [16, 18, 19, 39]) session.tag(deed, 0, NOT_FOR_SALE);
  await advance(session);
  const plan = { 16: 1, 18: 1, 19: 1, 39: -1 };
  for (let move = session.stepTowards(plan); move; move = session.stepTowards(plan))
    await session.proceed(move);
  const { cash, deeds } = session.now.position.players[0];
  assert.deepEqual([cash, deeds], [250 + 200 - 110 - 300, plan]);
});

test("a game needs a person, and names that differ", () => {
  const seats = (changes) => ({
    ...USUAL_PLAN,
    seats: USUAL_PLAN.seats.map((seat) => ({ ...seat, ...changes })),
  });
  assert.throws(() => newGame(site, seats({ level: "expert" })), /must be a person/);
  assert.throws(() => newGame(site, seats({ name: "Al" })), /Two players are named/);
});

test("a person is asked once in a turn how many scarce houses they want", async () => {
  const hoard = Object.fromEntries([1, 3, 6, 8, 9].map((square) => [square, 4]));
  const [builder, hoarder] = [{ cash: 4000, deeds: { 21: 0, 23: 0, 24: 0 } }, { deeds: hoard }];
  for (const answer of [moveOf("pass"), moveOf("want", { amount: 1 })]) {
    const plan = from({ deeds: ORANGE }, builder, { ...hoarder, cash: 0 });
    plan.seats[1] = { ...plan.seats[1], level: "expert" };
    const session = await start(plan);
    const turns = [];
    for (let ask = await advance(session); session.now.round < 3 && ask; ) {
      if (ask.asked === "want") {
        turns.push(session.now.turns);
        ask = await advance(session, answer);
      } else {
        await playFor(session, 1);
        ask = session.now.ask;
      }
    }
    const { moves } = session.game;
    assert.ok(turns.length && moves.filter(({ action }) => action === "build").length > 5);
    assert.deepEqual(turns, [...new Set(turns)]);
    const claims = moves.filter(({ action, amount }) => action === "want" && amount === 1);
    assert.equal(claims.length > 5 + turns.length, answer.action === "want");
  }
});
