import type { Call, Handlers } from '#contract/bridge'
import { ok } from '#contract/result'
import { readRange } from '../engine/numbers/levels'
import { loadCatalogue } from '../languages/catalogues'
import { previewBackup, restoreBackup, undoRestore } from './backups/restore'
import { openClassFile } from './classroom/class-file'
import { lock, pinStatus, removePin, resetPin, setPin, unlock } from './classroom/pin'
import { changePupils, deletePupils } from './classroom/pupils'
import { addPupils, previewRegister } from './classroom/register'
import { listReport } from './classroom/report'
import { openResults } from './classroom/results-file'
import { saveWeek, thisWeek } from './classroom/week'
import { challengeCode, startChallenge } from './contests/challenges'
import { dailyView, pastDaily } from './contests/daily'
import { currentMatch, endMatch, startMatch, turnRound } from './contests/match'
import { currentTeams, endTeams, nextTeamsRound, playTeams, startTeams } from './contests/teams'
import { deletedWordLists, deleteWordList, emptyBin, putBackWordList } from './library/bin'
import { saveWordList, wordLists } from './library/lists'
import { namedList } from './library/playable'
import { practiceLists } from './library/practice-lists'
import { worksheets } from './library/worksheets'
import { roundAtStake } from './play/abandon'
import { exampleRound } from './play/example'
import {
  begin,
  currentRound,
  pause,
  play,
  resume,
  returnToRound,
  startGame,
  startRound,
} from './play/play'
import { draftInitials, signScore } from './play/signing'
import { tellWord } from './play/tell-word'
import { savePlayer } from './players/editing'
import { changeSettings } from './players/overview'
import { localeOf } from './players/settings'
import { clearBoard, leaderboardView } from './records/scores'
import { statistics } from './records/statistics'
import { saving } from './saving'
import { checkedOverview, snapshotOf } from './snapshot'
import { retryMove, review } from './training/reviews'
import { answerTraining, startTraining, trainingView } from './training/training'
import type { World } from './world'

/** The calls that need a dialog, the clipboard or the app itself. */
export type DesktopCall =
  | 'exportBackup'
  | 'exportBoards'
  | 'exportClass'
  | 'exportReport'
  | 'exportResults'
  | 'exportWordList'
  | 'print'
  | 'savePdf'
  | 'copyText'
  | 'quit'

export function gameHandlers(world: World, version: string): Handlers<Exclude<Call, DesktopCall>> {
  const { profile, inTurn } = world
  return {
    snapshot: () => inTurn(() => ok({ ...snapshotOf(world), version })),
    overview: () => inTurn(() => ok(checkedOverview(world))),
    catalogue: async () => ok(await loadCatalogue(localeOf(world))),
    changeSettings: (changes) => inTurn(() => changeSettings(world, changes)),
    dismissNotice(id) {
      profile.dismiss(id)
      return ok(null)
    },
    readRange,

    startRound: (...args) => inTurn(() => startRound(world, ...args)),
    startGame: (...args) => inTurn(() => startGame(world, ...args)),
    example: (mode) => exampleRound(world, mode),
    roundAtStake: () => inTurn(() => ok(roundAtStake(world))),
    returnToRound: () => inTurn(() => returnToRound(world)),
    play: (move) => inTurn(() => play(world, move)),
    currentRound: () => inTurn(() => ok(currentRound(world))),
    pause: () => inTurn(() => ok(pause(world))),
    resume: () => inTurn(() => ok(resume(world))),
    tellWord: (word) => inTurn(() => tellWord(world, word)),

    review: (roundId) => review(world, roundId),
    retryMove: (roundId, step, text) => retryMove(world, roundId, step, text),

    signScore: (initials) => inTurn((action) => signScore(world, action, initials)),
    draftInitials: (initials) => inTurn(() => draftInitials(world, initials)),
    leaderboard: (setup) => inTurn(() => leaderboardView(world, setup)),
    clearBoard: (setup) => saving(world, () => clearBoard(world, setup)),

    savePlayer: (player) => saving(world, () => savePlayer(world, player)),
    deletePlayer: (id) => saving(world, () => deletePupils(world, [id])),
    statistics: (playerId) => inTurn(() => statistics(world, playerId)),
    daily: (monthsBack) => inTurn(() => ok(dailyView(world, monthsBack))),
    pastDaily: (mode, date) => inTurn(() => pastDaily(world, mode, date)),

    startMatch: (setup) => inTurn(() => startMatch(world, setup)),
    currentMatch: () => inTurn(() => ok(currentMatch(world))),
    playTurn: (secret) => inTurn(async () => begin(world, await turnRound(world, secret))),
    endMatch: () =>
      inTurn(() => {
        endMatch(world)
        return ok(null)
      }),

    training: () => inTurn(() => trainingView(world)),
    startTraining: (habit) => inTurn(() => startTraining(world, habit)),
    answerTraining: (...args) => inTurn(() => answerTraining(world, ...args)),

    startTeams: (setup) => inTurn(() => startTeams(world, setup)),
    currentTeams: () => inTurn(() => ok(currentTeams(world))),
    playTeams: (move) => inTurn(() => playTeams(world, move)),
    nextTeamsRound: () => inTurn(() => nextTeamsRound(world)),
    endTeams: () => inTurn(() => endTeams(world)),

    worksheets: (...args) => inTurn(() => worksheets(world, ...args)),

    challengeCode: (setup) => inTurn(() => challengeCode(world, setup)),
    startChallenge: (...args) => inTurn(() => startChallenge(world, ...args)),

    previewWordList: (file) => world.jobs.previewWordList(file),
    previewAsJson: (file) => world.jobs.previewAsJson(file),
    wordLists: () => inTurn(() => ok(wordLists(world))),
    wordList: (id) => inTurn(() => namedList(world, id)),
    practiceLists: () => inTurn(async () => ok(await practiceLists(world))),
    listReport: (...args) => inTurn(() => listReport(world, ...args)),
    saveWordList: (list) => saving(world, () => saveWordList(world, list)),
    markListDrafts(state) {
      world.hasUnsavedList = state === 'unsaved'
      return ok(null)
    },
    deleteWordList: (id) => saving(world, () => deleteWordList(world, id)),
    deletedWordLists: () => inTurn(() => ok(deletedWordLists(world))),
    putBackWordList: (id) => saving(world, () => putBackWordList(world, id)),
    emptyBin: () => saving(world, () => emptyBin(world)),

    previewRegister: (register) => inTurn(() => ok(previewRegister(world, register))),
    addPupils: (...args) => saving(world, () => addPupils(world, ...args)),
    changePupils: (...args) => saving(world, () => changePupils(world, ...args)),
    deletePupils: (ids) => saving(world, () => deletePupils(world, ids)),
    thisWeek: () => inTurn(() => ok(thisWeek(world))),
    saveWeek: (changes) => saving(world, () => saveWeek(world, changes)),
    openClassFile: (bytes) => saving(world, (action) => openClassFile(world, action, bytes)),
    openResults: (files) => saving(world, (action) => openResults(world, action, files)),

    previewBackup: (bytes, matches) => inTurn(() => previewBackup(world, bytes, matches)),
    restoreBackup: (bytes, matches) => saving(world, () => restoreBackup(world, bytes, matches)),
    undoRestore: () => saving(world, () => undoRestore(world)),

    pinStatus: () => inTurn(() => ok(pinStatus(world))),
    setPin: (pin) => saving(world, () => setPin(world, pin)),
    removePin: () => saving(world, () => removePin(world)),
    unlock: (pin) => inTurn(() => unlock(world, pin)),
    lock: () => inTurn(() => lock(world)),
    resetPin: () => saving(world, () => resetPin(world)),
  }
}
