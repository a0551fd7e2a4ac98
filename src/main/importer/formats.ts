import { checkIsReadable, checkIsWords } from './other-files'
import type { Settle } from './reading'
import type { Table } from './table/rows'

const ZIP_SIGNATURE = [0x50, 0x4b, 0x03, 0x04]
const KVTML = /^\s*<(\?xml|!--|!DOCTYPE kvtml|kvtml)/

/** Goes by the content, as file names are often wrong. Each parser loads when it is first needed. */
export async function readAnyFormat(bytes: Uint8Array, settle: Settle): Promise<Table> {
  if (ZIP_SIGNATURE.every((byte, index) => bytes[index] === byte)) {
    return (await import('./xlsx/workbook')).readWorkbook(bytes, settle)
  }
  checkIsReadable(bytes)
  const text = (await import('./text/decode')).decodeText(bytes, settle)
  checkIsWords(text)
  if (KVTML.test(text)) return (await import('./kvtml')).readKvtml(text, settle)
  return (await import('./text/read-text')).readText(text, settle)
}
