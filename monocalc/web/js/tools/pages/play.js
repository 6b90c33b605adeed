// Play a game against bots, with a coach. This draws the page; `play/flow.js` runs the game.

import { one } from "../../base/dom.js";
import { throughReload } from "../../base/memory.js";
import { readLink } from "../game/link.js";
import { newPlayer, positionOf } from "../game/position.js";
import { readPosition } from "../game/position-link.js";
import { LEAD, textIn } from "../play/game-link.js";
import { readGame } from "../play/saved.js";
import { planFrom } from "../play/seating.js";
import { button, MAIN, once, warning } from "../ui/controls.js";
import { keepingNote } from "../ui/keeping-note.js";
import { colourOf, playerName, showPosition } from "../ui/pieces.js";
import { centre, onTap } from "../ui/tiles.js";
import { fill, h } from "../ui/view.js";
import { named } from "../ui/words.js";
import { data, edition } from "./game-data.js";
import { drafting, terms, toggleDeed } from "./play/dealing.js";
import { deedList } from "./play/deeds.js";
import { goBackTo, open, openKept, play, unsettled } from "./play/flow.js";
import { dropHint, giveHint, hintFor, warningOf } from "./play/hint.js";
import { earlierGames, fileKeys, settingsFold } from "./play/keeping.js";
import { QUESTIONS } from "./play/questions.js";
import { reviewedBoard, reviewPanel, startReview, stopReview } from "./play/review.js";
import { options, startKey } from "./play/start.js";
import { drawWith, page, shelf, update } from "./play/state.js";
import { log, middle } from "./play/table.js";

/** @typedef {import("../play/session.js").Session} Session */

const UNSAVED =
  "Its storage is full or switched off. You can keep playing, but press Save file before you leave.";
let focusedAt = 0;

function draw() {
  const { screen, session, reviewing, notice, isUnsaved, isBusy } = page;
  const { position, picked, centre: inside } = boardNow();
  const hadFocus = document.activeElement?.closest("body, .question, .board__centre");
  showPosition(position, { chosen: picked });
  fill(centre, inside);
  fill(
    one("#tool-report"),
    notice && warning(notice[0], [notice[1]]),
    isUnsaved && warning("This browser could not save the game.", [UNSAVED]),
  );
  fill(
    one("#tool-panel"),
    h(
      "div",
      { key: screen },
      screen === "start" && options(),
      screen === "elsewhere" && elsewhere(),
      session && screen === "game" && [question(session), log()],
      session && reviewing && screen === "review" && reviewPanel(session, reviewing),
    ),
    h("div.keys.part", {}, gameKeys(), fileKeys(screen === "start" ? undefined : session?.game)),
    screen !== "review" && settingsFold(),
    screen === "start" && earlierGames(),
    session &&
      screen !== "start" &&
      h("p.hint", {}, `This game's dice are fixed by seed ${session.game.seed}.`),
    session && !page.isGuest && !isUnsaved && keepingNote(),
  );
  if (isBusy) one("#tool").setAttribute("aria-busy", "true");
  else one("#tool").removeAttribute("aria-busy");
  if (hadFocus === document.activeElement || hadFocus?.matches(".question, .board__centre"))
    moveFocus();
}

/** To each new question, unless the reader has gone elsewhere on the page. */
function moveFocus() {
  if (focusedAt === page.asks) return;
  focusedAt = page.asks;
  const target =
    document.querySelector(".question [data-focus]") ?? document.querySelector(".question h2");
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

function boardNow() {
  const { screen, scene, plan, reviewing, draft, ask } = page;
  if (screen === "start" || !scene) {
    const start =
      plan.position ?? positionOf(plan.seats.map((_, seat) => newPlayer(edition, seat)));
    const players = start.players.map((player, seat) => ({
      ...player,
      name: plan.seats[seat].name,
    }));
    return { position: { ...start, players }, picked: [], centre: startKey() };
  }
  const atStake = { buy: [ask?.square], bid: [ask?.square], reply: ask?.trade.deeds };
  const picked = draft?.deeds ?? Reflect.get(atStake, ask?.asked ?? "");
  return (
    (reviewing && reviewedBoard(reviewing)) || {
      position: scene.position,
      picked,
      centre: middle(scene),
    }
  );
}

/** @param {Session} session */
function question(session) {
  const [{ ask, draft, hint, warning: pending, said, refusal }, { position }] = [page, session.now];
  const { asked, note, keys } = !ask
    ? whileBotsPlay(session)
    : pending
      ? warningOf(session, pending)
      : draft
        ? drafting(position, ask, draft)
        : QUESTIONS[ask.asked](session, ask);
  const toggleHint = () => {
    if (!hint) return giveHint();
    dropHint();
    return update();
  };
  const isOpen = ask && !pending;
  return h(
    "section.question",
    {
      "aria-label": "Your decision",
      "data-asked": pending ? pending.verdict && "warning" : ask?.asked,
      style: ask && colourOf(ask.seat),
    },
    h("p.said", { role: "status" }, said),
    h(
      "h2",
      { id: "asked", tabindex: -1 },
      ask && session.people.length > 1 && playerName(position, ask.seat),
      asked,
    ),
    note && h("p", {}, note),
    h(
      "div.keys",
      { role: "group", "aria-labelledby": "asked", key: `${ask?.asked}${page.asks}` },
      keys,
      isOpen && button("Hint", toggleHint, { "aria-expanded": Boolean(hint) }),
    ),
    h("p.danger", { role: "alert" }, refusal),
    isOpen && hint && hintFor(position, ask, hint),
    isOpen && draft && terms(position, ask, draft),
    isOpen &&
      !draft &&
      (page.showsDeeds || ask.asked === "debt") &&
      deedList(position.players[ask.seat], ask),
  );
}

/**
 * @param {Session} session
 * @returns {import("./play/questions.js").Question}
 */
function whileBotsPlay(session) {
  const { players, next } = page.scene?.position ?? session.now.position;
  const pause = () => {
    session.pause();
    update();
  };
  if (page.refusal)
    return { asked: "The game has stopped.", keys: [button("Try again", () => play())] };
  return {
    asked: session.hasPeopleIn
      ? `Now playing: ${named(players[next].name)}.`
      : "The bots are finishing the game…",
    keys: [
      session.hasPeopleIn &&
        button("Pause to build or trade", pause, { "aria-pressed": session.isPausing }),
    ],
  };
}

const elsewhere = () =>
  h(
    "section.question",
    {},
    h("h2", {}, "This game has been continued in another tab."),
    once("Continue here", () => openKept(), MAIN),
  );

function gameKeys() {
  const { screen, session, isGuest } = page;
  if (!session || screen === "elsewhere") return [];
  /** @param {"start" | "game"} screen */
  const show = (screen) => {
    stopReview();
    update({ screen, notice: undefined, asks: page.asks + 1 });
    if (screen === "game") play();
  };
  const adopt = () => goBackTo(session.game.moves.length, "new");
  return [
    screen !== "game" &&
      !isGuest &&
      (screen === "start" || !session.now.isOver) &&
      once("Back to the game", () => show("game")),
    screen === "review" && isGuest && !session.now.isOver && once("Play on", adopt),
    screen === "game" && button("Review", () => startReview()),
    screen !== "start" && once("New game", () => show("start"), session.now.isOver ? MAIN : {}),
  ];
}

/**
 * A link may hold a game to replay, or a position to start from.
 * @param {ReturnType<typeof unsettled>} [left] What the page held before a reload.
 */
async function openLink(left) {
  const { state: position, problems } = readLink(location.search, (link) =>
    link.all("player").length ? readPosition(edition, link) : undefined,
  );
  if (left) update({ plan: left.plan });
  if (location.hash.startsWith(LEAD)) {
    await open(
      async () => readGame(data, await textIn(location.hash)),
      "guest",
      "This link could not be read.",
    );
  } else if (position) {
    update({
      plan: left?.plan ?? planFrom(position),
      notice: problems.length
        ? ["Part of this link could not be read.", problems.join(" ")]
        : undefined,
    });
  } else await openKept(left);
}

drawWith(draw);
update();
onTap((place) => {
  const { session, ask, draft, square } = page;
  if (session && ask && draft) toggleDeed(session.now.position, ask, place);
  else update({ square: square === place ? undefined : place });
});
addEventListener("hashchange", () => location.hash.startsWith(LEAD) && openLink());
addEventListener("storage", () => {
  const isPlaying = page.session && !page.isGuest && !page.isUnsaved && page.screen === "game";
  if (isPlaying && shelf.isBehind) update({ screen: "elsewhere" });
});
openLink(throughReload("play", unsettled));
