import { lowerCase } from '../engine/words/alphabet/letters'
import { rowsOf } from './rows'

// Each line is a word and a sentence with a blank for it. No word is in both files.
const FILES = import.meta.glob<string>(['./*/homophones.tsv', './*/spelling/sentences.tsv'], {
  query: '?raw',
  import: 'default',
})

type Sentences = Map<string, string>

const loaded = new Map<string, Promise<Sentences>>()

async function read(file: string): Promise<Sentences> {
  return new Map(rowsOf(await FILES[file]?.()).map(([word = '', text = '']) => [word, text]))
}

function load(file: string): Promise<Sentences> {
  const sentences = loaded.get(file) ?? read(file)
  loaded.set(file, sentences)
  return sentences
}

/** What a word of someone's list may be filed under: they may begin every line with a capital. */
function spellingsOf(word: string, language: string): string[] {
  const plain = word.replaceAll('’', "'")
  return [plain, lowerCase(plain, language)]
}

/** The sentence that tells a common homophone from the words that sound like it. */
export async function homophoneSentence(
  word: string,
  language: string,
): Promise<string | undefined> {
  const sentences = await load(`./${language}/homophones.tsv`)
  return spellingsOf(word, language)
    .map((spelling) => sentences.get(spelling))
    .find(Boolean)
}

/** A word of the starter lists has one sentence, however many of them hold it. */
export async function starterSentence(word: string, language: string): Promise<string | undefined> {
  const sentences = await load(`./${language}/spelling/sentences.tsv`)
  return sentences.get(word) ?? homophoneSentence(word, language)
}

/** The words that a dictated word could be taken for, unless it has a sentence to tell them apart. */
export async function mistakableFor(word: string, language: string): Promise<string[]> {
  if (language !== 'en' || (await homophoneSentence(word, language))) return []
  const { default: soundAlikes } = await import('virtual:sound-alikes')
  return soundAlikes.get(lowerCase(word, language)) ?? []
}

/** The sentences do not say which words go together, but one common homophone written for another is its partner. */
export async function areHomophones(
  one: string,
  other: string,
  language: string,
): Promise<boolean> {
  const sentences = await Promise.all([one, other].map((word) => homophoneSentence(word, language)))
  if (sentences.every(Boolean)) return sentences[0] !== sentences[1]
  return (await mistakableFor(other, language)).includes(lowerCase(one, language))
}
