// One sitting of a test: every word of a list once, in one round, with no marks until the end.
import * as v from 'valibot'
import { message } from '#catalogue/message'
import type { Status } from '#contract/board'
import type { SpellView } from '#contract/games/spell'
import type { LoggedMove } from '#contract/moves'
import { ok, refuse, type Result } from '#contract/result'
import { count, id, text } from '#contract/schemas'
import type { DealtTest } from '../../core/dealing'
import type { RoundSummary } from '../../core/game'
import { checkWord } from '../../words/alphabet/check-word'
import { directionOf } from '../../words/alphabet/scripts'
import { withBlanks } from '../../words/blanks'
import { answerKeySchema, isRight } from '../../words/marking'
import type { Attempt } from '../../words/progress/mastery'
import { sourceName } from '../../words/source'
import { extraKeysFor, keysFor } from './keys'

export const paperSchema = v.object({
  sitting: id,
  go: count,
  language: id,
  source: v.string(),
  caption: v.optional(v.string()),
  extraKeys: v.string(),
  questions: v.array(
    v.object({
      id: v.string(),
      word: text(1000),
      clue: v.optional(v.string()),
      key: answerKeySchema,
    }),
  ),
  /** Those of its earlier goes. */
  answers: v.array(text(1000)),
})
export type Paper = v.InferOutput<typeof paperSchema>

export interface Sitting {
  paper: Paper
  /** Empty for a word that was left out. */
  answers: string[]
}

export function paperOf(test: DealtTest): Paper {
  const words = test.questions.map(({ word }) => word).join('')
  return { ...test, extraKeys: extraKeysFor(words, '', test.language) }
}

export function start(paper: Paper): Sitting {
  return { paper, answers: paper.answers }
}

/** Giving up leaves one word out. */
export function play(sitting: Sitting, move: LoggedMove<'spell'>): Result<Sitting> {
  if (move.type === 'hint' || move.type === 'show') {
    return refuse('no-hint', message('spelling-test.no-help'))
  }
  const typed = move.type === 'guess' ? checkWord(move.text) : ok('')
  return typed.ok ? ok({ ...sitting, answers: [...sitting.answers, typed.value] }) : typed
}

function marksOf({
  paper,
  answers,
}: Sitting): NonNullable<NonNullable<SpellView['test']>['marks']> {
  return paper.questions.slice(0, answers.length).map(({ word, key }, place) => {
    const typed = answers[place] ?? ''
    return { word, typed, right: isRight(typed, key, paper.language) }
  })
}

/** The statistics know only wins and losses, and there half right is a win. */
function statusOf(sitting: Sitting): Status {
  const size = sitting.paper.questions.length
  if (sitting.answers.length < size) return 'playing'
  return marksOf(sitting).filter(({ right }) => right).length >= size / 2 ? 'won' : 'lost'
}

/** What the list of recent rounds calls it. */
function openingWords({ questions }: Paper): string {
  const words = questions.slice(0, 3).map(({ word }) => word)
  return words.join(', ') + (questions.length > words.length ? '…' : '')
}

export function view(sitting: Sitting): SpellView {
  const { paper, answers } = sitting
  const { questions, language } = paper
  const asked = questions[answers.length]
  return {
    mode: 'spell',
    status: statusOf(sitting),
    subtitle: sourceName(paper),
    guesses: answers.length,
    lives: null,
    maxLives: null,
    step: 'whole',
    language,
    direction: directionOf(questions[0]?.word ?? ''),
    keys: keysFor(language, paper.extraKeys),
    clean: false,
    cue: 'heard',
    hintOnOffer: false,
    test: {
      answered: answers.length,
      size: questions.length,
      ...(!asked && { marks: marksOf(sitting) }),
    },
    ...(asked ? { say: asked.word } : { secret: openingWords(paper) }),
    ...(asked?.clue && { clue: withBlanks(asked.clue, ...asked.key.spellings) }),
  }
}

export function summary(sitting: Sitting): RoundSummary {
  const marks = marksOf(sitting)
  return {
    score: 0,
    helped: false,
    spread: { chart: 'test', unit: 'misses', count: marks.filter(({ right }) => !right).length },
    trail: marks.map(({ right }) => (right ? '🟩' : '⬜')).join(''),
  }
}

/** The answer just given. */
export function attempt({ paper, answers }: Sitting): Attempt | null {
  const place = answers.length - 1
  const [question, typed = ''] = [paper.questions[place], answers[place]]
  if (!question || place < paper.answers.length) return null
  const right = isRight(typed, question.key, paper.language)
  return {
    word: question.id,
    right,
    helped: false,
    step: 'whole',
    cue: 'heard',
    typed,
    misspellings: right || typed === '' ? [] : [typed],
    test: { sitting: paper.sitting, go: paper.go, place, size: paper.questions.length },
  }
}
