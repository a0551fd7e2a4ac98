import * as v from 'valibot'
import { id, text } from '#contract/schemas'
import type { DealtWord } from '../core/dealing'
import { languageToPlay } from './alphabet/languages'

/** What a puzzle keeps of the word that it was dealt. */
export const puzzleWordSchema = v.object({
  word: text(1000),
  /** Within its list, if that is not the word itself. */
  wordId: v.optional(v.string()),
  clue: v.optional(v.string()),
  /** The name of a bundled picture. */
  picture: v.optional(id),
  language: id,
  source: v.string(),
  caption: v.optional(v.string()),
})

export function puzzleWord(dealt: DealtWord): v.InferOutput<typeof puzzleWordSchema> {
  const { word, id, clue, picture, language, source, caption } = dealt
  return {
    word,
    language: languageToPlay(word, language),
    source,
    ...(id !== undefined && { wordId: id }),
    ...(clue && { clue }),
    ...(picture && { picture }),
    ...(caption !== undefined && { caption }),
  }
}
