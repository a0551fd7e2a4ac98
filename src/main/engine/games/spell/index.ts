import * as v from 'valibot'
import { message } from '#catalogue/message'
import type { SpellSetup } from '#contract/games/spell'
import { firstStarterId } from '#contract/starter-lists'
import { ok } from '#contract/result'
import type { Game, RoundSummary } from '../../core/game'
import { deal, puzzleSchema, words, type Puzzle } from './deal'
import { example } from './example'
import { attempt, play, start, type State } from './rules'
import * as sitting from './sitting'
import { view } from './view'

export function practiceSetup(list: string): SpellSetup {
  return { mode: 'spell', list }
}

function summary({ puzzle, status, hints, slips, cue }: State): RoundSummary {
  return {
    // Practice earns mastered words, and no points.
    score: 0,
    helped: hints > 0 || cue === 'shown',
    spread: { chart: puzzle.step, unit: 'guesses', count: slips.length + 1 },
    trail: '⬜'.repeat(slips.length) + (status === 'won' ? '🟩' : ''),
  }
}

/** A round is one word to practise, or a whole test. */
export const spell: Game<'spell', Puzzle | sitting.Paper, State | sitting.Sitting> = {
  puzzleSchema: v.union([puzzleSchema, sitting.paperSchema]),
  async deal(setup, context) {
    if (!setup.test) return deal(setup, context)
    const test = await context.drawTest(setup.list)
    return test.ok ? ok(sitting.paperOf(test.value)) : test
  },
  start: (puzzle) => ('questions' in puzzle ? sitting.start(puzzle) : start(puzzle)),
  play: (state, move) => ('paper' in state ? sitting.play(state, move) : play(state, move)),
  view: (state) => ('paper' in state ? sitting.view(state) : view(state)),
  summary: (state) => ('paper' in state ? sitting.summary(state) : summary(state)),
  publicFields: () => ['list', 'missed', 'test'],
  chartName: (chart) =>
    chart === 'test'
      ? message('spelling-test.title')
      : message(`scaffold.${chart === 'unscramble' || chart === 'gaps' ? chart : 'whole'}`),
  options: ({ spellList, wordsLanguage, variety, beginner }) => ({
    setup: practiceSetup(spellList || firstStarterId(wordsLanguage, variety, beginner)),
    unavailable: [],
  }),

  example,
  words,
  listOption: { name: 'spellList', prefix: '' },
  attempt: (state) => ('paper' in state ? sitting.attempt(state) : attempt(state)),
  picture: (state) => ('paper' in state ? undefined : state.puzzle.picture),
}
