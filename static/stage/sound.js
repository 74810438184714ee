// Hoofbeats, the crash and a fanfare, made from noise and plain tones. Silent until asked for.

const CALL = [[392, 1], [392, 0.5], [392, 0.5], [523, 2], [392, 1], [659, 3]];
const FANFARE = [[392, 0.67], [523, 0.67], [659, 0.67], [784, 2], [659, 1], [784, 1], [1047, 4]];
const BEAT_SECONDS = 0.2;
const STRIDE_SECONDS = 0.4;
const CONTACT_SECONDS = 0.5;
const LANDING_SECONDS = 0.75;

let audio = null;
let hiss = null;

export const isSoundOn = () => audio !== null;

export function toggleSound() {
  if (audio) {
    audio.close();
    audio = null;
    return;
  }
  audio = new AudioContext();
  hiss = audio.createBuffer(1, 2 * audio.sampleRate, audio.sampleRate);
  hiss.copyToChannel(Float32Array.from({ length: hiss.length }, () => 2 * Math.random() - 1), 0);
  trumpet(CALL.slice(0, 4), 0);
}

export function sound(shot, pace) {
  if (!audio) {
    return;
  }
  const any = (field, ...values) => shot.parts.some((part) => values.includes(part[field]));
  if (shot.kind === "herald") {
    gallop(0, 1 / pace);
    trumpet(CALL, 1 / pace);
  } else if (shot.kind === "charge") {
    gallop(0, 1.4 / pace);
  } else if (shot.kind === "blow") {
    const at = CONTACT_SECONDS / pace;
    gallop(0, at);
    if (any("seat", "reels")) {
      crash(at);
    } else if (any("stroke", "glance", "low")) {
      clang(at);
    } else {
      noise(at - 0.1, 0.4, 900, 0.25, 0.15);
    }
  } else if (shot.kind === "outcome") {
    gallop(0.5 / pace, 0.9 / pace);
    if (any("seat", "falls")) {
      tone("sine", 70, LANDING_SECONDS / pace, 0.35, 0.7);
      clang(LANDING_SECONDS / pace);
      noise(LANDING_SECONDS / pace, 1.8, 700, 0.3, 0.5);
    }
  } else if (shot.winner !== null) {
    noise(0, 2, 700, 0.2, 0.5);
    trumpet(FANFARE, 0.2);
  }
}

function gallop(from, seconds) {
  for (let stride = from; stride < from + seconds; stride += STRIDE_SECONDS) {
    [0, 0.08, 0.17].forEach((late, hoof) => {
      noise(stride + late, 0.06, 350 + 90 * hoof, 0.45);
      tone("sine", 85 + 12 * hoof, stride + late, 0.09, 0.3);
    });
  }
}

function crash(at) {
  tone("sine", 60, at, 0.4, 0.6);
  noise(at, 0.35, 1600, 0.7);
  [0.05, 0.11, 0.2, 0.31].forEach((late, index) => noise(at + late, 0.05, 2400 + 500 * index, 0.3));
  clang(at);
}

function clang(at) {
  [620, 987, 1533, 2411].forEach((pitch) => tone("triangle", pitch, at, 0.45, 0.06));
}

function trumpet(notes, from) {
  let at = from;
  for (const [pitch, beats] of notes) {
    const seconds = beats * BEAT_SECONDS;
    const horn = new OscillatorNode(audio, { type: "sawtooth", frequency: pitch });
    voice(horn, { type: "lowpass", frequency: 4 * pitch }, at, seconds + 0.06, 0.16, 0.03, 0.8 * seconds);
    at += seconds;
  }
}

function tone(type, frequency, at, seconds, loudness) {
  voice(new OscillatorNode(audio, { type, frequency }), { type: "allpass" }, at, seconds, loudness, 0.004);
}

function noise(at, seconds, frequency, loudness, swell = 0.004) {
  voice(new AudioBufferSourceNode(audio, { buffer: hiss }), { type: "bandpass", frequency }, at, seconds, loudness, swell);
}

// Swells, is held, and dies away.
function voice(source, filter, at, seconds, loudness, swell, held = swell) {
  const start = audio.currentTime + at;
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(loudness, start + swell);
  volume.gain.setValueAtTime(loudness, start + held);
  volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  source.connect(new BiquadFilterNode(audio, filter)).connect(volume).connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
}
