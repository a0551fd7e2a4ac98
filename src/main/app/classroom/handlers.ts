import type { DesktopCall, Handlers } from '#contract/bridge'
import type { classroomCalls } from '#contract/calls/classroom'
import { ok } from '#contract/result'
import type { World } from '../world'
import { openClassFile } from './class-file'
import { lock, pinStatus, removePin, resetPin, setPin, unlock } from './pin'
import { changePupils, deletePupils } from './pupils'
import { addPupils, previewRegister, readRegister } from './register'
import { listReport } from './report'
import { openResults } from './results-file'
import { saveWeek, thisWeek } from './week'

export function classroomHandlers(
  world: World,
): Handlers<Exclude<keyof typeof classroomCalls, DesktopCall>> {
  const { inTurn, saving } = world
  return {
    readRegister: (file) => readRegister(world, file),
    previewRegister: (register) => previewRegister(world, register),
    addPupils: (...args) => saving(() => addPupils(world, ...args)),
    changePupils: (...args) => saving(() => changePupils(world, ...args)),
    deletePupils: (ids) => saving(() => deletePupils(world, ids)),
    deletePlayer: (id) => saving(() => deletePupils(world, [id])),
    thisWeek: () => inTurn(() => ok(thisWeek(world))),
    saveWeek: (changes) => saving(() => saveWeek(world, changes)),
    openClassFile: (bytes) => saving((action) => openClassFile(world, action, bytes)),
    openResults: (files) => saving((action) => openResults(world, action, files)),
    listReport: (...args) => inTurn(() => listReport(world, ...args)),
    pinStatus: () => inTurn(() => ok(pinStatus(world))),
    setPin: (pin) => saving(() => setPin(world, pin)),
    removePin: () => saving(() => removePin(world)),
    unlock: (pin) => inTurn(() => unlock(world, pin)),
    lock: () => inTurn(() => lock(world)),
    resetPin: () => saving(() => resetPin(world)),
  }
}
