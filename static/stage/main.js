// Gives every stage on the page its reel, at first and whenever the page changes.

import { isSoundOn, toggleSound } from "./sound.js";
import { Stage } from "./stage.js";

const stages = new WeakMap();
const marks = document.documentElement;

const hosts = (selector = "") => [...document.querySelectorAll(`[data-reel]${selector}`)];
const withholding = () => stages.get(hosts("[data-withholds]")[0]);

function update() {
  const version = Number(document.getElementById("page").dataset.version);
  for (const host of hosts()) {
    const isNew = !stages.has(host);
    if (isNew) {
      stages.set(host, new Stage(host, version, mark));
    }
    const stage = stages.get(host);
    stage.update(JSON.parse(host.dataset.reel), version, Number(host.dataset.action));
    if (isNew && "replays" in host.dataset) {
      stage.replay();
    }
  }
  mark();
}

// On the root, since the rest of the page is replaced at every change.
function mark() {
  const stage = withholding();
  marks.toggleAttribute("data-staged", Boolean(stage?.isShowing));
  marks.toggleAttribute("data-suspense", Boolean(stage?.isInSuspense));
  document.querySelector("[data-sound]")?.setAttribute("aria-pressed", isSoundOn());
  document.dispatchEvent(new Event("stage:change"));
}

document.addEventListener("htmx:afterSwap", update);

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-sound]")) {
    toggleSound();
    mark();
  } else if (target.closest("[data-play-again]")) {
    stages.get(hosts("[data-replays]")[0]).replay();
  }
});

// These keys would press a button that cannot be seen yet.
document.addEventListener(
  "keydown",
  (event) => {
    if ([" ", "Enter"].includes(event.key) && event.target === document.body && withholding()?.isInSuspense) {
      event.preventDefault();
      event.stopPropagation();
      withholding().skip();
    }
  },
  true,
);

update();
