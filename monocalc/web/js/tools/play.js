// Play a game against bots, with a coach. This draws the page; `play/flow.js` runs the game.

import { all, one } from "../base/dom.js";
import { throughReload } from "../base/memory.js";
import { say } from "../messages/words.js";
import { readAnyPosition, readLink } from "../rules/link.js";
import { namesOf, openingOf, withNames } from "../rules/position.js";
import { gameAt, isGameLink } from "../state/game-link.js";
import { botAt, planFrom } from "../state/seating.js";
import { button, MAIN, once } from "../ui/controls.js";
import { alarm, warning } from "../ui/parts.js";
import { fill, h, keepingNote } from "../ui/view.js";
import { toggleDeed } from "./play/dealing.js";
import { Flow } from "./play/flow.js";
import { question } from "./play/questions.js";
import { reviewedBoard, reviewPanel } from "./play/review.js";
import { rivals } from "./play/rivals.js";
import { log, middle, newsOf } from "./play/scenes.js";
import { earlierGames, fileKeys, options, settingsFold, startKey } from "./play/setup.js";

const answerKeys = () => all(".question > .keys > button");
const obviousKey = () =>
  answerKeys().find((key) => key.matches(".key--main, [data-obvious]")) ?? answerKeys()[0];

/** @param {KeyboardEvent} event Enter takes the obvious action, and each answer has a number. */
function pressByKeyboard(event) {
  const { key, target, repeat, ctrlKey, metaKey, altKey } = event;
  if (!(target instanceof Element) || ctrlKey || metaKey || altKey) return;
  const isIdle =
    key === "Enter" && target.matches("body, h2, .question > .keys input, .terms input");
  const isNumber = /^[1-9]$/.test(key) && !target.matches("input, select");
  if (isIdle || (key === "Enter" && repeat)) event.preventDefault();
  if (!repeat)
    (isIdle ? obviousKey() : isNumber ? answerKeys()[Number(key) - 1] : undefined)?.click();
}

class Play extends Flow {
  #focusedAt = 0;
  /** @type {Flow["state"]["notice"]} */
  #noticed;

  draw() {
    const { screen, session, scene, reviewing, notice, isUnsaved, isGuest, isBusy } = this.state;
    const news = session && scene && screen !== "start" ? newsOf(session, scene) : [];
    const sinceAnswer = news.filter(({ event }) => event >= (this.state.answered ?? Infinity));
    const said = sinceAnswer.findLast(({ part }) => part === "remark")?.sentences[0];
    const moments = this.state.ask ? sinceAnswer.filter(({ part }) => part === "moment") : [];
    const { position, picked, centre } = this.#table(news);
    const focused = document.activeElement;
    const elsewhere = [
      h("h2", say("in-another-tab")),
      once(say("continue-here"), () => this.openKept(), MAIN),
    ];
    const main = [
      screen === "start" && [
        this.rulesNote(this.state.plan, false),
        rivals(this, position, this.state.plan.seats.map(botAt)),
        options(this),
      ],
      screen === "elsewhere" && h("section.question", elsewhere),
      session &&
        screen === "game" && [
          question(this, session, said),
          h(
            "div",
            moments.map(({ sentences }) => h("p.moment", sentences.join(" "))),
          ),
          log(news),
          rivals(this, position, session.seated, this.state.aims),
          this.rulesNote(session.game.position, false),
        ],
      session && reviewing && screen === "review" && reviewPanel(this, session, reviewing),
    ];
    this.board.tags = screen === "game" ? (session?.game.tags ?? []) : [];
    this.board.show(position, picked);
    one("#tool").classList.toggle("tool--playing", screen === "game");
    fill(this.board.centre, centre);
    fill(
      one("#tool-panel"),
      alarm(say("could-not-save"), isUnsaved ? [say("storage-full")] : []),
      h("div", { key: screen }, main),
      h(
        "div.keys.part",
        this.#gameKeys(),
        fileKeys(this, screen === "start" ? undefined : session?.game),
      ),
      h(
        notice?.[2] ? "div.notices.notices--good" : "div.notices",
        { role: "alert" },
        notice && warning(notice[0], [notice[1]]),
      ),
      screen !== "review" && settingsFold(this),
      screen === "start"
        ? earlierGames(this)
        : session && h("p.hint", say("dice-fixed-by", { seed: session.game.seed })),
      session && !isGuest && !isUnsaved && keepingNote(),
    );
    if (isBusy) one("#tool").setAttribute("aria-busy", "true");
    else one("#tool").removeAttribute("aria-busy");
    if (notice && notice !== this.#noticed) one(".notices").scrollIntoView({ block: "nearest" });
    this.#noticed = notice;
    for (const [at, key] of answerKeys().entries())
      key.setAttribute("aria-keyshortcuts", String(at + 1));
    this.#keepFocus(focused);
  }

  /** @param {Element | null} was It goes to each new question, unless the reader is elsewhere on the page. */
  #keepFocus(was) {
    const isNew = this.#focusedAt !== this.state.asks;
    const isAtTheTable = was === document.body || was?.closest(".question, .board__centre");
    this.#focusedAt = this.state.asks;
    if (isNew) one("#tool-panel").scrollTop = 0;
    if (was?.isConnected && !(isNew && isAtTheTable)) return;
    (obviousKey() ?? all(".question h2, .key--start")[0])?.focus({ preventScroll: true });
  }

  /** @param {ReturnType<typeof newsOf>} news */
  #table(news) {
    const { screen, scene, plan, session, reviewing, draft, ask } = this.state;
    if (screen === "start" || !scene) {
      const start = plan.position ?? openingOf(this.edition, plan.seats.length);
      return {
        position: withNames(start, namesOf(plan.seats)),
        picked: [],
        centre: startKey(this),
      };
    }
    const forSale = ask && /^(buy|bid)$/.test(ask.asked) ? [ask.square] : [];
    const atStake = ask?.asked === "reply" ? ask.trade.deeds : forSale;
    const now = {
      position: scene.position,
      picked: draft?.deeds ?? atStake,
      centre: middle(this, scene, news),
    };
    return (session && reviewing && reviewedBoard(this, session, reviewing)) || now;
  }

  #gameKeys() {
    const { screen, session, isGuest } = this.state;
    if (!session || screen === "elsewhere") return [];
    const { isOver } = session.now;
    /** @param {"start" | "game"} screen */
    const show = (screen) => {
      this.putAway();
      this.turnTo({ screen, notice: undefined });
      if (screen === "game") this.play();
    };
    return [
      screen !== "game" &&
        !isGuest &&
        (screen === "start" || !isOver) &&
        once(say("back-to-the-game"), () => show("game")),
      screen === "review" &&
        isGuest &&
        !isOver &&
        once(say("play-on"), () => this.goBackTo(session.game.moves.length, "new")),
      screen === "game" && button(say("review"), () => this.review()),
      screen !== "start" && once(say("new-game"), () => show("start")),
      screen === "game" && h("a.key.key--home", { href: "../" }, say("home")),
    ];
  }

  /** @param {import("./play/flow.js").Unsettled} [left] A link may hold a game, or a position. */
  async openLink(left) {
    const { state: position, problems } = readLink(location.search, (link) =>
      readAnyPosition(this.edition, link),
    );
    const linked = position && planFrom(this.site, this.settings.table, position);
    this.update({ plan: left?.plan ?? linked ?? this.state.plan });
    if (isGameLink(location.hash)) {
      await this.open(() => gameAt(this.site, location.hash), "guest", say("game-link-not-read"));
    } else if (!position) await this.openKept(left);
    else if (problems.length)
      this.update({ notice: [say("link-part-not-read"), problems.join(" ")] });
  }
}

export function start() {
  const page = new Play();
  const { state } = page;
  page.board.onTap((place) => {
    if (state.session && state.ask && state.draft)
      toggleDeed(page, state.session.now.position, place);
    page.update({ square: state.square === place ? undefined : place });
  });
  page.board.centre.addEventListener(
    "click",
    () => state.screen === "game" && !state.ask && state.scene?.end && page.skip(),
  );
  document.addEventListener("keydown", pressByKeyboard);
  addEventListener("hashchange", () => isGameLink(location.hash) && page.openLink());
  addEventListener("storage", () => {
    const isPlaying =
      state.session && !state.isGuest && !state.isUnsaved && state.screen === "game";
    if (isPlaying && page.shelf.isBehind) page.update({ screen: "elsewhere" });
  });
  page.openLink(throughReload("play", () => page.unsettled()));
}
