import type { BackupPreview } from '#contract/app'
import type { Call, Handlers } from '#contract/bridge'
import { ok, refuse, type Result } from '#contract/result'
import { readRange } from '../engine/numbers/levels'
import { viewOf } from '../engine/round'
import { describeRules } from '../engine/rules'
import { checkAnswers } from '../engine/words/check-answers'
import { planRestore } from '../storage/backup'
import { CATEGORIES } from '../words/built-in'
import { challengeCode, readChallenge } from './challenges'
import { dailyView } from './daily'
import type { Game } from './game'
import { announce, changeSettings, deletePlayer, householdOf, savePlayer } from './household'
import { deleteWordList, saveWordList, wordList, wordLists } from './lists'
import { currentMatch, endMatch, seatTurn, startMatch } from './match'
import { retryMove, review } from './reviews'
import { begin, currentRound, pause, play, resume, startRound } from './rounds'
import { clearBoard, leaderboard } from './scores'
import { signScore } from './signing'
import { currentSitting } from './sitting'
import { statistics } from './statistics'

/** The calls that need a dialog, the clipboard or the app itself. */
export type DesktopCall = 'exportBackup' | 'exportBoards' | 'exportWordList' | 'copyText' | 'quit'

function restoreBackup(game: Game, bytes: Uint8Array): Result<BackupPreview> {
  const plan = planRestore(game.profile, bytes)
  if (!plan.ok) return plan
  plan.value.apply()
  announce(game)
  if (game.profile.save()) return ok(plan.value.preview)
  return refuse('not-saved', 'The backup is restored, but not saved yet. Keep the backup file.')
}

export function gameHandlers(game: Game, version: string): Handlers<Exclude<Call, DesktopCall>> {
  const { profile, inTurn } = game
  return {
    snapshot: () =>
      inTurn(() => {
        const round = currentRound(game)
        // Reading the scores now finds any damage while the spare copy is still good.
        profile.scores.all()
        const rules = describeRules(CATEGORIES.map(({ id, name }) => ({ id, name })))
        return ok({ ...householdOf(profile), version, rules, round })
      }),
    changeSettings: (changes) => inTurn(() => changeSettings(game, changes)),
    dismissNotice(id) {
      profile.dismiss(id)
      return ok(null)
    },
    readRange,

    startRound: (setup) => inTurn(() => startRound(game, setup)),
    play: (move) => inTurn(() => play(game, move)),
    currentRound: () => inTurn(() => ok(currentRound(game))),
    pause: () => inTurn(() => ok(pause(game))),
    resume: () => inTurn(() => ok(resume(game))),
    tellWord(word) {
      const round = currentSitting(game)?.round
      return checkAnswers(round && viewOf(round), word)
    },

    review: (roundId) => review(game, roundId),
    retryMove: (roundId, step, text) => retryMove(game, roundId, step, text),

    signScore: (initials) => inTurn(() => signScore(game, initials)),
    leaderboard: (setup) => inTurn(() => leaderboard(game, setup)),
    clearBoard: (setup) => inTurn(() => clearBoard(game, setup)),

    savePlayer: (player) => inTurn(() => savePlayer(game, player)),
    deletePlayer: (id) => inTurn(() => deletePlayer(game, id)),
    statistics: (playerId) => inTurn(() => statistics(game, playerId)),
    daily: () => inTurn(() => ok(dailyView(game))),

    startMatch: (setup) => inTurn(() => startMatch(game, setup)),
    currentMatch: () => inTurn(() => ok(currentMatch(game))),
    playTurn: (secret) => inTurn(async () => begin(game, await seatTurn(game, secret))),
    endMatch: () =>
      inTurn(() => {
        endMatch(game)
        return ok(null)
      }),

    challengeCode: (setup) => inTurn(() => challengeCode(game, setup)),
    startChallenge(code) {
      const setup = readChallenge(code)
      return setup.ok ? inTurn(() => startRound(game, setup.value)) : setup
    },

    previewWordList: (file) => game.thinking.previewWordList(file),
    wordLists: () => inTurn(() => ok(wordLists(game))),
    wordList: (id) => inTurn(() => wordList(game, id)),
    saveWordList: (list) => inTurn(() => saveWordList(game, list)),
    deleteWordList: (id) => inTurn(() => deleteWordList(game, id)),

    previewBackup(bytes) {
      const plan = planRestore(profile, bytes)
      return plan.ok ? ok(plan.value.preview) : plan
    },
    restoreBackup: (bytes) => inTurn(() => restoreBackup(game, bytes)),
  }
}
