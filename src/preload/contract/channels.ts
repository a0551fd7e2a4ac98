import type { Call } from './bridge'

export const EVENT_CHANNEL = 'guesswork:event'

export const CALLS = [
  'snapshot',
  'catalogue',
  'changeSettings',
  'dismissNotice',
  'readRange',
  'startRound',
  'startGame',
  'example',
  'play',
  'currentRound',
  'pause',
  'resume',
  'tellWord',
  'review',
  'retryMove',
  'signScore',
  'leaderboard',
  'clearBoard',
  'savePlayer',
  'deletePlayer',
  'statistics',
  'daily',
  'startMatch',
  'currentMatch',
  'playTurn',
  'endMatch',
  'challengeCode',
  'startChallenge',
  'previewWordList',
  'wordLists',
  'wordList',
  'saveWordList',
  'deleteWordList',
  'previewBackup',
  'restoreBackup',
  'undoRestore',
  'exportBackup',
  'exportBoards',
  'exportWordList',
  'copyText',
  'quit',
] as const satisfies readonly Call[]

export function channelOf(call: Call): string {
  return `guesswork:${call}`
}
