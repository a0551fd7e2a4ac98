import * as v from 'valibot'
import { BACKUP_BYTES } from '#contract/backup'
import type { Call, Calls } from '#contract/bridge'
import {
  MOST_RESULTS_FILES,
  pupilChangesSchema,
  registerSchema,
  weekChangesSchema,
} from '#contract/class'
import { moveSchema } from '#contract/moves'
import { pageSchema } from '#contract/paper'
import { teamsSetupSchema } from '#contract/teams'
import { HABITS } from '#contract/training'
import { AVATARS, STAGES } from '#contract/beginner'
import { COLOURS } from '#contract/players'
import { periodSchema } from '#contract/progress'
import { count, id, text } from '#contract/schemas'
import { setupSchema } from '#contract/setup'
import { LIST_LIMITS } from '#contract/word-lists'
import { MODE_NAMES } from '../engine/games'
import { matchEntries } from '../storage/rows'
import { settingChangesSchema } from '../storage/settings'

const typed = text(1000)
const nothing = v.strictTuple([])

function bytes(most: number): v.GenericSchema<unknown, Uint8Array> {
  return v.pipe(v.instance(Uint8Array), v.maxLength(most))
}

const ids = v.pipe(v.array(id), v.maxLength(1000))
const report = v.strictTuple([id, v.optional(periodSchema), v.optional(id)])
const backup = v.strictTuple([bytes(BACKUP_BYTES), v.optional(v.record(id, v.nullable(id)))])

// Well above the list limits, so that the reader can say which row is at fault.
const listWords = v.pipe(
  v.array(
    v.object({
      word: text(10_000),
      clue: v.optional(text(10_000)),
      picture: v.optional(v.pipe(id, v.regex(/^[a-z\d-]*$/))),
      id: v.optional(text(10_000)),
    }),
  ),
  v.maxLength(2 * LIST_LIMITS.words),
)

const atStake = v.optional(v.literal('abandon'))

const listFile = v.object({
  name: typed,
  bytes: bytes(LIST_LIMITS.fileBytes),
  choices: v.optional(v.pipe(v.record(id, id), v.maxEntries(20))),
  marks: v.optional(
    v.object({
      header: v.nullish(count),
      leftOut: v.optional(v.pipe(v.array(count), v.maxLength(2 * LIST_LIMITS.words))),
    }),
  ),
  withGrid: v.optional(v.boolean()),
})

/** The shape and size of every call's arguments. */
export const PAYLOADS: { [Name in Call]: v.GenericSchema<unknown, Parameters<Calls[Name]>> } = {
  snapshot: nothing,
  overview: nothing,
  catalogue: nothing,
  changeSettings: v.strictTuple([settingChangesSchema]),
  dismissNotice: v.strictTuple([id]),
  readRange: v.strictTuple([typed, typed]),
  startRound: v.strictTuple([setupSchema, atStake]),
  startGame: v.strictTuple([v.picklist(MODE_NAMES), atStake]),
  example: v.strictTuple([v.picklist(MODE_NAMES)]),
  roundAtStake: nothing,
  returnToRound: nothing,
  play: v.strictTuple([moveSchema]),
  currentRound: nothing,
  pause: nothing,
  resume: nothing,
  tellWord: v.strictTuple([typed]),
  review: v.strictTuple([id]),
  retryMove: v.strictTuple([id, count, typed]),
  signScore: v.strictTuple([typed]),
  draftInitials: v.strictTuple([typed]),
  leaderboard: v.strictTuple([setupSchema]),
  clearBoard: v.strictTuple([setupSchema]),
  savePlayer: v.strictTuple([
    v.object({
      id: v.optional(id),
      name: typed,
      initials: typed,
      colour: v.picklist(COLOURS),
      avatar: v.nullish(v.picklist(AVATARS)),
      stage: v.optional(v.picklist(STAGES)),
    }),
  ]),
  deletePlayer: v.strictTuple([id]),
  statistics: v.strictTuple([id]),
  daily: v.strictTuple([v.optional(v.pipe(count, v.maxValue(12_000)))]),
  pastDaily: v.strictTuple([v.picklist(MODE_NAMES), v.pipe(v.string(), v.isoDate())]),
  startMatch: v.strictTuple([v.object(matchEntries)]),
  currentMatch: nothing,
  playTurn: v.strictTuple([
    v.optional(v.object({ text: text(100), clue: v.optional(text(LIST_LIMITS.clueLength)) })),
  ]),
  endMatch: nothing,
  training: nothing,
  startTraining: v.strictTuple([v.optional(v.picklist(HABITS))]),
  answerTraining: v.strictTuple([count, typed]),
  startTeams: v.strictTuple([teamsSetupSchema]),
  currentTeams: nothing,
  playTeams: v.strictTuple([moveSchema]),
  nextTeamsRound: nothing,
  endTeams: nothing,
  worksheets: v.strictTuple([id, count, count]),
  print: v.strictTuple([pageSchema]),
  savePdf: v.strictTuple([text(200), pageSchema]),
  challengeCode: v.strictTuple([v.optional(setupSchema)]),
  startChallenge: v.strictTuple([text(2000), atStake]),
  previewWordList: v.strictTuple([listFile]),
  previewAsJson: v.strictTuple([listFile]),
  wordLists: nothing,
  wordList: v.strictTuple([id]),
  practiceLists: nothing,
  listReport: report,
  saveWordList: v.strictTuple([
    v.object({ id: v.optional(id), name: text(200), language: id, words: listWords }),
  ]),
  deleteWordList: v.strictTuple([id]),
  deletedWordLists: nothing,
  putBackWordList: v.strictTuple([id]),
  emptyBin: nothing,
  previewRegister: v.strictTuple([registerSchema]),
  addPupils: v.strictTuple([registerSchema, pupilChangesSchema]),
  changePupils: v.strictTuple([ids, pupilChangesSchema]),
  deletePupils: v.strictTuple([ids]),
  thisWeek: nothing,
  saveWeek: v.strictTuple([weekChangesSchema]),
  exportClass: v.strictTuple([v.optional(id)]),
  openClassFile: v.strictTuple([bytes(BACKUP_BYTES)]),
  exportResults: nothing,
  openResults: v.strictTuple([
    v.pipe(
      v.array(v.object({ name: typed, bytes: bytes(BACKUP_BYTES) })),
      v.maxLength(MOST_RESULTS_FILES),
    ),
  ]),
  previewBackup: backup,
  restoreBackup: backup,
  undoRestore: nothing,
  pinStatus: nothing,
  setPin: v.strictTuple([typed]),
  removePin: nothing,
  unlock: v.strictTuple([typed]),
  lock: nothing,
  resetPin: nothing,
  exportBackup: nothing,
  exportBoards: nothing,
  exportReport: report,
  exportWordList: v.strictTuple([id]),
  copyText: v.strictTuple([text(10_000)]),
  markListDrafts: v.strictTuple([v.picklist(['saved', 'unsaved'])]),
  quit: nothing,
}
