import type { DesktopCall, Handlers } from '#contract/bridge'
import type { libraryCalls } from '#contract/calls/library'
import { ok } from '#contract/result'
import { localeOf } from '../players/settings'
import type { World } from '../world'
import { deletedWordLists, deleteWordList, emptyBin, putBackWordList } from './bin'
import { dictationOf, homophonesIn } from './dictation'
import { editorOf, saveWordList, wordLists } from './lists'
import { namedList } from './playable'
import { practiceLists } from './practice-lists'
import { testScores } from './spelling-test'
import { worksheets } from './worksheets'

export function libraryHandlers(
  world: World,
): Handlers<Exclude<keyof typeof libraryCalls, DesktopCall>> {
  const { inTurn, saving } = world
  return {
    previewWordList: (file) => world.jobs.previewWordList(file, world.region, localeOf(world)),
    wordLists: () => inTurn(() => ok(wordLists(world))),
    wordList: (id) => inTurn(() => namedList(world, id)),
    practiceLists: () => inTurn(async () => ok(await practiceLists(world))),
    testScores: (id) => inTurn(() => testScores(world, id)),
    dictationOf: async (...args) => ok(await dictationOf(...args)),
    homophonesIn: async (...args) => ok(await homophonesIn(...args)),
    saveWordList: (list) => saving(() => saveWordList(world, list)),
    markListDrafts(state) {
      editorOf(world).hasUnsavedList = state === 'unsaved'
      return ok(null)
    },
    deleteWordList: (id) => saving(() => deleteWordList(world, id)),
    deletedWordLists: () => inTurn(() => ok(deletedWordLists(world))),
    putBackWordList: (id) => saving(() => putBackWordList(world, id)),
    emptyBin: () => saving(() => emptyBin(world)),
    worksheets: (...args) => inTurn(() => worksheets(world, ...args)),
  }
}
