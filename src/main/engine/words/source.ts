import { message, verbatim, type Message } from '#catalogue/message'
import { formerStarterName } from '#contract/starter-lists'
import { CATEGORY_IDS } from '#contract/words'
import type { DealtWord } from '../core/dealing'

const NAMES = new Map<string, Message>([
  ...(['friend', 'challenge', 'evil'] as const).map((id) => [id, message(`source.${id}`)] as const),
  ...CATEGORY_IDS.map((id) => [`category/${id}`, message(`category.${id}`)] as const),
])

/** What to call the place that a word came from. */
export function sourceName({ source, caption }: Pick<DealtWord, 'source' | 'caption'>): Message {
  if (caption !== undefined) return verbatim(caption)
  if (source.startsWith('list/')) return formerStarterName(source) ?? message('lists.title')
  return NAMES.get(source) ?? message('game.hangman')
}
