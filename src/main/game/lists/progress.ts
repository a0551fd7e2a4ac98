import { message } from '#catalogue/message'
import type { Step } from '#contract/progress'
import { ok, refuse, type Result } from '#contract/result'
import type { ListProgress } from '#contract/round'
import type { DealtWord, ListRequest } from '../../engine/dealing'
import { wordsFor } from '../../engine/modes'
import { pick } from '../../engine/random'
import {
  afterDealing,
  missedWords,
  within,
  withWordsLeft,
  wordsLeft,
  wordToPractise,
  type DeckState,
} from '../../engine/words/progress/deck'
import { isMastered, nextStep, stepForNewWord } from '../../engine/words/progress/mastery'
import type { Game } from '../game'
import { findPlayer } from '../players/players'
import { settingsOf } from '../players/settings'
import type { ActiveRound } from '../rounds/active-round'
import { unknownList } from './lists'
import { captionOf, contentsOf, findList, type PlayableList } from './playable'
import { deckId, deckStateOf } from './tries'

export async function dueWords(game: Game, { tries, waiting }: DeckState): Promise<string[]> {
  const { dueTime } = await import('../../engine/words/progress/schedule')
  const now = game.now().getTime()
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
  game: Game,
  state: DeckState,
  { missed, practice }: ListRequest,
): Promise<string | undefined> {
  if (missed) return missedWords(state)[0]
  if (!practice) return pick(wordsLeft(withWordsLeft(state)), game.random)
  return wordToPractise(state, await dueWords(game, state), game.now().getTime(), game.random)
}

function stepFor(game: Game, playerId: string, { tries }: DeckState, word: string): Step {
  const own = tries.get(word)
  if (own) return nextStep(own)
  const { firstStep, beginner } = settingsOf(game.profile, playerId)
  if (firstStep !== 'auto') return firstStep
  if (beginner) return 'unscramble'
  return stepForNewWord([...tries.values()].flatMap((each) => each.slice(0, 1)))
}

/** Deals a player's next word. With an id that is nobody's, the place in the list is shared. */
export async function drawFromList(
  game: Game,
  playerId: string,
  request: ListRequest,
): Promise<Result<DealtWord>> {
  const { profile } = game
  const list = findList(game, request.list)
  if (!list) return unknownList()
  const whole = deckStateOf(game, playerId, list)
  const isInPlay = inPlay(list, request)
  const state = within(whole, isInPlay)
  const word = await chooseWord(game, state, request)
  const { byId, characters } = contentsOf(list)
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
    at: game.now().toISOString(),
  })

  const slip = state.tries.get(word)?.findLast((each) => each.misspellings[0])?.misspellings[0]
  return ok({
    ...entry,
    language: list.language,
    source: `list/${list.id}`,
    caption: captionOf(list),
    practice: { step: stepFor(game, playerId, state, word), slip, characters },
  })
}

export function listProgress(
  game: Game,
  { round, playerId, match }: ActiveRound,
): ListProgress | undefined {
  const words = wordsFor(round.record.setup)
  if (words?.from !== 'list') return undefined
  const list = findList(game, words.list)
  if (!list) return undefined
  const state = within(deckStateOf(game, match ? '' : playerId, list), inPlay(list, words))
  return {
    position: state.dealt.length,
    size: state.words.length,
    missed: missedWords(state).length,
    mastered: masteredCount(state),
  }
}
