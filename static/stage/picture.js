// Sets one shot on the stage. All its movement is in the style sheets, which go by these marks.

import { copyOf, definitions, dress, make, scatter, setProperties } from "./art.js";
import { badges, tallyPart } from "./tally.js";

const SPLINTERS = 12;
const PETALS = 36;

// `before` is the shot whose wounds and scores this one's are counted down from.
export function setScene(reel, shot, before) {
  const scene = copyOf(".scene");
  const find = (selector) => scene.querySelector(selector);
  scene.classList.add(`shot-${shot.kind}`);
  scene.prepend(definitions(reel.mounts));
  find(".heading").textContent = [reel.title, shot.title].filter(Boolean).join(" · ");
  find(".cry").textContent = shot.cry;
  find(".story span").textContent = shot.story;
  if (shot.kind === "array") {
    drawUp(find, reel, shot);
  } else {
    faceOff(find, reel, shot, before);
  }
  if (shot.winner !== null) {
    dress(find(".confetti"), reel.mounts[shot.winner], shot.winner).append(...petals());
  }
  return scene;
}

function faceOff(find, reel, shot, before) {
  shot.parts.forEach((part, side) => {
    const mount = reel.mounts[side];
    const lane = find(`.lane.side-${side}`);
    const shock = splintered(copyOf(".shock"));
    lane.append(copyOf(".knight"));
    for (const layer of [lane, shock]) {
      dress(layer, mount, side).classList.add(`stroke-${part.stroke}`, `seat-${part.seat}`);
    }
    lane.classList.add(`takes-${shot.parts[1 - side]?.stroke}`);
    lane.classList.toggle("wins", shot.winner === side);
    find(".camera").append(shock);
    find(".picture").append(dress(badges(part), mount, side));
    find(".tally").append(dress(tallyPart(mount, part, before.parts[side]), mount, side));
  });
}

function drawUp(find, reel, { parts }) {
  const lanes = parts.map(({ flank }, index) => {
    const lane = find(`.lane.side-${flank}`).cloneNode();
    lane.append(copyOf(".knight"));
    const rank = index - parts.findIndex((part) => part.flank === flank);
    return setProperties(dress(lane, reel.mounts[index], index, flank), { rank });
  });
  find(".confetti").before(...lanes);
}

function splintered(shock) {
  const pattern = shock.querySelector(".splinters path");
  const splinters = Array.from({ length: SPLINTERS }, (_, index) => {
    const angle = (2 * Math.PI * index) / SPLINTERS;
    const reach = 130 + 150 * scatter(index, 2);
    const splinter = pattern.cloneNode();
    splinter.setAttribute("class", ["one", "two", "wood"][index % 3]);
    return setProperties(splinter, {
      x: `${Math.cos(angle) * reach * 1.2 - 70}px`,
      y: `${Math.sin(angle) * reach * 0.6 - 30}px`,
      spin: `${720 * scatter(index, 3) - 360}deg`,
    });
  });
  pattern.replaceWith(...splinters);
  return shock;
}

function petals() {
  return Array.from({ length: PETALS }, (_, index) =>
    setProperties(make("i", ""), { across: scatter(index, 2), late: scatter(index, 3), spin: scatter(index, 7) }),
  );
}
