import type { Call, Handlers } from '#contract/bridge'
import { ok } from '#contract/result'
import { readRange } from '../engine/numbers/levels'
import { loadCatalogue } from '../languages/catalogues'
import { previewBackup, restoreBackup, undoRestore } from './backups/restore'
import { lock, pinStatus, removePin, resetPin, setPin, unlock } from './class/pin'
import { openClassFile } from './class/class-file'
import { changePupils, deletePupils } from './class/pupils'
import { addPupils, previewRegister } from './class/register'
import { listReport } from './class/report'
import { openResults } from './class/results-file'
import { saveWeek, thisWeek } from './class/week'
import { retryMove, review } from './coach/reviews'
import type { Game } from './game'
import { deletedWordLists, deleteWordList, emptyBin, putBackWordList } from './lists/bin'
import { saveWordList, wordLists } from './lists/lists'
import { namedList } from './lists/playable'
import { practiceLists } from './lists/practice-lists'
import { challengeCode, startChallenge } from './occasions/challenges'
import { dailyView } from './occasions/daily'
import { currentMatch, endMatch, startMatch, turnRound } from './occasions/match'
import { pastDaily } from './occasions/past-daily'
import { currentTeams, endTeams, nextTeamsRound, playTeams, startTeams } from './occasions/teams'
import { answerTraining, startTraining, trainingView } from './training/training'
import { worksheets } from './lists/worksheets'
import { savePlayer } from './players/editing'
import { changeSettings } from './players/household'
import { localeOf } from './players/settings'
import { roundAtStake } from './rounds/abandon'
import {
  begin,
  currentRound,
  pause,
  play,
  resume,
  returnToRound,
  startGame,
  startRound,
} from './rounds/play'
import { tellWord } from './rounds/remembered-words'
import { saving } from './saving'
import { exampleRound } from './rounds/example'
import { clearBoard, leaderboard } from './scores/scores'
import { draftInitials, signScore } from './scores/signing'
import { checkedHousehold, snapshotOf } from './snapshot'
import { statistics } from './statistics/statistics'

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

export function gameHandlers(game: Game, version: string): Handlers<Exclude<Call, DesktopCall>> {
  const { profile, inTurn } = game
  return {
    snapshot: () => inTurn(() => ok({ ...snapshotOf(game), version })),
    household: () => inTurn(() => ok(checkedHousehold(game))),
    catalogue: async () => ok(await loadCatalogue(localeOf(game))),
    changeSettings: (changes) => inTurn(() => changeSettings(game, changes)),
    dismissNotice(id) {
      profile.dismiss(id)
      return ok(null)
    },
    readRange,

    startRound: (...args) => inTurn(() => startRound(game, ...args)),
    startGame: (...args) => inTurn(() => startGame(game, ...args)),
    example: (mode) => exampleRound(game, mode),
    roundAtStake: () => inTurn(() => ok(roundAtStake(game))),
    returnToRound: () => inTurn(() => returnToRound(game)),
    play: (move) => inTurn(() => play(game, move)),
    currentRound: () => inTurn(() => ok(currentRound(game))),
    pause: () => inTurn(() => ok(pause(game))),
    resume: () => inTurn(() => ok(resume(game))),
    tellWord: (word) => inTurn(() => tellWord(game, word)),

    review: (roundId) => review(game, roundId),
    retryMove: (roundId, step, text) => retryMove(game, roundId, step, text),

    signScore: (initials) => inTurn((action) => signScore(game, action, initials)),
    draftInitials: (initials) => inTurn(() => draftInitials(game, initials)),
    leaderboard: (setup) => inTurn(() => leaderboard(game, setup)),
    clearBoard: (setup) => saving(game, () => clearBoard(game, setup)),

    savePlayer: (player) => saving(game, () => savePlayer(game, player)),
    deletePlayer: (id) => saving(game, () => deletePupils(game, [id])),
    statistics: (playerId) => inTurn(() => statistics(game, playerId)),
    daily: (monthsBack) => inTurn(() => ok(dailyView(game, monthsBack))),
    pastDaily: (mode, date) => inTurn(() => pastDaily(game, mode, date)),

    startMatch: (setup) => inTurn(() => startMatch(game, setup)),
    currentMatch: () => inTurn(() => ok(currentMatch(game))),
    playTurn: (secret) => inTurn(async () => begin(game, await turnRound(game, secret))),
    endMatch: () =>
      inTurn(() => {
        endMatch(game)
        return ok(null)
      }),

    training: () => inTurn(() => trainingView(game)),
    startTraining: (habit) => inTurn(() => startTraining(game, habit)),
    answerTraining: (...args) => inTurn(() => answerTraining(game, ...args)),

    startTeams: (setup) => inTurn(() => startTeams(game, setup)),
    currentTeams: () => inTurn(() => ok(currentTeams(game))),
    playTeams: (move) => inTurn(() => playTeams(game, move)),
    nextTeamsRound: () => inTurn(() => nextTeamsRound(game)),
    endTeams: () => inTurn(() => endTeams(game)),

    worksheets: (...args) => inTurn(() => worksheets(game, ...args)),

    challengeCode: (setup) => inTurn(() => challengeCode(game, setup)),
    startChallenge: (...args) => inTurn(() => startChallenge(game, ...args)),

    previewWordList: (file) => game.jobs.previewWordList(file),
    previewAsJson: (file) => game.jobs.previewAsJson(file),
    wordLists: () => inTurn(() => ok(wordLists(game))),
    wordList: (id) => inTurn(() => namedList(game, id)),
    practiceLists: () => inTurn(async () => ok(await practiceLists(game))),
    listReport: (...args) => inTurn(() => listReport(game, ...args)),
    saveWordList: (list) => saving(game, () => saveWordList(game, list)),
    markListDrafts(state) {
      game.hasUnsavedList = state === 'unsaved'
      return ok(null)
    },
    deleteWordList: (id) => saving(game, () => deleteWordList(game, id)),
    deletedWordLists: () => inTurn(() => ok(deletedWordLists(game))),
    putBackWordList: (id) => saving(game, () => putBackWordList(game, id)),
    emptyBin: () => saving(game, () => emptyBin(game)),

    previewRegister: (register) => inTurn(() => ok(previewRegister(game, register))),
    addPupils: (...args) => saving(game, () => addPupils(game, ...args)),
    changePupils: (...args) => saving(game, () => changePupils(game, ...args)),
    deletePupils: (ids) => saving(game, () => deletePupils(game, ids)),
    thisWeek: () => inTurn(() => ok(thisWeek(game))),
    saveWeek: (changes) => saving(game, () => saveWeek(game, changes)),
    openClassFile: (bytes) => saving(game, (action) => openClassFile(game, action, bytes)),
    openResults: (files) => saving(game, (action) => openResults(game, action, files)),

    previewBackup: (bytes, matches) => inTurn(() => previewBackup(game, bytes, matches)),
    restoreBackup: (bytes, matches) => saving(game, () => restoreBackup(game, bytes, matches)),
    undoRestore: () => saving(game, () => undoRestore(game)),

    pinStatus: () => inTurn(() => ok(pinStatus(game))),
    setPin: (pin) => saving(game, () => setPin(game, pin)),
    removePin: () => saving(game, () => removePin(game)),
    unlock: (pin) => inTurn(() => unlock(game, pin)),
    lock: () => inTurn(() => lock(game)),
    resetPin: () => saving(game, () => resetPin(game)),
  }
}
