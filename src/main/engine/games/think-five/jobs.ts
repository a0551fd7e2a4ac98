import type { FiveRows } from '#contract/five'
import type { GameJobs, JobData, Services } from '../../core/services'
import { dictionaryOf } from '../../five/dictionary'
import { keyedRows } from '../../five/rows'
import { nextQuestion } from '../../five/solver'

export const jobs = {
  nextQuestion: async (data: JobData, rows: FiveRows, avoid: string[]) =>
    nextQuestion(dictionaryOf(await data.fiveLetters(rows.language)), keyedRows(rows), avoid),
} satisfies GameJobs

export type ThinkFiveServices = Services<typeof jobs>
