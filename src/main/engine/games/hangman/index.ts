import { message } from '#catalogue/message'
import { LIST_PREFIX, type HangmanFigures } from '#contract/games/hangman'
import { DIFFICULTIES } from '#contract/words'
import type { Game } from '../../core/game'
import { THIRDS } from '../../words/difficulty'
import { learning, type Readings } from './beginner/reading'
import { perfectPlay, retry, review } from './coach/review'
import { challenge, complete, formats } from './code'
import { computerMove } from './computer-move'
import { DAILY_SETUP, deal, LIVES, words } from './deal'
import { example } from './example'
import { habits } from './habits'
import type { jobs } from './jobs'
import { hangmanLeaderboards } from './leaderboards'
import {
  contestLevels,
  fairSetup,
  inLanguage,
  matchLevels,
  options,
  ratingKey,
  stages,
} from './options'
import { puzzleSchema, type Puzzle } from './puzzle'
import { puzzles } from './puzzles'
import { isHinted, missesOf, play, start, type State } from './rules'
import { evenScore, ratedAs, scoreOf, SCORING, teamPoints } from './score'
import { wordStickers } from './stickers'
import { picture, view } from './view'

const ALWAYS_PUBLIC = [
  'strict',
  'evil',
  'daily',
  'clock',
  'difficulty',
  'list',
  'missed',
  'pictures',
  'beginner',
] as const

const CHART_NAMES: Record<string, 'source.evil' | 'beginner.words'> = {
  evil: 'source.evil',
  spoken: 'beginner.words',
}

const figures: HangmanFigures = {
  lives: LIVES,
  ...SCORING,
  difficulties: DIFFICULTIES.map((id) => ({
    id,
    name: message(`difficulty.${id}`),
    multiplier: THIRDS[id],
  })),
}

export const hangman: Game<'hangman', Puzzle, State, typeof jobs, Readings> = {
  puzzleSchema,
  deal,
  start,
  play,
  view,
  picture,
  // With a friend's word, the category is only a caption, and may name no category at all.
  publicFields: ({ word }) =>
    word === undefined ? [...ALWAYS_PUBLIC, 'category', 'language'] : [...ALWAYS_PUBLIC],
  summary: (state) => ({
    score: scoreOf(state),
    helped: isHinted(state),
    spread: {
      chart: state.puzzle.spoken ? 'spoken' : state.puzzle.evil ? 'evil' : 'fair',
      unit: 'misses',
      count: state.status === 'won' ? missesOf(state) : state.puzzle.lives,
    },
    trail: state.turns.map((turn) => (turn.found > 0 ? '🟩' : '⬜')).join(''),
    rated: ratedAs(state),
  }),
  chartName: (chart) => message(CHART_NAMES[chart] ?? 'game.hangman'),
  options,

  stages,
  learning,
  wordStickers,
  figures: () => ({ hangman: figures }),
  warmUp: ({ puzzle }, services) => services.jobs.prepareLexicon(puzzle.language),
  computerMove,
  perfectPlay,
  rival: () => 'coach',
  coach: { review, retry },
  ratingKey,
  words,
  listOption: { name: 'words', prefix: LIST_PREFIX },
  // Finding a word letter by letter is about as hard as filling its gaps.
  attempt: ({ puzzle, status, hintsAt }) =>
    status === 'playing'
      ? null
      : {
          word: puzzle.wordId ?? puzzle.word,
          right: status === 'won',
          helped: hintsAt.length > 0,
          step: 'gaps',
          cue: 'letters',
          misspellings: [],
        },
  inLanguage,
  habits,
  puzzles,
  leaderboards: hangmanLeaderboards,
  friend: {
    choseSecret: ({ word }) => word !== undefined,
    withSecret: (setup, { text, clue }) => ({ ...setup, word: text, clue }),
  },
  daily: {
    setup: DAILY_SETUP,
    title: (date) => message('hangman.daily', { date }),
    languageOf: ({ language = 'en' }) => language,
  },
  clock: contestLevels,
  match: { ...matchLevels, fairSetup, evenScore },
  teams: { ...matchLevels, points: teamPoints },
  example,
  challenge,
  code: { formats, complete },
}
