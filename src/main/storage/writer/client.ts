import { connect } from '../../worker/connect'
import type { Writer } from '../saved-file'
import type { replaceFile } from './replace-file'
import createWorker from './thread?nodeWorker'

const thread = connect<{ commit: Writer; replaceFile: typeof replaceFile }>(createWorker)

/** Writes on a thread of its own, so that no move waits for the disk. */
export const writeInThread: Writer = (commit) => thread.commit(commit)

/** In the main thread, its library would take over the signal on which the app saves and quits. */
export const replaceInThread: typeof replaceFile = (...args) => thread.replaceFile(...args)
