import { message } from '#catalogue/message'
import type { SpellSetup } from '#contract/games/spell'
import { firstStarterId } from '#contract/starter-lists'
import type { Game } from '../../core/game'
import { deal, puzzleSchema, words, type Puzzle } from './deal'
import { example } from './example'
import { attempt, play, start, type State } from './rules'
import { view } from './view'

export function practiceSetup(list: string): SpellSetup {
  return { mode: 'spell', list }
}

export const spell: Game<'spell', Puzzle, State> = {
  puzzleSchema,
  deal,
  start,
  play,
  view,
  publicFields: () => ['list', 'missed'],
  summary: ({ puzzle, status, hints, slips }) => ({
    // Practice earns mastered words, and no points.
    score: 0,
    helped: hints > 0,
    spread: { chart: puzzle.step, unit: 'guesses', count: slips.length + 1 },
    trail: '⬜'.repeat(slips.length) + (status === 'won' ? '🟩' : ''),
  }),
  chartName: (chart) =>
    message(`spell.step.${chart === 'unscramble' || chart === 'gaps' ? chart : 'whole'}`),
  options: ({ spellList, wordsLanguage, variety, beginner }) => ({
    setup: practiceSetup(spellList || firstStarterId(wordsLanguage, variety, beginner)),
    unavailable: [],
  }),

  example,
  words,
  attempt,
  picture: ({ puzzle }) => puzzle.picture,
}
