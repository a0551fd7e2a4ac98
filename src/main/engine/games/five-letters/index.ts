import { message } from '#catalogue/message'
import type { FiveStep } from '#contract/games/five-letters'
import { ok } from '#contract/result'
import type { Game } from '../../core/game'
import { withoutBarred } from '../../five/languages'
import { format } from './code'
import { deal, puzzleSchema, type Puzzle } from './deal'
import { example } from './example'
import { habits } from './habits'
import { feats } from './feats'
import type { jobs } from './jobs'
import { contestLevels, inLanguage, leaderboards, levelName, levelOf, setupAt } from './levels'
import { ratingKey } from './rating'
import { puzzles } from './puzzles'
import { checkTry, computerMove, play, positionAt, start, view, type State } from './rules'
import { scoreOf, summary, teamPoints } from './score'

function wordsShownIn({ best, fitting }: FiveStep): string[] {
  return [best, ...fitting.map(({ word }) => word)]
}

export const fiveLetters: Game<'five-letters', Puzzle, State, typeof jobs> = {
  puzzleSchema,
  deal,
  start,
  play,
  view,
  publicFields: () => ['language', 'hard', 'easy', 'daily', 'clock'],
  summary,
  chartName: levelName,
  options: ({ fiveLevel, wordsLanguage }) => ({
    setup: inLanguage(setupAt(fiveLevel), wordsLanguage),
    unavailable: ['variety'],
  }),

  stages: { starting: { fiveLevel: 'easy' }, reading: { fiveLevel: 'easy' } },
  feats,
  warmUp: ({ language }, { jobs }) => jobs.prepare(language),
  async checkMove(state, move, services) {
    const checked = move.type === 'guess' ? await checkTry(state, move.text, services) : null
    return checked?.ok === false ? checked : ok(null)
  },
  computerMove,
  // The computer's strategy is for the whole list of secrets, and is not bound by Hard.
  perfectPlay: async (state, { jobs }) =>
    levelOf(state) === 'classic' ? jobs.perfectPlay(state.language) : [],
  rival: () => 'computer',
  example,
  coach: {
    review: (state, { jobs, barred }) =>
      withoutBarred(
        barred(state.language),
        state.language,
        (avoid) => jobs.review(positionAt(state), state.word, avoid),
        ({ steps }) => steps.flatMap(wordsShownIn),
      ),
    async retry(state, step, typed, services) {
      const [position, { language, word }] = [positionAt(state, step), state]
      const read = await checkTry(position, typed, services)
      if (!read.ok) return read
      const grade = (avoid: string[]): Promise<FiveStep> =>
        services.jobs.grade(position, read.value, word, avoid)
      return ok(await withoutBarred(services.barred(language), language, grade, wordsShownIn))
    },
  },
  habits,
  puzzles,
  inLanguage,
  ratingKey,
  leaderboards,
  friend: {
    choseSecret: ({ word }) => word !== undefined,
    withSecret: (setup, { text }) => ({ ...setup, word: text }),
  },
  daily: {
    setup: { mode: 'five-letters', daily: true },
    title: (date) => message('five-letters.daily', { date }),
    languageOf: ({ language = 'en' }) => language,
  },
  clock: { ...contestLevels, usual: 'easy' },
  match: {
    ...contestLevels,
    fairSetup: (setup) => ok(inLanguage(setupAt(levelOf(setup)), setup.language)),
    evenScore: scoreOf,
  },
  teams: { ...contestLevels, points: teamPoints },
  challenge: ({ language, word, hard }) => ({
    mode: 'five-letters',
    language,
    word,
    ...(hard && { hard }),
  }),
  code: { formats: [format] },
}
