import { message } from '#catalogue/message'
import { LIST_LIMITS } from '#contract/word-lists'
import { MEGABYTE } from './limits'
import { checkIsReadable, checkIsWords } from './other-files'
import type { Settle } from './doubts'
import type { Table } from './table/rows'
import { Unreadable } from './unreadable'

const ZIP_SIGNATURE = [0x50, 0x4b, 0x03, 0x04]
const KVTML = /^\s*<(\?xml|!--|!DOCTYPE kvtml|kvtml)/

/** Goes by the content, as file names are often wrong. Each parser loads when it is first needed. */
export async function readAnyFormat(
  bytes: Uint8Array,
  region: string,
  settle: Settle,
  readText: (text: string, settle: Settle) => Table | Promise<Table>,
): Promise<Table> {
  if (bytes.length > LIST_LIMITS.fileBytes) {
    const megabytes = LIST_LIMITS.fileBytes / MEGABYTE
    throw new Unreadable('too-big', message('reader.too-big', { megabytes }))
  }
  if (ZIP_SIGNATURE.every((byte, index) => bytes[index] === byte)) {
    return (await import('./xlsx/workbook')).readWorkbook(bytes, settle)
  }
  checkIsReadable(bytes)
  const text = (await import('./text/decode')).decodeText(bytes, region, settle)
  checkIsWords(text)
  if (KVTML.test(text)) return (await import('./kvtml')).readKvtml(text, settle)
  return readText(text, settle)
}
