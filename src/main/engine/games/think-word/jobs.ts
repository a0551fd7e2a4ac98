import type { GameJobs, Services } from '../../core/services'
import { prepareLexicon, withLexicon } from '../../words/solver/lexicon'
import { chooseLetter } from './guesser/choose'

export const jobs = {
  prepareLexicon,
  chooseLetter: withLexicon(chooseLetter),
} satisfies GameJobs

export type ThinkWordServices = Services<typeof jobs>
