// The line that commands are typed in. It offers commands, then their options, then those options' choices.

import { element } from "./markup.js";

/** @typedef {{ name: string, about: string, takesPerson: boolean, choices: { value: string, about: string }[] }} Field */
/** @typedef {{ line: string, about: string, fields: Field[] }} Command */
/** @typedef {{ label: string, about: string, line: string, isComplete?: boolean }} Offer */

const input = document.getElementById("line");
const list = document.getElementById("offers");

/**
 * @param {string} line
 * @param {Command[]} commands
 * @param {import("./markup.js").Person[]} people
 * @returns {Offer[]}
 */
function offersFor(line, commands, people) {
  const has = (text, part) => text.toLowerCase().includes(part.trim().toLowerCase());
  const command = commands.find((it) => line.startsWith(`${it.line} `));
  if (!command) {
    return commands
      .filter((it) => line.startsWith("/") && has(it.line, line.slice(1)))
      .map((it) => ({ label: it.line, about: it.about, line: `${it.line} `, isComplete: !it.fields.length }));
  }
  const word = line.slice(line.lastIndexOf(" ") + 1);
  const before = line.slice(0, line.length - word.length);
  const field = command.fields.find((it) => word.startsWith(`${it.name}:`));
  if (!field) {
    return command.fields
      .filter((it) => it.name.startsWith(word) && !before.includes(` ${it.name}:`))
      .map((it) => ({ label: `${it.name}:`, about: it.about, line: `${before}${it.name}:` }));
  }
  const choices = field.takesPerson ? people.map((it) => ({ value: it.name, about: "" })) : field.choices;
  if (!choices.length) return [{ label: `${field.name}:`, about: field.about, line }];
  return choices
    .filter((it) => has(it.value, word.slice(field.name.length + 1)))
    .map((it) => ({ label: it.value, about: it.about, line: `${before}${field.name}:${it.value} ` }));
}

/**
 * @param {{ commands: Command[], people: import("./markup.js").Person[] }} known It may change.
 * @param {(line: string) => void} send
 * @returns {(line: string) => void} Begins a line.
 */
export function attach(known, send) {
  /** @type {Offer[]} */
  let offers = [];
  let active = -1;

  function offer(next, index = -1) {
    [offers, active] = [next, index];
    const option = (it, at) => {
      const properties = { id: `offer-${at}`, role: "option", ariaSelected: String(at === active), onclick: () => take(it) };
      return element("li", properties, element("code", {}, it.label), " ", element("span", {}, it.about));
    };
    list.replaceChildren(...offers.map(option));
    list.children[active]?.scrollIntoView({ block: "nearest" });
    input.ariaExpanded = String(offers.length > 0);
    input.setAttribute("aria-activedescendant", list.children[active]?.id ?? "");
  }

  function begin(line) {
    input.value = line;
    input.focus();
    offer(offersFor(line, known.commands, known.people));
  }

  /** @param {Offer} chosen */
  function take(chosen) {
    begin(chosen.line);
    if (chosen.isComplete) input.form.requestSubmit();
  }

  input.oninput = () => offer(offersFor(input.value, known.commands, known.people));
  input.onblur = () => offer([]);
  // The line keeps the focus while an offer is tapped.
  list.onmousedown = (event) => event.preventDefault();
  input.onkeydown = (event) => {
    if (event.key === "Escape") offer([]);
    else if (event.key === "ArrowDown" && offers.length) offer(offers, (active + 1) % offers.length);
    else if (event.key === "ArrowUp" && offers.length) offer(offers, (active > 0 ? active : offers.length) - 1);
    else if (event.key === "Enter" && active >= 0) take(offers[active]);
    else return;
    event.preventDefault();
  };
  input.form.onsubmit = (event) => {
    event.preventDefault();
    if (input.value.trim()) send(input.value.trim());
    input.value = "";
    offer([]);
  };
  return begin;
}
