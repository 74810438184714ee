// The figures of a shot: names, wounds, luck, scores and dice.

import { copyOf, make, setProperties } from "./art.js";

const MOST_PIPS = 16;

const minus = (number) => String(number).replace("-", "−");

export function tallyPart(mount, part, before) {
  const tally = copyOf(".part");
  const find = (selector) => tally.querySelector(selector);
  find(".name b").textContent = mount.name;
  find(".name").classList.toggle("is-long", mount.name.length > 16);
  find(".epithet").textContent = mount.epithet;
  find(".record").textContent = mount.record;
  find(".favours").textContent = mount.favours;
  find(".wounds").classList.add(part.health.band, `was-${before.health.band}`);
  find(".pips").append(...pips(part.health, before.health));
  turn(find(".figures"), figures(before.health), figures(part.health));
  turn(find(".luck"), luck(before.health), luck(part.health));
  if (part.score !== null) {
    turn(find(".score"), minus(before.score ?? 0), minus(part.score));
  }
  if (part.strike) {
    const { total, words } = part.strike;
    find(".strike").append(dice(part.strike), make("p", "reading", make("b", "", total), " ", make("span", "", words)));
  }
  return tally;
}

export function badges(part) {
  const all = copyOf(".badges");
  all.querySelector(".choice").textContent = part.choice;
  all.querySelector(".harm").textContent = part.harm ? minus(-part.harm) : "";
  const others = part.others.map((cast) => make("p", "", dice(cast), make("b", "", cast.total), cast.words));
  all.querySelector(".others").append(...others);
  return all;
}

// Shows the old figure until the wound bar drops.
function turn(holder, was, now) {
  holder.append(...(was === now ? [now] : [make("span", "was", was), make("span", "now", now)]));
}

const figures = ({ hp, max_hp, words }) => (hp === null ? words : `${minus(hp)}/${max_hp}`);
const luck = (health) => (health.max_luck ? `Luck ${health.luck}` : "");

function pips(now, before) {
  const count = Math.min(now.max_hp, MOST_PIPS);
  const [left, had] = [now, before].map(({ hp, max_hp }) => Math.ceil((count * hp) / max_hp));
  return Array.from({ length: count }, (_, index) =>
    setProperties(make("i", index < left ? "kept" : index < had ? "lost" : ""), { turn: had - index }),
  );
}

function dice({ faces, sides }) {
  const die = (face) => (sides === 6 ? make("i", `die die-${face}`) : make("i", `numbered-die d${sides}`, face));
  const thrown = faces.map((face, index) => setProperties(die(face), { turn: index / faces.length }));
  return setProperties(make("span", "dice", ...thrown), { count: faces.length });
}
