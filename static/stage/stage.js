// One stage. It plays what is new in each reel that it is given, and then rests on the present.

import { address, fetchArt, make } from "./art.js";
import { setScene } from "./picture.js";
import { RunningOrder, cuesOf, isOfAPass, secondsOf } from "./running.js";
import { sound } from "./sound.js";

const SHEETS = ["../css/dice.css", "frame.css", "scenery.css", "knight.css", "pass.css", "hail.css", "tally.css"];
const LINGER_MS = 3000;
const MOST_LATE_MS = 300;

const art = fetchArt();

export class Stage {
  // `version` is the tournament's when the page was opened: nothing older is played.
  constructor(host, version, onChange) {
    Object.assign(this, { host, version, onChange, order: new RunningOrder(), action: 0, lingersUntil: 0 });
    this.root = host.attachShadow({ mode: "open" });
    // Outside the scene, which is replaced at every shot and would take a tap or the focus with it.
    this.skipper = Object.assign(make("button", "skip-on", "Skip"), { hidden: true, onclick: () => this.skip() });
    const links = SHEETS.map((name) => Object.assign(make("link", ""), { rel: "stylesheet", href: address(name) }));
    const loads = links.map((link) => new Promise((done) => (link.onload = link.onerror = done)));
    this.root.append(...links, this.skipper);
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
      this.cut();
    }
    this.order.take(reel, reel?.version > this.version);
    Object.assign(this, { reel, version, action });
    if (this.clock) {
      const pace = Math.max(this.order.pace, this.clock.playbackRate);
      this.root.getAnimations().forEach((animation) => (animation.playbackRate = pace));
    }
    this.goOn();
  }

  replay() {
    this.order.cues = cuesOf(this.reel);
    this.cut();
    this.goOn();
  }

  skip() {
    this.order.cues = [];
    this.cut();
    this.goOn();
  }

  goOn(lateMs = 0) {
    if (this.isReady && !this.clock && this.order.cues.length) {
      this.play(performance.now() - lateMs);
    } else if (this.isReady && !this.clock) {
      this.rest();
    }
    this.scene?.classList.toggle("is-present", !this.order.cues.length && this.cue.reel.name === this.reel?.name);
    this.scene?.classList.toggle("is-playing", Boolean(this.clock));
    this.skipper.hidden = !(this.clock && "skips" in this.host.dataset);
    this.onChange();
  }

  // Shots go by the clock, so that a slow television drops frames and keeps up with the phones.
  play(startTime) {
    const playbackRate = this.order.pace;
    const cue = this.order.cues.shift();
    // Wounds are counted down from what is up now.
    this.show(this.cue?.reel.name === cue.reel.name ? { ...cue, before: this.cue.shot } : cue);
    const ms = 1000 * secondsOf(this.cue);
    // An animation of nothing, so that it hurries along with the others.
    this.clock = this.scene.animate(null, ms);
    this.clock.onfinish = ({ target }) => {
      const lateMs = performance.now() - target.startTime - ms / target.playbackRate;
      this.clock = null;
      this.lingersUntil = performance.now() + LINGER_MS;
      setTimeout(() => this.goOn(), LINGER_MS + 50);
      this.goOn(Math.min(Math.max(lateMs, 0), MOST_LATE_MS));
    };
    this.root.getAnimations().forEach((animation) => Object.assign(animation, { playbackRate, startTime }));
    sound(this.cue.shot, playbackRate);
  }

  rest() {
    const present = this.reel && cuesOf(this.reel).at(-1);
    const isUp = present && this.cue?.reel.name === this.reel.name && this.cue.shot.key === present.shot.key;
    const looks = ({ reel, shot }) => JSON.stringify([reel.mounts, shot]);
    if (!this.reel?.is_held && !(isUp && performance.now() < this.lingersUntil)) {
      this.cut();
    } else if (!isUp) {
      this.pose(present);
    } else if (looks(present) !== looks(this.cue)) {
      // Such as the damage from a fall, which is rolled after it.
      this.pose({ ...present, before: this.cue.shot }, ".wounds, .harm");
    }
  }

  // Shows how a shot ends, apart from what is `stillToMove`.
  pose(cue, stillToMove) {
    this.show(cue);
    this.scene.classList.add("is-posed");
    for (const animation of this.root.getAnimations()) {
      const { effect } = animation;
      if (effect.getComputedTiming().endTime < Infinity && !(stillToMove && effect.target.closest(stillToMove))) {
        animation.finish();
      }
    }
  }

  show(cue) {
    this.cut();
    this.cue = cue;
    this.scene = setScene(cue.reel, cue.shot, cue.before);
    this.root.append(this.scene);
  }

  cut() {
    this.clock?.cancel();
    this.scene?.remove();
    this.clock = this.scene = this.cue = null;
  }
}
