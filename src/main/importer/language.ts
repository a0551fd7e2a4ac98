import { message, verbatim } from '#catalogue/message'
import { guessLanguage, isLanguage, suitsLetters } from '../engine/words/alphabet/languages'
import { beginsEveryLineWithCapital } from '../engine/words/alphabet/list-spellings'
import { KNOWN_LANGUAGES } from '../languages/dictionary/known-words'
import { languageScores, RECOGNISED } from './dictionaries'
import type { Option, Settle } from './doubts'
import { languageIn } from './table/headings'

/** Where dictionaries know the words about equally well, the screens' language wins, then English. */
const HEAD_START = { screens: 0.12, english: 0.08 }
const CLEAR_LEAD = 0.12
/** Fewer unknown words than this say nothing either way. */
const FEWEST_TO_DOUBT = 3

/** The language that the file states, or else the one whose dictionary knows the words. */
export function chooseLanguage(
  words: string[],
  { stated, titles }: { stated?: string; titles: string },
  screens: string,
  settle: Settle,
): string {
  const { guess, rivals } = stated
    ? { guess: stated }
    : recognise(words, screens.slice(0, 2), titles)
  const names = new Intl.DisplayNames(screens, { type: 'language' })
  const nameOf = (code: string): string => names.of(code) ?? code
  const asOption = (value: string): Option => ({ value, label: verbatim(nameOf(value)) })
  return settle({
    id: 'language',
    label: message('reader.words'),
    guess,
    options: [guess, ...(rivals ?? [])].map(asOption),
    other: (code) => (isLanguage(code) ? asOption(code) : undefined),
    unsure: rivals && {
      sentence: message('reader.unsure.language', { language: nameOf(guess) }),
      instead: rivals,
    },
  })
}

/** `rivals` is there if the guess is doubtful, even where no other language can be named. */
function recognise(
  words: string[],
  screens: string,
  titles: string,
): { guess: string; rivals?: string[] } {
  const byLetters = guessLanguage(words)
  const headStart = (language: string): number =>
    language === screens ? HEAD_START.screens : language === 'en' ? HEAD_START.english : 0
  const ranked = languageScores(words)
    .filter(({ language }) => language === byLetters || suitsLetters(language, words))
    .map(({ language, score }) => ({ language, score, lead: score + headStart(language) }))
    .sort((a, b) => b.lead - a.lead)
  const [best, ...others] = ranked
  const familiar = byLetters === 'en' && suitsLetters(screens, words) ? screens : byLetters
  if (!best) return { guess: familiar }

  const rivals = others
    .filter(({ score }) => score > best.score - CLEAR_LEAD && score > 0.3)
    .map(({ language }) => language)
  if (best.score < RECOGNISED) {
    // "Latin nouns" may hold the English, so a title counts only for words that nobody knows.
    const named = titles
      .split(/\P{L}+/u, 30)
      .map(languageIn)
      .find(Boolean)
    if (named && suitsLetters(named, words)) return { guess: named }
    const isLeaning = best.score > 0.4 && rivals.length === 0
    const isDoubted =
      words.length >= FEWEST_TO_DOUBT && KNOWN_LANGUAGES.includes(familiar) && others.length > 0
    const guess = isLeaning && KNOWN_LANGUAGES.includes(byLetters) ? best.language : familiar
    const instead = [best.language, familiar].filter((each) => each !== guess && best.score > 0.3)
    return { guess, rivals: isDoubted ? instead : undefined }
  }
  if (rivals.length === 0 || headStart(best.language) > 0) return { guess: best.language }
  // Every dictionary has London and Paris.
  if (beginsEveryLineWithCapital(words))
    return {
      guess: familiar,
      rivals: [best.language, ...rivals].filter((each) => each !== familiar).slice(0, 3),
    }
  return { guess: best.language, rivals: rivals.slice(0, 3) }
}
