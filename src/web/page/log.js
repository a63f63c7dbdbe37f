// The channel's messages, as they are posted, edited and deleted.

import { element, lines } from "./markup.js";

/** @typedef {{ id: string, label: string, style: string, isEnabled: boolean }} Button */
/**
 * @typedef {Object} Message
 * @property {number} id
 * @property {boolean} [isDeleted] Then it has nothing else.
 * @property {number} postedAt
 * @property {?{ by: number, line: string }} typed
 * @property {string} text
 * @property {Button[][]} rows
 * @property {{ name: string, altText: string }[]} files
 * @property {boolean} isPrivate
 * @property {boolean} pingsReader
 */
/** @typedef {import("./markup.js").Surroundings & { member: number, words: Record<string, string> }} Reader */

const log = document.getElementById("log");
const scroller = document.querySelector("main");
/** Within so many pixels of the end, the reader is taken to follow what is new. */
const NEAR_THE_END = 120;

// A phone's keyboard or a turn of its screen would leave the latest message out of sight.
new ResizeObserver(() => log.childElementCount > 1 && scrollToTheEnd()).observe(scroller);

export function clear() {
  log.replaceChildren();
}

export function scrollToTheEnd() {
  scroller.scrollTop = scroller.scrollHeight;
}

/**
 * @param {Message[]} messages
 * @param {Reader} reader
 */
export function show(messages, reader) {
  const isFollowing = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_THE_END;
  const hadFocus = log.contains(document.activeElement);
  for (const message of messages) {
    const article = document.getElementById(`message-${message.id}`);
    if (message.isDeleted) article?.remove();
    else fill(article ?? post(message, reader), message, reader);
  }
  // A board has moved to a new message, and whoever plays by keyboard moves with it.
  if (hadFocus && !log.contains(document.activeElement)) {
    [...log.querySelectorAll(".row:first-child button:first-child")].at(-1)?.focus({ preventScroll: true });
  }
  if (isFollowing) scrollToTheEnd();
}

/**
 * @param {Message} message
 * @param {Reader} reader
 */
function post({ id, postedAt, typed, isPrivate, pingsReader }, { people, language, words }) {
  const day = new Date(postedAt).toLocaleDateString(language, { dateStyle: "full" });
  if ([...log.querySelectorAll(".day")].at(-1)?.textContent !== day) {
    log.append(element("p", { className: "day" }, day));
  }
  const article = element("article", { id: `message-${id}` });
  article.classList.toggle("private", isPrivate);
  article.classList.toggle("pings", pingsReader);
  if (typed) {
    const name = element("bdi", {}, people.find((it) => it.id === typed.by).name);
    article.append(element("p", { className: "typed" }, name, " ", element("code", {}, typed.line)));
  }
  article.append(...["text", "files", "rows"].map((className) => element("div", { className })));
  if (isPrivate) article.append(element("p", { className: "note" }, words.private));
  return log.appendChild(article);
}

/**
 * @param {HTMLElement} article
 * @param {Message} message
 * @param {Reader} reader
 */
function fill(article, { id, text, files, rows }, reader) {
  const attach = ({ name, altText }) => {
    const address = `/members/${reader.member}/files/${id}/${encodeURIComponent(name)}`;
    return name.endsWith(".png")
      ? element("img", { src: address, alt: altText, onload: scrollToTheEnd })
      : element("a", { href: address, download: name, title: altText }, name);
  };
  keepInStep(article.querySelector(".text"), lines(text, reader));
  keepInStep(article.querySelector(".files"), files.map(attach));
  const shownRows = article.querySelector(".rows");
  resize(shownRows, rows.length, "div");
  rows.forEach((buttons, index) => showButtons(shownRows.children[index], buttons, id));
}

/**
 * Only the lines that differ are replaced, so a screen reader speaks only those.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} wanted
 */
function keepInStep(parent, wanted) {
  resize(parent, wanted.length, "p");
  wanted.forEach((child, index) => {
    if (!child.isEqualNode(parent.children[index])) parent.children[index].replaceWith(child);
  });
}

/**
 * The elements stay, so an edit loses neither a tap that is under way nor the focus.
 * @param {HTMLElement} row
 * @param {Button[]} buttons
 * @param {number} [message]
 */
export function showButtons(row, buttons, message) {
  row.className = "row";
  resize(row, buttons.length, "button");
  buttons.forEach(({ id, label, style, isEnabled }, index) => {
    const button = row.children[index];
    Object.assign(button, { className: style, value: id, ariaDisabled: String(!isEnabled) });
    if (button.textContent !== label) button.textContent = label;
    if (message) button.dataset.message = message;
  });
}

/**
 * @param {HTMLElement} parent
 * @param {number} length
 * @param {string} tag
 */
function resize(parent, length, tag) {
  while (parent.children.length > length) parent.lastChild.remove();
  while (parent.children.length < length) parent.append(element(tag, {}));
}
