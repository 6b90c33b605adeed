// The worker behind Material's search box. Material's own takes each word of a question as a prefix,
// "is" and "a" too, and ranks single sections. This one ranks whole pages by the words that matter.

/**
 * @typedef {{ location: string, title: string, text: string }} Section
 * @typedef {Section & { keywords?: string, names?: string[], boost?: number }} Opening
 * @typedef {[Opening, ...Section[]]} Page
 */

const [SETUP, READY, QUERY, RESULT] = [0, 1, 2, 3];
const [KEY_WEIGHT, HEADING_WEIGHT] = [12, 4]; // a word of the text counts once
const TEASER_LETTERS = 260;
const WEAKEST = 0.05; // of the best page's score
// Initials round an ampersand, a character reference (which has no term), or a word.
const WORD = /\b\w\.? ?&(?:amp;)? ?\w\b|&#?\w+;|[\p{L}\p{N}]+(?:['’](?:s|t|m|re|ve|ll)\b)?/gu;

/** The first of each list is searched for in place of the rest. */
const SYNONYMS = [
  "railroad station railway rr",
  "jail prison gaol",
  "colour color",
  "maths math mathematics",
  "licence license",
  "favour favor",
  "set group",
  "property deed",
  "square space tile spot",
  "opponent rival",
  "odds probability likelihood likely",
  "cash money",
  "dice die",
  "roll throw",
  "trade swap deal",
  "bid auction",
  "buy bought purchase",
  "win won winner",
  "matrix matrices",
  "bot computer ai cpu",
  "pink purple magenta",
  "avenue ave",
  "fast faster fastest quick quicker quickest quickly",
  "player people",
];
const IDLE_WORDS = "actually anyone ever everyone really someone vs versus whats im dont doesnt";
const SUBJECT = "monopoly"; // of every page, so it tells nothing beside other words
const TELLING_WORDS = ["most", "least", "own"];

/** @type {any} */
const worker = self;
worker.addEventListener("message", answer);
// For its copy of lunr. The page gives the file's name, which changes with Material's version.
worker.importScripts(`../../javascripts/workers/${location.search.slice(1)}`);
const { lunr } = worker;

const stem = (/** @type {string} */ word) => String(lunr.stemmer(new lunr.Token(word)));
const usual = new Map(
  SYNONYMS.flatMap((line) => line.split(" ").map((word, _, [first]) => [stem(word), stem(first)])),
);
/** @type {Map<string, string>} Each word's term. A word that says nothing has an empty one. */
const terms = new Map(IDLE_WORDS.split(" ").map((word) => [word, ""]));
/** @type {Page[]} */
const pages = [];
/** @type {any} */
let index;
/** @type {URL} */
let indexAddress;
/** @type {Promise<void> | undefined} */
let loading;

/** @param {MessageEvent} event */
async function answer(event) {
  event.stopImmediatePropagation(); // or Material's worker would answer too
  const { type, data } = event.data;
  if (type === SETUP) {
    indexAddress = new URL(`../../../${data.config.index}`, location.href);
    worker.postMessage({ type: READY });
  } else if (type === QUERY) {
    // The index is large, so it is fetched for the first question.
    if (data)
      loading ??= fetch(indexAddress)
        .then((file) => file.json())
        .then(({ docs }) => read(docs));
    const items = await Promise.resolve(loading).then(() => search(data), failed);
    worker.postMessage({ type: RESULT, data: { items } });
  }
}

function failed() {
  loading = undefined;
  const [title, text] = ["The search could not be loaded", "Type on to try again."];
  return [[{ location: "", title, text, score: 1, terms: {} }]];
}

/** @param {Opening[]} sections */
function read(sections) {
  for (const section of sections) {
    section.text = section.text.replace(/<\/?(?:code|sub|sup)>/g, "").replace(/<[^>]*>/g, " ");
    if (section.location.includes("#")) pages.at(-1)?.push(section);
    else pages.push([section]);
  }
  const builder = new lunr.Builder();
  builder.tokenizer = (/** @type {string[]} */ ready) => ready;
  // One field for all, so that a common word cannot score in each of several.
  builder.field("text");
  builder.k1(6); // how long a word's repeats go on counting
  builder.b(0.3); // how much a long page is marked down
  pages.forEach((page, id) => {
    const [{ title, names = [], keywords = "", boost }, ...rest] = page;
    const headings = rest.map((section) => section.title);
    const text = [
      ...phrases([title, ...names, ...keywords.split(/[,;:.]/)], KEY_WEIGHT),
      ...phrases(headings, HEADING_WEIGHT),
      ...page.flatMap((section) => termsOf(section.text)),
    ];
    builder.add({ id, text }, { boost });
  });
  index = builder.build();
}

/** Without case, accents or punctuation, so that "B&O" is "B. & O." @param {string} word */
function plain(word) {
  return word
    .toLowerCase()
    .replace(/&#?\w+;/g, "")
    .replaceAll("ß", "ss")
    .normalize("NFKD")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** @param {string} written */
function termOf(written) {
  let term = terms.get(written);
  if (term === undefined) {
    const word = plain(written);
    const tells = TELLING_WORDS.includes(word) || lunr.stopWordFilter(word);
    term = tells ? (usual.get(stem(word)) ?? stem(word)) : "";
    terms.set(written, term);
  }
  return term;
}

/** @param {string} text */
function termsOf(text) {
  return (text.toLowerCase().match(WORD) ?? []).map(termOf).filter(Boolean);
}

/**
 * @param {string[]} texts
 * @param {number} repeats
 */
function phrases(texts, repeats) {
  return Array(repeats).fill(texts.map(termsOf).flatMap(withPairs)).flat();
}

/** Neighbours count again as a pair: "going first" is more than Go and a first lap. @param {string[]} run */
function withPairs(run) {
  return [...run, ...run.slice(1).map((term, before) => `${run[before]} ${term}`)];
}

/** @param {string} question */
function search(question) {
  const words = joined(question.toLowerCase().match(WORD) ?? []);
  const all = words.map(known).filter(Boolean);
  const asked = all.filter((term) => term !== termOf(SUBJECT) || all.length === 1);
  const wanted = new Set(withPairs(asked));
  const isNamed = (/** @type {Page} */ [{ title, names = [] }]) =>
    [title, ...names].some((name) => `${termsOf(name)}` === `${asked}`);
  /** @type {{ ref: number, score: number, matchData: { metadata: object } }[]} */
  const found = wanted.size ? index.query((/** @type {any} */ q) => q.term([...wanted])) : [];
  return found
    .map(({ ref, score, matchData }) => {
      const matched = Object.keys(matchData.metadata).length;
      return { ref, score: score * Math.sqrt(matched) * (isNamed(pages[ref]) ? 2 : 1) };
    })
    .sort((a, b) => b.score - a.score)
    .filter(({ score }, _, [best]) => score >= WEAKEST * best.score)
    .map(({ ref }, rank) => {
      // Enter opens the section with the highest score, so scores must fall down the whole list.
      const sections = shown(pages[ref], wanted);
      return sections.map((section, at) => ({
        ...section,
        score: 1 / (1 + rank + at / sections.length),
      }));
    });
}

/** With two words as one, where that is in a page's title: "board walk". @param {string[]} words */
function joined(words) {
  const titled = new Set(pages.flatMap(([{ title, names = [] }]) => termsOf(`${title} ${names}`)));
  /** @type {string[]} */
  const run = [];
  for (const word of words) {
    const pair = run.at(-1) + word;
    if (run.length && word.length > 2 && titled.has(stem(plain(pair)))) run[run.length - 1] = pair;
    else run.push(word);
  }
  return run;
}

/** A word's term. If no page has it, the commonest that it begins or misspells. @param {string} word */
function known(word) {
  const term = termOf(word);
  if (!term || term in index.invertedIndex) return term;
  const like = (/** @type {(other: string) => boolean} */ test) =>
    [...terms].filter(([other, its]) => its in index.invertedIndex && test(other));
  const start = plain(word);
  const begun = like((other) => plain(other).startsWith(start)).map(([, its]) => its);
  /** @type {string[]} */
  const near =
    term.length > 4 && term.length < 30
      ? index.tokenSet.intersect(lunr.TokenSet.fromFuzzyString(term, 1)).toArray()
      : [];
  const spread = (/** @type {string} */ one) => Object.keys(index.invertedIndex[one].text).length;
  return (begun.length ? begun : near).sort((a, b) => spread(b) - spread(a))[0] ?? "";
}

/**
 * A page's result: its opening, which holds its answer, unless a section fits better.
 * @param {Page} page
 * @param {Set<string>} wanted
 */
function shown(page, wanted) {
  const hits = (/** @type {string} */ text) =>
    new Set(termsOf(text).filter((term) => wanted.has(term))).size;
  const marked = (/** @type {string} */ text) =>
    text.replace(WORD, (word) => (hits(word) ? `<mark>${word}</mark>` : word));
  const [opening] = page;
  const names = opening.names?.filter((name) => hits(name) > hits(opening.title));
  return page
    .map((section, place) => ({
      location: section.location,
      title: marked(section.title),
      text: `<p>${marked(shortened(section.text))}</p>`,
      score: 2 * hits(section.title) + hits(section.text) + (place ? 0 : 1.5),
      terms: {},
      ...(!place && names?.length && { tags: names.map(marked) }),
    }))
    .filter(({ score }) => score)
    .sort((a, b) => b.score - a.score);
}

/** @param {string} text */
function shortened(text) {
  if (text.length <= TEASER_LETTERS) return text;
  return `${text.slice(0, TEASER_LETTERS).replace(/\s\S*$/, "")} …`;
}
