import { connect } from '../../worker/connect'
import type { Writer } from '../saved-file'
import createWorker from './thread?nodeWorker'

const thread = connect<{ commit: Writer }>(createWorker)

/** Writes on a thread of its own, so that no move waits for the disk. */
export const writeInThread: Writer = (commit) => thread.commit(commit)
