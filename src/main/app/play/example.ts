import type { Message } from '#catalogue/message'
import type { ExampleFrame } from '#contract/example'
import { ok, type Result } from '#contract/result'
import type { ModeName } from '#contract/setup'
import type { DealtWord } from '../../engine/core/dealing'
import { deal, isOver, play, viewOf, type Round } from '../../engine/core/round'
import { GAMES } from '../../engine/games'
import { loadPack, WORD_LANGUAGES } from '../../languages/packs'
import { untimed } from '../active-round'
import { servicesFor } from '../library/services'
import { NOBODY } from '../players/players'
import { localeOf } from '../players/settings'
import type { World } from '../world'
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
  const frameOf = (round: Round, caption: Message): ExampleFrame => {
    const active = untimed('example', NOBODY, round)
    return { round: { ...roundView(world, active), byFriend: false }, caption }
  }

  const frames: ExampleFrame[] = []
  let [round, caption] = [await deal(setup, context, servicesFor(world, mode)), opening]
  while (round.ok) {
    frames.push(frameOf(round.value, caption))
    if (isOver(round.value)) return ok(frames)
    const next = nextMove(viewOf(round.value))
    caption = next.caption
    round = await play(round.value, next.move, servicesFor(world, mode))
  }
  return round
}
