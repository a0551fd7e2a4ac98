// The tour finds its way by the ids of messages, so that it runs in any language.
import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser'
import { expect, type Locator } from '@playwright/test'
import type { MessageId } from '#catalogue/message'
import type { Running } from '../launch'

/** Text for some of a message's arguments. The others match anything. */
type Known = Record<string, string | number>

/**
 * `scrolls` is for a screen that is meant to be longer than a small window, and `busy` for one at
 * which a change of settings would wait for work that the tour is holding up.
 */
export type Stop = (
  name: string,
  options?: { scrolls?: boolean; busy?: boolean },
) => Promise<unknown>
export type Part = (guide: Awaited<ReturnType<typeof guideFor>>) => Promise<void>

function literally(text: string | number): string {
  return String(text)
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
    .replace(/\s+/g, '\\s+')
}

function patternOf(elements: MessageFormatElement[], known: Known, count = '.+'): string {
  return elements
    .map((element) => {
      if (element.type === TYPE.literal) return literally(element.value)
      if (element.type === TYPE.pound) return count
      if (element.type === TYPE.tag) return patternOf(element.children, known, count)
      const value = element.value in known ? literally(known[element.value]) : '.+'
      if (!('options' in element)) return value
      const forms = Object.values(element.options).map((form) =>
        patternOf(form.value, known, value),
      )
      return `(?:${forms.join('|')})`
    })
    .join('')
}

export async function guideFor(game: Running, stop: Stop, folder: string) {
  const { page, call } = game
  const { messages } = await call('catalogue')

  /** Matches a name that begins with the message. */
  const starting = (id: MessageId, known: Known = {}) =>
    new RegExp(`^\\s*${patternOf(parse(messages[id]), known)}`)
  const named = (id: MessageId, known?: Known) => new RegExp(`${starting(id, known).source}\\s*$`)
  const button = (id: MessageId, known?: Known, within: Locator = page.locator('body')) =>
    within.getByRole('button', { name: named(id, known) })
  const text = (id: MessageId, known?: Known) => page.getByText(named(id, known))
  const saying = page.getByRole('region', { name: named('play.board') }).getByRole('heading')

  async function fromMenu(...buttons: MessageId[]) {
    await expect(async () => {
      await page.keyboard.press('Escape')
      await expect(button('menu.quit')).toBeVisible({ timeout: 200 })
    }).toPass()
    for (const id of buttons) await button(id).click()
  }

  return {
    ...game,
    stop,
    /** The profile's folder, for files of the tour's own. */
    folder,
    messages: messages as Record<MessageId, string>,
    named,
    starting,
    button,
    text,
    saying,
    fromMenu,
    dialog: page.getByRole('dialog'),
    radio: (id: MessageId, known?: Known) => page.getByRole('radio', { name: starting(id, known) }),
    /** Waits until the round's header has counted that many guesses. */
    counted: (count: number) =>
      page.locator('header').getByText(named('count.guesses', { count })).waitFor(),
    /** Waits until the round's result takes keys. */
    finished: () =>
      page
        .getByRole('region', { name: named('result.title') })
        .and(page.locator('[aria-busy=false]'))
        .waitFor(),
    async openRound(setup) {
      const round = await call('startRound', setup)
      await page.reload()
      await saying.waitFor()
      return round
    },
  }
}
