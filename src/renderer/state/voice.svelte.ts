import { BLANK } from '#contract/progress'
import type { LetterNames } from '#contract/voice'
import { app, bridge, change } from './app.svelte'
import { required } from './required'
import { baseLanguage, RATES, usableVoices, voicesFor } from './voices'

/** Something to say. Without a language, it is in that of the screens. */
export interface Line {
  text: string
  language?: string
  /** A lone letter is then said by its name, and not as the word that it may also be. */
  spelled?: boolean
  /** It is said again if another program cuts it short, as a screen reader does. */
  insistent?: boolean
}

const USUAL_VOLUME = 0.6
// A system with no voices never says so, and a slow one takes seconds to list them.
const PATIENCE_MS = 8000

/** Undefined until the system has listed them. */
let voices = $state.raw<SpeechSynthesisVoice[]>()
let letterNames: LetterNames = {}
let asked = false
let waiting: Line[] = []
/** The insistent lines that are being said. Whatever the game says next takes their place. */
let insisting: Line[] = []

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
  void required(bridge.letterNames()).then((names) => {
    letterNames = names
    speechSynthesis.addEventListener('voiceschanged', take)
    take()
  })
  setTimeout(() => (voices ??= []), PATIENCE_MS)
}

export function voicesOf(language: string): SpeechSynthesisVoice[] {
  askForVoices()
  return voicesFor(voices ?? [], language, [app.overview.locale, ...navigator.languages])
}

/** The player's choice, if this computer has it. */
export function voiceFor(language = app.overview.locale): SpeechSynthesisVoice | undefined {
  const speakers = voicesOf(language)
  const chosen = app.settings.voices[baseLanguage(language)]
  return speakers.find(({ name }) => name === chosen) ?? speakers[0]
}

/** Undefined while the system is being asked. What shows the answer is redrawn when it comes. */
export function hasVoice(language?: string): boolean | undefined {
  askForVoices()
  return voices && voiceFor(language) !== undefined
}

export function isMuted(): boolean {
  return app.settings.muted || app.settings.volume === 0
}

/** Lets a screen reader have the last word, as when it echoes the player's typing. */
export function stopInsisting(): void {
  insisting = []
}

export function hush(): void {
  waiting = []
  stopInsisting()
  if (asked) speechSynthesis.cancel()
}

/** Says the lines in place of whatever is being said. One that has no voice is left out. */
export function say(...lines: Line[]): void {
  hush()
  if (isMuted()) return
  askForVoices()
  if (!voices?.length) waiting = lines
  const own = (insisting = lines.filter(({ insistent }) => insistent))
  for (const line of lines) {
    const { text, language, spelled } = line
    const voice = voiceFor(language)
    if (!voice || !/[\p{L}\p{N}]/u.test(text)) continue
    const names = (spelled && letterNames[baseLanguage(voice.lang)]) || {}
    const name = Object.hasOwn(names, text) ? names[text] : text
    const { pace, volume } = app.settings
    const utterance = new SpeechSynthesisUtterance(name?.replaceAll(BLANK, '…'))
    utterance.onerror = ({ error }) => {
      const isCutShort = error === 'interrupted' || error === 'canceled'
      if (isCutShort && insisting === own && line.insistent) say(...own.slice(own.indexOf(line)))
    }
    const manner = { voice, lang: voice.lang, rate: RATES[pace], volume }
    speechSynthesis.speak(Object.assign(utterance, manner))
  }
}

function unmute(): void {
  if (isMuted()) change({ muted: false, volume: app.settings.volume || USUAL_VOLUME })
}

/** Whoever asks to hear something wants the sound on. */
export function sayOnRequest(...lines: Line[]): void {
  unmute()
  say(...lines)
}

/** Says the lines only to a player who has the voice switched on. */
export function narrate(...lines: Line[]): void {
  if (app.settings.voice) say(...lines)
}

/** A word on its own. Some voices would spell out or announce capitals. */
export function wordLine(text: string, language?: string): Line {
  return { text: text.toLocaleLowerCase(language), language }
}

/** A letter by its name. A guess of more letters is said as a word. */
export function letterLine(letter: string, language?: string): Line {
  return { ...wordLine(letter, language), spelled: true }
}

/** As in a spelling test: the word, its sentence, and the word again. */
export function dictation(word: string, sentence: string | undefined, language: string): Line[] {
  const alone = wordLine(word, language)
  const lines = sentence
    ? [alone, { text: sentence.replaceAll(BLANK, word), language }, alone]
    : [alone]
  return lines.map((line) => ({ ...line, insistent: true }))
}
