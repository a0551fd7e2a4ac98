import { app } from './app.svelte'
import { isMuted } from './voice.svelte'

/** Each tune is a list of semitones above middle C, and the seconds from one to the next. */
const TUNES = {
  higher: { notes: [4, 9], pace: 0.07 },
  lower: { notes: [9, 4], pace: 0.07 },
  hit: { notes: [12, 16], pace: 0.06 },
  miss: { notes: [-3, -6], pace: 0.08 },
  tap: { notes: [7], pace: 0 },
  refused: { notes: [-1, -1], pace: 0.09 },
  win: { notes: [0, 4, 7, 12, 16, 19], pace: 0.08 },
  loss: { notes: [4, 2, 0, -5], pace: 0.14 },
}
export type Tune = keyof typeof TUNES

const MIDDLE_C = 261.63
const RING_SECONDS = 0.28
const REST_AFTER_MS = 1500

let context: AudioContext | undefined
let resting: number | undefined

/** Opening the sound card takes a while, so a round does it before the first key. */
export function wakeSound(): AudioContext | undefined {
  if (isMuted()) return undefined
  context ??= new AudioContext()
  void context.resume()
  // A running context keeps the processor busy even in silence.
  clearTimeout(resting)
  resting = window.setTimeout(() => void context?.suspend(), REST_AFTER_MS)
  return context
}

export function playTune(tune: Tune): void {
  const audio = wakeSound()
  if (!audio) return
  TUNES[tune].notes.forEach((note, index) => {
    const start = audio.currentTime + index * TUNES[tune].pace
    const voice = new OscillatorNode(audio, {
      type: 'triangle',
      frequency: MIDDLE_C * 2 ** (note / 12),
    })
    const envelope = new GainNode(audio, { gain: 0 })
    envelope.gain.setValueAtTime(0, start)
    envelope.gain.linearRampToValueAtTime(0.25 * app.settings.volume ** 2, start + 0.012)
    envelope.gain.exponentialRampToValueAtTime(0.0001, start + RING_SECONDS)
    voice.connect(envelope).connect(audio.destination)
    voice.onended = () => envelope.disconnect()
    voice.start(start)
    voice.stop(start + RING_SECONDS)
  })
}
