import { message } from '#catalogue/message'
import type { Scaffold } from '#contract/progress'
import { ok, refuse, type Result } from '#contract/result'
import type { ListProgress } from '#contract/round'
import { spellingsOf } from '#contract/spellings'
import type { DealtWord, ListRequest } from '../../engine/core/dealing'
import { pick } from '../../engine/core/random'
import { isOver } from '../../engine/core/round'
import { wordsFor } from '../../engine/games'
import { withBlanks } from '../../engine/words/blanks'
import {
  afterDealing,
  isStuckOn,
  missedWords,
  within,
  withWordsLeft,
  wordsLeft,
  wordToPractise,
  type DeckState,
} from '../../engine/words/progress/deck'
import { isMastered, nextStep, stepForNewWord } from '../../engine/words/progress/mastery'
import type { ActiveRound } from '../active-round'
import { findPlayer, NOBODY } from '../players/players'
import { settingsOf } from '../players/settings'
import type { World } from '../world'
import { unknownList } from './lists'
import { captionOf, contentsOf, findList, withClue, type PlayableList } from './playable'
import { deckId, deckStateOf } from './tries'

/** A pasted list is named after its first few words. */
const NAMED_AFTER = 10

export async function dueWords(world: World, { tries, waiting }: DeckState): Promise<string[]> {
  const { dueTime } = await import('../../engine/words/progress/schedule')
  const now = world.now().getTime()
  const due = [...tries].flatMap(([word, own]) => (dueTime(own) <= now ? word : []))
  return [...new Set([...due, ...waiting])]
}

export function masteredCount({ tries }: DeckState): number {
  return [...tries.values()].filter(isMastered).length
}

/** Whether a word may be dealt. A list without pictures is played whole. */
function inPlay(list: PlayableList, { pictures }: ListRequest): (word: string) => boolean {
  const { pictured } = contentsOf(list)
  return (word) => !pictures || pictured.size === 0 || pictured.has(word)
}

async function chooseWord(
  world: World,
  state: DeckState,
  { missed, practice }: ListRequest,
): Promise<string | undefined> {
  if (missed) return missedWords(state)[0]
  if (!practice) return pick(wordsLeft(withWordsLeft(state)), world.random)
  return wordToPractise(state, await dueWords(world, state), world.now().getTime(), world.random)
}

function stepFor(world: World, playerId: string, { tries }: DeckState, word: string): Scaffold {
  const own = tries.get(word)
  if (own) return nextStep(own)
  const { firstStep, beginner } = settingsOf(world.profile, playerId)
  if (firstStep !== 'auto') return firstStep
  if (beginner) return 'unscramble'
  return stepForNewWord([...tries.values()].flatMap((each) => each.slice(0, 1)))
}

/** Deals a player's next word. With an id that is nobody's, the place in the list is shared. */
export async function drawFromList(
  world: World,
  playerId: string,
  request: ListRequest,
): Promise<Result<DealtWord>> {
  const { profile } = world
  const list = findList(world, request.list)
  if (!list) return unknownList()
  const whole = deckStateOf(world, playerId, list)
  const isInPlay = inPlay(list, request)
  const state = within(whole, isInPlay)
  const word = await chooseWord(world, state, request)
  const { byId, characters, keyOf } = contentsOf(list)
  const entry = word !== undefined && byId.get(word)
  if (!entry) return refuse('none-missed', message('list.none-missed'))

  const id = deckId(playerId, list.id)
  const { dealt } = request.missed ? state : withWordsLeft(state)
  // The words that are not in play keep their place in the pass.
  const others = whole.dealt.filter((other) => !isInPlay(other))
  const deck = afterDealing({ dealt: [...others, ...dealt], waiting: whole.waiting }, word)
  const waiting = findPlayer(profile, playerId) ? deck.waiting : []
  profile.decks.put({
    ...profile.decks.get(id),
    ...deck,
    id,
    waiting,
    at: world.now().toISOString(),
  })

  const slip = state.tries.get(word)?.findLast((each) => each.misspellings[0])?.misspellings[0]
  const [spelling] = spellingsOf(entry.word)
  const step = stepFor(world, playerId, state, word)
  const { clue } = await withClue(list, entry, request.practice)
  return ok({
    ...entry,
    ...(clue && { clue: withBlanks(clue, ...spellingsOf(entry.word)) }),
    word: spelling,
    ...(word !== spelling && { id: word }),
    language: list.language,
    source: `list/${list.id}`,
    caption: captionOf(list, list.words.slice(0, NAMED_AFTER).concat(entry)),
    practice: { step, slip, characters, key: keyOf(entry.word) },
  })
}

export function listProgress(
  world: World,
  { round, playerId, match }: ActiveRound,
): ListProgress | undefined {
  const words = wordsFor(round.record.setup)
  if (words?.from !== 'list' || (words.test && !isOver(round))) return undefined
  const list = findList(world, words.list)
  if (!list) return undefined
  const state = within(deckStateOf(world, match ? NOBODY : playerId, list), inPlay(list, words))
  const word = isOver(round) && round.game.attempt?.(round.state)?.word
  const missed = missedWords(state)
  const isStuck = missed.length > 0 && missed.every((each) => isStuckOn(state, each))
  return {
    position: (words.test ? state.words : state.dealt).length,
    size: state.words.length,
    missed: missed.length,
    ...(isStuck && { isStuck }),
    mastered: masteredCount(state),
    ...(word && { isWordMastered: isMastered(state.tries.get(word) ?? []) }),
  }
}
