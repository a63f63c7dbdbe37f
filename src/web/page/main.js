// Keeps the page in step with the program, and sends it what the member does.

import * as log from "./log.js";
import { spans, tick } from "./markup.js";
import * as picker from "./picker.js";

const RETRY_AFTER = 1500;
const byId = (id) => document.getElementById(id);

/** @type {log.Reader & { commands: picker.Command[], run: string, version: number }} */
const state = { member: 1, people: [], language: "", words: {}, commands: [], clockLead: 0, run: "", version: 0 };
/** Ends the wait for changes, once they are wanted for another member or not at all. */
let following = new AbortController();

/**
 * @param {string} path
 * @param {RequestInit} options
 */
async function call(path, options) {
  const response = await fetch(path, { headers: { "Content-Type": "application/json" }, ...options });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/** @param {?Error} error A `TypeError` is a call that got no answer. */
function showTrouble(error) {
  const text = error instanceof TypeError ? state.words.stopped : error?.message;
  byId("trouble").replaceChildren(...(text ? spans(text, state) : []));
}

/**
 * @param {string} path
 * @param {Object} [body]
 */
function send(path, body, method = "POST") {
  log.scrollToTheEnd();
  call(path, { method, body: JSON.stringify(body) }).catch(showTrouble);
}

/** @param {{ type: string } | { press: { button: string, message: ?number } }} action */
function act(action) {
  send(`/members/${state.member}/actions`, action);
}

/**
 * @param {string} language
 * @param {AbortSignal} signal
 */
async function speak(language, signal) {
  const { words, commands, starts, languages } = await (await call(`/catalogue/${language}`, { signal })).json();
  Object.assign(state, { language, words, commands });
  document.documentElement.lang = language;
  for (const worded of document.querySelectorAll("[data-words]")) {
    worded.replaceChildren(...spans(words[worded.dataset.words], state));
  }
  byId("line").placeholder = byId("line").ariaLabel = byId("slash").ariaLabel = words.commands;
  byId("language").replaceChildren(...languages.map((it) => new Option(it.name, it.tag, false, it.tag === language)));
  log.showButtons(byId("starts"), starts);
}

/** @param {import("./markup.js").Person[]} people */
function showPeople(people) {
  state.people = people;
  const members = people.filter((it) => !it.isGuest);
  byId("member").replaceChildren(...members.map((it) => new Option(it.title, it.id, false, it.id === state.member)));
  byId("name").value = members.find((it) => it.id === state.member).name;
  byId("add-guests").ariaDisabled = String(people.length > members.length);
}

/** @param {AbortSignal} signal */
async function takeChanges(signal) {
  const response = await call(`/members/${state.member}/changes/${state.version}`, { signal });
  const { run, version, now, people, messages } = await response.json();
  const { language } = people.find((it) => it.id === state.member);
  const isOutdated = state.version > 0 && (run !== state.run || language !== state.language);
  if (isOutdated) {
    state.version = 0;
    return;
  }
  if (state.version === 0) {
    await speak(language, signal);
    log.clear();
  }
  if (state.version === 0 || JSON.stringify(people) !== JSON.stringify(state.people)) showPeople(people);
  Object.assign(state, { run, version, clockLead: now - Date.now() });
  log.show(messages, state);
}

/** A browser allows few calls at once, so a tab that is out of sight makes none. */
async function follow() {
  following.abort();
  const { signal } = (following = new AbortController());
  while (!signal.aborted && !(document.hidden && state.version > 0)) {
    try {
      await takeChanges(signal);
      showTrouble(null);
    } catch (error) {
      if (signal.aborted) return;
      showTrouble(error);
      state.version = 0;
      await new Promise((resume) => setTimeout(resume, RETRY_AFTER));
    }
  }
}

/** The address says who a tab is, so that a reload keeps it. */
function becomeMember() {
  const wanted = Number(location.hash.slice(1));
  Object.assign(state, { member: [1, 2, 3].includes(wanted) ? wanted : 1, version: 0 });
  follow();
}

const beginLine = picker.attach(state, (line) => act({ type: line }));

document.querySelector("main").onclick = ({ target }) => {
  if (target.matches("button.command")) beginLine(`${target.value} `);
  else if (target.matches(".row button[aria-disabled=false]")) {
    act({ press: { button: target.value, message: Number(target.dataset.message) || null } });
  }
};
byId("slash").onclick = () => beginLine("/");
byId("add-guests").onclick = () => send(`/members/${state.member}/guests`);
byId("skip-day").onclick = () => send("/next-day");
byId("member").onchange = ({ target }) => (location.hash = target.value);
byId("name").onchange = byId("language").onchange = () => {
  send(`/members/${state.member}`, { name: byId("name").value, language: byId("language").value }, "PUT");
};
window.onhashchange = becomeMember;
document.onvisibilitychange = follow;
setInterval(() => document.querySelectorAll(".countdown").forEach((it) => tick(it, state)), 250);
becomeMember();
