import { app } from './app.svelte'
import { chooseVoice, usableVoices } from './voices'

/** Something to say. Without a language, it is in that of the screens. */
export interface Line {
  text: string
  language?: string
}

const PACE = 0.9
// A system with no voices never says so, and a slow one takes seconds to list them.
const PATIENCE_MS = 8000

/** Undefined until the system has listed them. */
let voices = $state.raw<SpeechSynthesisVoice[]>()
let asked = false
let waiting: Line[] = []

/** Listing the voices starts the system's speech service, so it waits until one is wanted. */
function askForVoices(): void {
  if (asked) return
  asked = true
  const take = (): void => {
    const found = usableVoices(speechSynthesis.getVoices())
    if (found.length === 0) return
    voices = found
    if (waiting.length > 0) say(...waiting)
  }
  speechSynthesis.addEventListener('voiceschanged', take)
  queueMicrotask(take)
  setTimeout(() => (voices ??= []), PATIENCE_MS)
}

function voiceFor(language = app.overview.locale): SpeechSynthesisVoice | undefined {
  return chooseVoice(voices ?? [], language, [app.overview.locale, ...navigator.languages])
}

/** Undefined while the system is being asked. What shows the answer is redrawn when it comes. */
export function hasVoice(language?: string): boolean | undefined {
  askForVoices()
  return voices && voiceFor(language) !== undefined
}

export function isMuted(): boolean {
  return app.settings.muted || app.settings.volume === 0
}

export function hush(): void {
  waiting = []
  if (asked) speechSynthesis.cancel()
}

/** Says the lines in place of whatever is being said. One that has no voice is left out. */
export function say(...lines: Line[]): void {
  hush()
  if (isMuted()) return
  askForVoices()
  if (!voices?.length) waiting = lines
  for (const { text, language } of lines) {
    const voice = voiceFor(language)
    if (!voice || !/[\p{L}\p{N}]/u.test(text)) continue
    const settings = { voice, lang: voice.lang, rate: PACE, volume: app.settings.volume }
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), settings))
  }
}

/** Says the lines only to a player who has the voice switched on. */
export function narrate(...lines: Line[]): void {
  if (app.settings.voice) say(...lines)
}

/** A letter or word on its own. Some voices would spell out or announce capitals. */
export function wordLine(text: string, language?: string): Line {
  return { text: text.toLocaleLowerCase(language), language }
}
