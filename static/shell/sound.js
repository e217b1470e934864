/**
 * The site's synthesiser. A sound is a list of tones, and one switch mutes them all.
 *
 *     sound([{ hertz: 220, to: 110, seconds: 0.6, wave: "sawtooth", cutoff: 900 }]);
 */

import { wants } from "./alerts/wishes.js";

/**
 * @typedef {object} Tone
 * @property {number} hertz Its pitch; for noise, the middle of its band.
 * @property {number} seconds How long it takes to die away.
 * @property {number} [to] The pitch that it slides to meanwhile.
 * @property {number} [after] Seconds from the start of the sound.
 * @property {"sine" | "triangle" | "square" | "sawtooth" | "noise"} [wave] By default a sine.
 * @property {number} [loudness] From 0 to 1, which is the turn's chime and the default.
 * @property {number} [attack] Seconds to swell. By default it is struck.
 * @property {number} [cutoff] Muffles what lies above this pitch.
 */

const FULL = 0.16;
const SILENT = 0.0001;
const STRUCK = 0.012;
const UNMUFFLED = 12_000;

/** @type {AudioContext | undefined} */
let audio;

function wake() {
  if (!("AudioContext" in window)) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** Browsers let a page make sound only if it got ready to during a tap or a key press. */
export function prepareSound() {
  for (const gesture of ["click", "keydown"]) {
    document.addEventListener(gesture, () => wants("sound") && wake(), true);
  }
}

/**
 * @param {BaseAudioContext} context
 * @param {Tone} tone
 * @returns {{source: AudioScheduledSourceNode, output: AudioNode, pitch: AudioParam}}
 */
function voice(context, { wave = "sine", hertz, seconds }) {
  if (wave !== "noise") {
    const source = new OscillatorNode(context, { type: wave, frequency: hertz });
    return { source, output: source, pitch: source.frequency };
  }
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ sampleRate, length: Math.ceil(seconds * sampleRate) });
  const hiss = Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1);
  buffer.copyToChannel(hiss, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  const band = new BiquadFilterNode(context, { type: "bandpass", frequency: hertz });
  return { source, output: source.connect(band), pitch: band.frequency };
}

/**
 * @param {BaseAudioContext} context
 * @param {Tone[]} tones
 */
export function perform(context, tones) {
  for (const tone of tones) {
    const { hertz, to, seconds, after = 0, loudness = 1, attack = STRUCK } = tone;
    const start = context.currentTime + after;
    const { source, output, pitch } = voice(context, tone);
    if (to) pitch.setValueAtTime(hertz, start).exponentialRampToValueAtTime(to, start + seconds);
    const muffler = new BiquadFilterNode(context, { frequency: tone.cutoff ?? UNMUFFLED });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(FULL * loudness, start + attack)
      .exponentialRampToValueAtTime(SILENT, start + seconds);
    output.connect(muffler).connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(start + seconds);
  }
}

/** @param {Tone[]} tones */
export function sound(tones) {
  // Tones that are held back now would sound at the next tap, long after their moment.
  if (!wants("sound") || navigator.userActivation?.hasBeenActive === false) return;
  wake();
  if (audio) perform(audio, tones);
}
