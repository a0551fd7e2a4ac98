import type { WordListPreview } from '#contract/word-lists'
import { inEnglish } from '../../testing/results'
import { previewWordList } from '../preview'

type Content = string | Uint8Array

export function utf8(text: string): Uint8Array {
  return new TextEncoder().encode(text)
}

async function preview(content: Content, choices?: Record<string, string>, locale = 'en-US') {
  const bytes = typeof content === 'string' ? utf8(content) : content
  return inEnglish(
    await previewWordList({ name: 'Pasted words.txt', bytes, choices }, locale, locale),
  )
}

export async function read(
  content: Content,
  choices?: Record<string, string>,
  locale = 'en-US',
): Promise<WordListPreview> {
  const result = await preview(content, choices, locale)
  if (!result.ok) throw new Error(`Refused: ${result.error.message}`)
  return result.value
}

/** Each word as "word" or "word=clue". */
export async function wordsIn(
  content: Content,
  choices?: Record<string, string>,
): Promise<string[]> {
  const { words } = await read(content, choices)
  return words.map(({ word, clue }) => (clue ? `${word}=${clue}` : word))
}

export async function refusalOf(content: Content): Promise<{ code: string; message: string }> {
  const result = await preview(content)
  if (result.ok) throw new Error(`Read ${result.value.words.length} words`)
  return result.error
}

export function chosen({ choices }: WordListPreview, id: string): string | undefined {
  return choices.find((choice) => choice.id === id)?.chosen
}
