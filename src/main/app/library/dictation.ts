import { spellingsOf } from '#contract/spellings'
import type { ListWord } from '#contract/word-lists'
import { lowerCase } from '../../engine/words/alphabet/letters'
import { mistakableFor } from '../../languages/sentences'
import { withClue } from './playable'

/** For a word in the editor, which is in no list yet. */
export async function dictationOf(entry: ListWord, language: string): Promise<ListWord> {
  const { clue } = await withClue({ id: '', language, words: [] }, entry, true)
  return { word: spellingsOf(entry.word.trim())[0], clue }
}

/** Of words that have no clue, those that a listener could take for others. */
export async function homophonesIn(
  entries: string[],
  language: string,
): Promise<{ word: string; others: string[] }[]> {
  const words = [...new Set(entries)].map(spellingsOf)
  const small = words.map(([word]) => lowerCase(word, language))
  const found = await Promise.all(
    words.map(async (spellings, at) => {
      const [word] = spellings
      // March and march would be lent the same sentence.
      const twins = words.flatMap(([other], place) => (small[place] === small[at] ? other : []))
      const others = [...twins, ...(await mistakableFor(word, language))]
      return { word, others: others.filter((other) => !spellings.includes(other)) }
    }),
  )
  return found.filter(({ others }) => others.length > 0)
}
