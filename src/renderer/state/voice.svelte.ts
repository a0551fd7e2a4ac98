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
// A screen reader may have a paragraph to get through.
const RETRY = { most: 40, afterMs: 500 }
// A system with no voices never says so, and a slow one takes seconds to list them.
const PATIENCE_MS = 8000

/** Undefined until the system has listed them. */
let voices = $state.raw<SpeechSynthesisVoice[]>()
let letterNames: LetterNames = {}
let asked = false
let waiting: Line[] = []
/** What is being said. Whatever the game says next takes its place. */
let speech = { retries: 0 }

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
  speech.retries = 0
}

export function hush(): void {
  waiting = []
  speech = { retries: RETRY.most }
  if (asked) speechSynthesis.cancel()
}

function utteranceOf({ text, language, spelled }: Line): SpeechSynthesisUtterance | undefined {
  const voice = voiceFor(language)
  if (!voice || !/[\p{L}\p{N}]/u.test(text)) return undefined
  const names = (spelled && letterNames[baseLanguage(voice.lang)]) || {}
  const spoken = Object.hasOwn(names, text) ? names[text] : text.replaceAll(BLANK, '…')
  const { pace, volume } = app.settings
  const manner = { voice, lang: voice.lang, rate: RATES[pace], volume }
  return Object.assign(new SpeechSynthesisUtterance(spoken), manner)
}

/** One line at a time. When another program cuts one short, Chromium says no more until it is told to cancel. */
function speak(lines: Line[], own: typeof speech): void {
  const [line, ...rest] = lines
  if (!line || own !== speech) return
  const utterance = utteranceOf(line)
  if (!utterance) return speak(rest, own)
  utterance.addEventListener('end', () => speak(rest, own))
  utterance.addEventListener('error', () => {
    if (own !== speech) return
    speechSynthesis.cancel()
    setTimeout(() => speak(line.insistent && own.retries-- > 0 ? lines : rest, own), RETRY.afterMs)
  })
  speechSynthesis.speak(utterance)
}

/** Says the lines in place of whatever is being said. One that has no voice is left out. */
export function say(...lines: Line[]): void {
  hush()
  if (isMuted()) return
  askForVoices()
  if (voices?.length) speak(lines, speech)
  else waiting = lines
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
