import type { DesktopCall, Handlers } from '#contract/bridge'
import type { classroomCalls } from '#contract/calls/classroom'
import type { Classroom } from '#contract/class'
import { ok } from '#contract/result'
import { nameOf } from '../players/players'
import type { World } from '../world'
import { openClassFile, removeClass } from './class-copy'
import { nameClass } from './class-file'
import { classCopies, ownClass } from './classes'
import { lock, pinStatus, removePin, resetPin, setPin, unlock } from './pin'
import { pupilReport } from './pupil-report'
import { changePupils, deletePupils } from './pupils'
import { addPupils, previewRegister, readRegister } from './register'
import { listReport } from './report'
import { guestsOf, openResults } from './results-file'
import { saveWeek, thisWeek, weekPlan } from './week'

function classroomOf(world: World): Classroom {
  const { profile } = world
  const { id, name } = ownClass(profile) ?? {}
  const copies = classCopies(profile).map((held) => ({
    id: held.id,
    name: held.name,
    guests: guestsOf(profile, held).map((guest) => ({ id: guest.id, name: nameOf(guest) })),
  }))
  return { id, name, ...weekPlan(world), copies }
}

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
    classroom: () => inTurn(() => ok(classroomOf(world))),
    nameClass: (name) => saving(() => nameClass(world, name)),
    thisWeek: () => inTurn(() => ok(thisWeek(world))),
    saveWeek: (changes) => saving(() => saveWeek(world, changes)),
    openClassFile: (bytes) => saving(() => openClassFile(world, bytes)),
    removeClass: (id) => saving(() => removeClass(world, id)),
    openResults: (...args) => saving((action) => openResults(world, action, ...args)),
    listReport: (...args) => inTurn(() => listReport(world, ...args)),
    pupilReport: (...args) => inTurn(() => pupilReport(world, ...args)),
    pinStatus: () => inTurn(() => ok(pinStatus(world))),
    setPin: (pin) => saving(() => setPin(world, pin)),
    removePin: () => saving(() => removePin(world)),
    unlock: (pin) => inTurn(() => unlock(world, pin)),
    askForAdult: () => ok(null),
    lock: () => inTurn(() => lock(world)),
    resetPin: () => saving(() => resetPin(world)),
  }
}
