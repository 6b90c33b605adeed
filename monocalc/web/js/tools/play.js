// Play a game against bots, with a coach. This draws the page; `play/flow.js` runs the game.

import { one } from "../base/dom.js";
import { throughReload } from "../base/memory.js";
import { say } from "../messages/words.js";
import { readLink, readPosition } from "../rules/link.js";
import { openingOf } from "../rules/position.js";
import { LEAD, readGame, textIn } from "../state/saved.js";
import { planFrom } from "../state/seating.js";
import { button, MAIN, once, warning } from "../ui/controls.js";
import { fill, h, keepingNote } from "../ui/view.js";
import { toggleDeed } from "./play/dealing.js";
import { Flow } from "./play/flow.js";
import { question } from "./play/questions.js";
import { reviewedBoard, reviewPanel } from "./play/review.js";
import { log, middle, newsOf } from "./play/scenes.js";
import { earlierGames, fileKeys, options, settingsFold, startKey } from "./play/setup.js";

class Play extends Flow {
  #focusedAt = 0;

  draw() {
    const {
      screen,
      session,
      scene,
      reviewing,
      notice,
      answered = Infinity,
      isUnsaved,
      isGuest,
      isBusy,
    } = this.state;
    const news = session && scene && screen !== "start" ? newsOf(session, scene) : [];
    const said = news.findLast(({ part, event }) => part === "remark" && event >= answered)
      ?.sentences[0];
    const { position, picked, centre } = this.#table(news);
    const hadFocus = document.activeElement?.closest("body, .question, .board__centre");
    const elsewhere = [
      h("h2", {}, say("in-another-tab")),
      once(say("continue-here"), () => this.openKept(), MAIN),
    ];
    const main = [
      screen === "start" && options(this),
      screen === "elsewhere" && h("section.question", {}, elsewhere),
      session && screen === "game" && [question(this, session, said), log(news)],
      session && reviewing && screen === "review" && reviewPanel(this, session, reviewing),
    ];
    this.board.show(position, picked);
    fill(this.board.centre, centre);
    fill(
      one("#tool-report"),
      notice && warning(notice[0], [notice[1]]),
      isUnsaved && warning(say("could-not-save"), [say("storage-full")]),
    );
    fill(
      one("#tool-panel"),
      h("div", { key: screen }, main),
      h(
        "div.keys.part",
        {},
        this.#gameKeys(),
        fileKeys(this, screen === "start" ? undefined : session?.game),
      ),
      screen !== "review" && settingsFold(this),
      screen === "start"
        ? earlierGames(this)
        : session && h("p.hint", {}, say("dice-fixed-by", { seed: session.game.seed })),
      session && !isGuest && !isUnsaved && keepingNote(),
    );
    if (isBusy) one("#tool").setAttribute("aria-busy", "true");
    else one("#tool").removeAttribute("aria-busy");
    if (hadFocus === document.activeElement || hadFocus?.matches(".question, .board__centre"))
      this.#moveFocus();
  }

  /** To each new question, unless the reader has gone elsewhere on the page. */
  #moveFocus() {
    if (this.#focusedAt === this.state.asks) return;
    this.#focusedAt = this.state.asks;
    const target =
      document.querySelector(".question [data-focus]") ?? document.querySelector(".question h2");
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
  }

  /** @param {ReturnType<typeof newsOf>} news */
  #table(news) {
    const { screen, scene, plan, reviewing, draft, ask } = this.state;
    if (screen === "start" || !scene) {
      const start = plan.position ?? openingOf(this.edition, plan.seats.length);
      const players = start.players.map((player, seat) => ({
        ...player,
        name: plan.seats[seat].name,
      }));
      return { position: { ...start, players }, picked: [], centre: startKey(this) };
    }
    const atStake =
      ask?.asked === "reply"
        ? ask.trade.deeds
        : ask && /^(buy|bid)$/.test(ask.asked)
          ? [ask.square]
          : [];
    const now = {
      position: scene.position,
      picked: draft?.deeds ?? atStake,
      centre: middle(this, scene, news),
    };
    return (reviewing && reviewedBoard(reviewing)) || now;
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
      screen !== "start" && once(say("new-game"), () => show("start"), isOver ? MAIN : {}),
    ];
  }

  /** @param {import("./play/flow.js").Unsettled} [left] A link may hold a game, or a position. */
  async openLink(left) {
    const { state: position, problems } = readLink(location.search, (link) =>
      link.all("player").length ? readPosition(this.edition, link) : undefined,
    );
    this.update({ plan: left?.plan ?? (position ? planFrom(position) : this.state.plan) });
    if (location.hash.startsWith(LEAD)) {
      await this.open(
        async () => readGame(this.site, await textIn(location.hash)),
        "guest",
        say("game-link-not-read"),
      );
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
    else page.update({ square: state.square === place ? undefined : place });
  });
  addEventListener("hashchange", () => location.hash.startsWith(LEAD) && page.openLink());
  addEventListener("storage", () => {
    const isPlaying =
      state.session && !state.isGuest && !state.isUnsaved && state.screen === "game";
    if (isPlaying && page.shelf.isBehind) page.update({ screen: "elsewhere" });
  });
  page.openLink(throughReload("play", () => page.unsettled()));
}
