import * as v from 'valibot'
import { text } from '#contract/schemas'
import { MODE_NAMES } from '../../engine/games'

/** Joins several ids with slashes. */
export const rowId = text(700)
export const mode = v.picklist(MODE_NAMES)
