import { letterIndex, lettersOutside, type LetterSet } from './letters'
import type { SpellingModel } from './spelling-model'

/** Contexts with less than this share of a place's chance are dropped. */
const NEGLIGIBLE = 1e-3

interface SpellingOdds {
  /** The chance that a word made up by the model fits the pattern. */
  fit: number
  /** For each letter, the chance that such a word has it in a blank. */
  hits: number[]
}

/** The contexts that the model can be in before one place, and the chance of reaching each. */
interface Layer {
  contexts: number[]
  reach: number[]
}

/** Sums over all spellings that fit, real or not, with the forward-backward algorithm. */
export function spellingOdds(
  model: SpellingModel,
  pattern: readonly (string | null)[],
  asked: LetterSet,
): SpellingOdds {
  const open = lettersOutside(model.letters, asked)
  const choices = pattern.map((known) =>
    known === null ? open : [letterIndex(model.letters, known)],
  )
  const layers: Layer[] = [{ contexts: [model.start], reach: [1] }]
  choices.forEach((letters, place) => layers.push(advance(model, layers[place] as Layer, letters)))

  let later = layers.pop() as Layer
  let finish = later.contexts.map(
    (context) => model.chances[model.row(context) + model.wordEnd] ?? 0,
  )
  const misses = new Array<number>(model.letters.keys.length).fill(1)
  for (let place = pattern.length - 1; place >= 0; place--) {
    const layer = layers[place] as Layer
    const letters = choices[place] ?? []
    const earlier = retreat(model, layer, letters, later, finish)
    const total = earlier.byLetter.reduce((sum, chance) => sum + chance)
    if (pattern[place] === null && total > 0) {
      for (const letter of letters) {
        misses[letter] = (misses[letter] ?? 1) * (1 - (earlier.byLetter[letter] ?? 0) / total)
      }
    }
    later = layer
    finish = earlier.finish
  }
  return { fit: finish[0] ?? 0, hits: misses.map((miss) => 1 - miss) }
}

function advance(model: SpellingModel, layer: Layer, letters: readonly number[]): Layer {
  const { chances, next, scratch } = model
  const reached: number[] = []
  let total = 0
  layer.contexts.forEach((context, index) => {
    const row = model.row(context)
    const reach = layer.reach[index] ?? 0
    for (const letter of letters) {
      const target = next[row + letter] ?? 0
      const chance = reach * (chances[row + letter] ?? 0)
      const before = scratch[target] ?? 0
      if (before === 0) reached.push(target)
      scratch[target] = before + chance
      total += chance
    }
  })
  const contexts = reached.filter((context) => (scratch[context] ?? 0) > total * NEGLIGIBLE)
  const reach = contexts.map((context) => scratch[context] ?? 0)
  for (const context of reached) scratch[context] = 0
  return { contexts, reach }
}

/** From the chance of finishing the word after a place, finds the same before it. */
function retreat(
  model: SpellingModel,
  layer: Layer,
  letters: readonly number[],
  later: Layer,
  laterFinish: readonly number[],
): { finish: number[]; byLetter: Float64Array } {
  const { chances, next, scratch } = model
  later.contexts.forEach((context, index) => (scratch[context] = laterFinish[index] ?? 0))
  const byLetter = new Float64Array(model.letters.keys.length)
  const finish = layer.contexts.map((context, index) => {
    const row = model.row(context)
    const reach = layer.reach[index] ?? 0
    let sum = 0
    for (const letter of letters) {
      const chance = (chances[row + letter] ?? 0) * (scratch[next[row + letter] ?? 0] ?? 0)
      byLetter[letter] = (byLetter[letter] ?? 0) + reach * chance
      sum += chance
    }
    return sum
  })
  for (const context of later.contexts) scratch[context] = 0
  return { finish, byLetter }
}
