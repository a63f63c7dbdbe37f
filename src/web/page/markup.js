// The bot's text as elements. Nothing is ever parsed as HTML, so people's own text stays text.

/** @typedef {{ id: number, name: string, title: string, language: string, isGuest: boolean }} Person */
/** @typedef {{ people: Person[], language: string, clockLead: number }} Surroundings */

/**
 * @param {string} tag
 * @param {Object} properties
 * @param {...(Node|string)} children
 * @returns {HTMLElement}
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** What a line starts with, and what that makes of it. */
const LINES = [
  [/^## /, "large"],
  [/^### /, "medium"],
  [/^-# /, "small"],
  [/^- /, "item"],
];

/** @type {[RegExp, (found: string[], around: Surroundings) => Node|string][]} */
const SPANS = [
  [/\\([^\w\s]|_)/, ([, escaped]) => escaped],
  [/\*\*((?:\\.|[^\\])+?)\*\*/, ([, inner], around) => element("strong", {}, ...spans(inner, around))],
  [/~~((?:\\.|[^\\])+?)~~/, ([, inner], around) => element("s", {}, ...spans(inner, around))],
  [/`([^`]+)`/, ([, code]) => element("code", {}, code)],
  [/<:(\w+_(\d)):\d+>/, ([, name, pips]) => element("img", { className: "die", src: `/dice/${name}`, alt: pips })],
  [/<(\/[\w ]+):\d+>/, ([, line]) => element("button", { className: "command", value: line }, line)],
  [/<@(\d+)>/, ([, id], { people }) => mention(`@${people.find((it) => it.id === Number(id))?.name}`)],
  [/<@&\d+>/, () => mention("@players")],
  [/<#\d+>/, () => mention("#pigdice")],
  [/<t:(\d+):(\w)>/, ([, seconds, style], around) => time(seconds * 1000, style, around)],
];

const TIME_STYLES = { t: { timeStyle: "short" }, F: { dateStyle: "full", timeStyle: "short" } };
const UNITS = Object.entries({ day: 86400, hour: 3600, minute: 60, second: 1 });

/**
 * @param {string} text
 * @param {Surroundings} around
 * @returns {HTMLElement[]}
 */
export function lines(text, around) {
  return text.split("\n").map((line) => {
    const [start, className] = LINES.find(([start]) => start.test(line)) ?? [/^/, ""];
    return element("p", { className }, ...spans(line.replace(start, ""), around));
  });
}

/**
 * @param {string} text
 * @param {Surroundings} around
 * @returns {(Node|string)[]}
 */
export function spans(text, around) {
  const matches = SPANS.map(([pattern, make]) => ({ found: pattern.exec(text), make }));
  const [first] = matches.filter((it) => it.found).sort((a, b) => a.found.index - b.found.index);
  if (!first) return [text];
  const { found, make } = first;
  const rest = text.slice(found.index + found[0].length);
  return [text.slice(0, found.index), make(found, around), ...spans(rest, around)];
}

/** @param {string} name */
function mention(name) {
  return element("bdi", { className: "mention" }, name);
}

/**
 * @param {number} at Milliseconds since 1970.
 * @param {string} style
 * @param {Surroundings} around
 */
function time(at, style, around) {
  // A screen reader is not to speak every tick.
  const made = element("time", { dateTime: new Date(at).toISOString(), ariaLive: "off" });
  if (style in TIME_STYLES) {
    made.textContent = new Date(at).toLocaleString(around.language, TIME_STYLES[style]);
  } else {
    made.className = "countdown";
    tick(made, around);
  }
  return made;
}

/**
 * @param {HTMLTimeElement} countdown
 * @param {Surroundings} around
 */
export function tick(countdown, { language, clockLead }) {
  const seconds = Math.ceil((Date.parse(countdown.dateTime) - Date.now() - clockLead) / 1000);
  const [unit, length] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? UNITS.at(-1);
  const text = new Intl.RelativeTimeFormat(language).format(Math.round(seconds / length) || 0, unit);
  if (countdown.textContent !== text) countdown.textContent = text;
}
