import type { BrowserWindow } from 'electron'
import { message } from '#catalogue/message'
import type { Page } from '#contract/paper'
import { ok, refuse, type Result } from '#contract/result'

/** The screen on show, as its print styles lay it out. */
export function pdfOf(
  window: BrowserWindow,
  { size, landscape = false }: Page,
): Promise<Uint8Array> {
  return window.webContents.printToPDF({ pageSize: size, landscape, printBackground: true })
}

/** Gives false if the player cancels. */
export function print(
  window: BrowserWindow,
  { size, landscape = false }: Page,
): Promise<Result<boolean>> {
  return new Promise((resolve) =>
    window.webContents.print(
      { pageSize: size, landscape, printBackground: true },
      (printed, reason) =>
        resolve(
          printed || /cancel/i.test(reason)
            ? ok(printed)
            : refuse('not-printed', message('paper.failed')),
        ),
    ),
  )
}
