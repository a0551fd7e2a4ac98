import type { Message } from '#catalogue/message'
import { ok, type Result } from '#contract/result'
import type { ExampleFrame } from '#contract/example'
import type { ModeName } from '#contract/setup'
import type { DealtWord } from '../../engine/core/dealing'
import { GAMES } from '../../engine/games'
import { deal, isOver, play, viewOf, type Round } from '../../engine/core/round'
import { loadPack, WORD_LANGUAGES } from '../../languages/packs'
import { solverOf } from '../library/solver'
import type { World } from '../world'
import { NOBODY } from '../players/players'
import { localeOf } from '../players/settings'
import { untimed } from '../active-round'
import { dealContextFor } from './dealer'
import { roundView } from './view'

/** An animal of five letters that a small child knows, in the language of the screens. */
async function exampleWord(world: World): Promise<DealtWord> {
  const spoken = new Intl.Locale(localeOf(world)).language
  const language = WORD_LANGUAGES.includes(spoken) ? spoken : 'en'
  const found = (await loadPack(language)).words.find(
    ({ word, category, rarity, variety }) =>
      category === 'animals' && rarity === 1 && !variety && /^\p{L}{5}$/u.test(word),
  )
  if (!found) throw new Error(`The words in ${language} have no easy animal of five letters.`)
  return { word: found.word, language, source: `category/${found.category}` }
}

/** Plays a mode's example from end to end. It is nobody's round, and nothing of it is saved. */
export async function exampleRound(world: World, mode: ModeName): Promise<Result<ExampleFrame[]>> {
  const word = await exampleWord(world)
  const example = GAMES[mode].example?.(word)
  if (!example) return ok([])
  const { setup, opening, nextMove } = example
  const context = { ...dealContextFor(world, NOBODY), drawWord: async () => ok(word) }
  const stepOf = (round: Round, caption: Message): ExampleFrame => {
    const active = untimed('example', NOBODY, round)
    return { round: { ...roundView(world, active), byFriend: false }, caption }
  }

  const steps: ExampleFrame[] = []
  let [round, caption] = [await deal(setup, context, solverOf(world)), opening]
  while (round.ok) {
    steps.push(stepOf(round.value, caption))
    if (isOver(round.value)) return ok(steps)
    const next = nextMove(viewOf(round.value))
    caption = next.caption
    round = await play(round.value, next.move, solverOf(world))
  }
  return round
}
