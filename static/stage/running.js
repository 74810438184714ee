// Which shots are still to be played, and how fast. It knows nothing of the page.

const SECONDS = { herald: 3, charge: 1.4, blow: 1.1, outcome: 1.9, halt: 1.6, victor: 2.6 };
const SHOWS_NO_RESULT = new Set(["herald", "victor"]);
const UNHURRIED_SECONDS = 5.5;
const FURTHEST_BEHIND_SECONDS = 18;
const FASTEST = 2.5;

export const secondsOf = ({ shot }) => SECONDS[shot.kind];
export const isOfAPass = ({ shot }) => !SHOWS_NO_RESULT.has(shot.kind);
export const cuesOf = (reel) => reel.shots.map((shot, index) => ({ reel, shot, before: reel.shots[index - 1] ?? shot }));

export class RunningOrder {
  constructor() {
    this.cues = [];
    // By reel, since two bouts can be ridden at once.
    this.known = new Map();
  }

  // Queues the shots that this page has not had before, if the reel `isNews`.
  take(reel, isNews) {
    const known = this.known.get(reel?.name) ?? [];
    for (const [name, keys] of this.known) {
      if (keys.at(-1).startsWith("victor")) {
        this.known.delete(name);
      }
    }
    this.cues = this.cues.filter((cue) => !cue.reel.is_replay || cue.reel.name === reel?.name);
    if (!reel) {
      return;
    }
    this.known.set(reel.name, reel.shots.map(({ key }) => key));
    const waiting = this.cues.filter((cue) => cue.reel.name === reel.name).map(({ shot }) => shot.key);
    const isDue = ({ shot }) => waiting.includes(shot.key) || (isNews && !known.includes(shot.key));
    this.cues = [...this.cues.filter((cue) => cue.reel.name !== reel.name), ...cuesOf(reel).filter(isDue)];
    while (this.backlog > FURTHEST_BEHIND_SECONDS) {
      this.cues.shift();
    }
  }

  // A replay is never behind, and nobody waits for the end of a last herald or victor.
  get backlog() {
    const counted = this.cues.filter((cue) => !cue.reel.is_replay && (isOfAPass(cue) || cue !== this.cues.at(-1)));
    return counted.reduce((sum, cue) => sum + secondsOf(cue), 0);
  }

  get pace() {
    return Math.min(Math.max(this.backlog / UNHURRIED_SECONDS, 1), FASTEST);
  }
}
