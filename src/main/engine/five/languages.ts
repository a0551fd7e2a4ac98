import { message } from '#catalogue/message'
import { ok, refuse, type Result } from '#contract/result'
import type { DealContext } from '../core/dealing'
import { keysOf } from '../words/alphabet/spelling'
import type { Barred } from '../words/barred'

export function languageToDeal(language = 'en', context: DealContext): Result<string> {
  return context.hasDictionary(language)
    ? ok(language)
    : refuse('no-dictionary', message('five.no-words'))
}

/**
 * A word that is harmless in its own language may be barred in that of the screens, which the
 * worker does not know. So its work is done again, without such words, until it proposes none.
 */
export async function withoutBarred<Work>(
  barred: Barred,
  language: string,
  work: (avoid: string[]) => Promise<Work>,
  proposals: (done: Work) => (string | undefined)[],
): Promise<Work> {
  const avoid: string[] = []
  for (;;) {
    const done = await work(avoid)
    const unfit = proposals(done)
      .map((word = '') => keysOf(word, language))
      .filter((word) => !avoid.includes(word) && barred.mayBe([...word]))
    if (unfit.length === 0) return done
    avoid.push(...unfit)
  }
}
