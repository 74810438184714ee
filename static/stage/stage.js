// One stage. It plays what is new in each reel that it is given, and then rests on the present.

import { address, fetchArt, make } from "./art.js";
import { setScene } from "./picture.js";
import { RunningOrder, cuesOf, isOfAPass, secondsOf } from "./running.js";
import { sound } from "./sound.js";

const SHEETS = ["../css/dice.css", "frame.css", "scenery.css", "knight.css", "pass.css", "hail.css", "tally.css"];
const LINGER_MS = 3000;

const art = fetchArt();

export class Stage {
  // `version` is the tournament's when the page was opened: nothing older is played.
  constructor(host, version, onChange) {
    Object.assign(this, { host, version, onChange, order: new RunningOrder(), action: 0 });
    this.root = host.attachShadow({ mode: "open" });
    this.root.addEventListener("click", ({ target }) => target.matches(".skip-on") && this.skip());
    const links = SHEETS.map((name) => Object.assign(make("link", ""), { rel: "stylesheet", href: address(name) }));
    const loads = links.map((link) => new Promise((done) => (link.onload = link.onerror = done)));
    this.root.append(...links);
    // A stage that fails to load must not keep the page from its reader.
    Promise.all([art, ...loads]).then(
      () => {
        this.isReady = true;
        this.goOn();
      },
      () => {
        this.isBroken = true;
        onChange();
      },
    );
  }

  get isShowing() {
    return Boolean(this.scene);
  }

  get isInSuspense() {
    return !this.isBroken && [...(this.clock ? [this.cue] : []), ...this.order.cues].some(isOfAPass);
  }

  // `action` is the journal's latest, which goes down at an undo.
  update(reel, version, action) {
    if (action < this.action) {
      this.order = new RunningOrder();
      this.stop();
      this.clear();
    }
    this.order.take(reel, reel?.version > this.version);
    Object.assign(this, { reel, version, action, isUnhurried: false });
    if (this.clock) {
      this.keepPace();
    }
    this.goOn();
  }

  replay() {
    this.order.cues = cuesOf(this.reel);
    this.isUnhurried = true;
    this.stop();
    this.goOn();
  }

  skip() {
    this.order.cues = [];
    this.stop();
    this.clear();
    this.goOn();
  }

  goOn() {
    if (this.isReady && !this.clock) {
      this.order.cues.length ? this.play() : this.rest();
    }
    this.scene?.classList.toggle("is-present", !this.order.cues.length && this.cue.reel.name === this.reel?.name);
    this.scene?.classList.toggle("is-playing", Boolean(this.clock));
    this.onChange();
  }

  play() {
    const pace = this.pace;
    this.show(this.order.cues.shift());
    // An animation of nothing, so that it hurries along with the others.
    this.clock = this.scene.animate(null, 1000 * secondsOf(this.cue));
    this.clock.onfinish = () => {
      this.clock = null;
      this.lingering = setTimeout(() => this.stopLingering(), LINGER_MS);
      this.goOn();
    };
    this.keepPace(pace);
    sound(this.cue.shot, pace);
  }

  get pace() {
    return this.isUnhurried ? 1 : this.order.pace;
  }

  keepPace(pace = this.pace) {
    const rate = Math.max(pace, this.clock.playbackRate);
    this.root.getAnimations().forEach((animation) => (animation.playbackRate = rate));
  }

  rest() {
    const present = this.reel && cuesOf(this.reel).at(-1);
    const isUp = present && this.cue?.reel.name === this.reel.name && this.cue.shot.key === present.shot.key;
    const looks = ({ reel, shot }) => JSON.stringify([reel.mounts, shot]);
    if (!this.reel?.is_held && !(isUp && this.lingering)) {
      this.clear();
    } else if (!isUp) {
      this.pose(present);
    } else if (looks(present) !== looks(this.cue)) {
      // Such as the damage from a fall, which is rolled after it.
      this.pose({ ...present, before: this.cue.shot }, ".wounds, .harm");
    }
  }

  // Shows how a shot ends, apart from what is `stillToMove`.
  pose(cue, stillToMove) {
    const lingering = this.lingering;
    this.lingering = null;
    this.show(cue);
    this.lingering = lingering;
    this.scene.classList.add("is-posed");
    for (const animation of this.root.getAnimations()) {
      const { effect } = animation;
      if (effect.getComputedTiming().endTime < Infinity && !(stillToMove && effect.target.closest(stillToMove))) {
        animation.finish();
      }
    }
  }

  show(cue) {
    this.clear();
    this.cue = cue;
    this.scene = setScene(cue.reel, cue.shot, cue.before);
    this.root.append(this.scene);
  }

  stopLingering() {
    this.lingering = null;
    this.goOn();
  }

  stop() {
    this.clock?.cancel();
    this.clock = null;
  }

  clear() {
    clearTimeout(this.lingering);
    this.scene?.remove();
    this.scene = this.cue = this.lingering = null;
  }
}
