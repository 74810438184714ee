// The stage's drawings, fetched once, and fresh copies of their pieces.

const pieces = document.createElement("template");

export const address = (name) => new URL(name, import.meta.url).href;

export async function fetchArt() {
  const answers = await Promise.all(["scene.html", "knight.svg"].map((name) => fetch(address(name))));
  pieces.innerHTML = (await Promise.all(answers.map((answer) => answer.text()))).join("");
}

export const copyOf = (selector) => pieces.content.querySelector(selector).cloneNode(true);

export function make(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

export function setProperties(element, properties) {
  for (const [name, value] of Object.entries(properties)) {
    element.style.setProperty(`--${name}`, value);
  }
  return element;
}

// Anything that belongs to one knight takes that knight's side, colours and arms.
export function dress(element, mount, index, side = index) {
  element.classList.add(`side-${side}`, mount.coat);
  element.querySelectorAll("[href='#arms']").forEach((use) => use.setAttribute("href", `#arms-${index}`));
  return setProperties(element, { one: mount.livery[0], two: mount.livery[1] });
}

export function definitions(mounts) {
  const holder = make("div", "definitions");
  const arms = mounts.map((mount, index) => `<g id="arms-${index}">${mount.cloth}</g>`);
  holder.innerHTML = `<svg aria-hidden="true"><defs>${arms.join("")}</defs></svg>`;
  holder.firstChild.append(copyOf("defs"));
  return holder;
}

// Spread evenly from 0 to 1, and the same on every screen.
export const scatter = (index, salt) => ((index + 1) * Math.sqrt(salt)) % 1;
