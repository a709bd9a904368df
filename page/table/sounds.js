/** The table's sounds, synthesised: filtered noise for card on felt, and soft bells for good news. */

/** @typedef {"move" | "turn" | "home" | "deal" | "undo" | "refuse" | "win"} SoundName */

const VOLUME = 0.35;
/** A pentatonic scale from C5, in hertz: any of its notes sound well together. */
const SCALE = [523.25, 587.33, 659.26, 783.99, 880, 1046.5, 1174.66, 1318.51, 1567.98];
/** Cards that go home within this many seconds of each other climb the scale. */
const RUN_GAP = 1.5;
/** Repeats closer than this would only add up to a louder sound. */
const SHORTEST_GAP = 0.035;

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioBuffer | undefined} */
let noise;
/** @type {Map<SoundName, number>} */
const lastPlayed = new Map();
let step = 0;

/** @type {Record<SoundName, (context: AudioContext, since: number) => void>} */
const SOUNDS = {
  move(context) {
    brush(context, { from: 1900, to: 900, length: 0.07, level: 0.55 });
    tone(context, { pitch: 170, length: 0.06, level: 0.25 });
  },
  turn(context) {
    brush(context, { from: 1500, to: 3600, length: 0.06, level: 0.25 });
    brush(context, { delay: 0.055, from: 2400, to: 1200, length: 0.05, level: 0.45 });
  },
  home(context, since) {
    step = since < RUN_GAP ? (step + 1) % SCALE.length : 0;
    brush(context, { from: 1900, to: 900, length: 0.05, level: 0.3 });
    bell(context, step, 0, 0.45);
  },
  deal(context) {
    for (let card = 0; card < 12; card++) {
      brush(context, { delay: card * 0.052, from: 2800, to: 1400, length: 0.05, level: 0.4 - card * 0.02 });
    }
  },
  undo(context) {
    brush(context, { from: 700, to: 2000, length: 0.13, level: 0.4 });
  },
  refuse(context) {
    tone(context, { pitch: 247, length: 0.1, level: 0.25 });
    tone(context, { delay: 0.09, pitch: 196, length: 0.16, level: 0.25 });
  },
  win(context) {
    for (const [beat, note] of [0, 2, 3, 5, 3, 5].entries()) bell(context, note, beat * 0.12, 0.6);
    for (const [strum, note] of [0, 3, 7, 8].entries()) bell(context, note, 0.78 + strum * 0.03, 1.8);
  },
};

/**
 * Plays a sound now, or not at all: the game never waits for audio, or fails without it.
 * @param {SoundName} name
 */
export function playSound(name) {
  // A browser keeps a page silent until it is touched, and would then play all that had queued up.
  if (!globalThis.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
  const since = audio.currentTime - (lastPlayed.get(name) ?? Number.NEGATIVE_INFINITY);
  if (since < SHORTEST_GAP) return;
  lastPlayed.set(name, audio.currentTime);
  SOUNDS[name](audio, since);
}

/** @typedef {{ delay?: number, length: number, level: number }} Envelope Times are in seconds. */

/**
 * Noise through a band that slides between two pitches. It differs a little each time, as real cards do.
 * @param {AudioContext} context
 * @param {Envelope & { from: number, to: number }} sound
 */
function brush(context, sound) {
  noise ??= whiteNoise(context);
  const start = context.currentTime + (sound.delay ?? 0);
  const variation = 0.85 + 0.3 * Math.random();
  const band = new BiquadFilterNode(context, { type: "bandpass", Q: 0.9 });
  band.frequency.setValueAtTime(sound.from * variation, start);
  band.frequency.exponentialRampToValueAtTime(sound.to * variation, start + sound.length);
  const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  strike(context, source, source.connect(band), sound);
}

/**
 * @param {AudioContext} context
 * @param {Envelope & { pitch: number }} sound
 */
function tone(context, sound) {
  const source = new OscillatorNode(context, { frequency: sound.pitch });
  strike(context, source, source, sound);
}

/**
 * A note of the scale, with the brief overtone of a marimba.
 * @param {AudioContext} context
 * @param {number} note
 * @param {number} delay
 * @param {number} length
 */
function bell(context, note, delay, length) {
  const pitch = /** @type {number} */ (SCALE[note]);
  tone(context, { delay, pitch, length, level: 0.16 });
  tone(context, { delay, pitch: pitch * 4, length: length / 5, level: 0.025 });
}

/**
 * Sounds a source with a quick rise and a natural fall, so that neither end clicks.
 * @param {AudioContext} context
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} output The source, or the last filter after it.
 * @param {Envelope} envelope
 */
function strike(context, source, output, { delay = 0, length, level }) {
  const start = context.currentTime + delay;
  const loudness = new GainNode(context, { gain: 0 });
  loudness.gain.setValueAtTime(0, start);
  loudness.gain.linearRampToValueAtTime(level * VOLUME, start + 0.006);
  loudness.gain.exponentialRampToValueAtTime(0.001, start + length);
  output.connect(loudness).connect(context.destination);
  source.start(start);
  source.stop(start + length);
}

/** @param {AudioContext} context */
function whiteNoise(context) {
  const buffer = context.createBuffer(1, 8192, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );
  return buffer;
}
