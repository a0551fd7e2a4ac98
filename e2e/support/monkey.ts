import type { Page } from '@playwright/test'
import { pick, seededRandom, type Random } from '../../src/main/engine/core/random'
import { setDate } from './desktop'
import type { Running } from './launch'

const KEYS = [
  ...'abcdefghijklmnopqrstuvwxyz0123456789123?',
  ...['Enter', 'Enter', 'Enter', 'Enter', 'Space', 'Backspace', 'Tab', 'Shift+Tab', 'Escape'],
  ...['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Home', 'End', 'Delete'],
]
const TEXTS = ['5', '42', '-1', 'owl', 'Zoë', 'ёж', 'שלום', '<b>', 'owl\nhen\nniño', 'x'.repeat(80)]
const DAY_MS = 24 * 60 * 60 * 1000
const STEPS_TO_LEAVE = 80

/** Runs in the page. A select is left out, as its list is the system's and not the page's. */
function controlsOnShow() {
  const stage = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body
  const place = `${document.title}${stage === document.body ? '' : ' › dialog'}`
  const controls = [...stage.querySelectorAll('button, label, summary, input, textarea')].filter(
    (control) => control.checkVisibility() && !control.matches(':disabled, [inert] *, [type=file]'),
  )
  Object.assign(window, { controls })
  // The keys of a keyboard or a keypad count as one control.
  const nameOf = ({ ariaLabel, textContent, type }) => (ariaLabel ?? textContent).trim() || type
  const names = controls.map((control) => nameOf(control)?.replace(/^.$|\d+/gu, '#'))
  return { place, names, inDialog: stage !== document.body }
}

async function click(page: Page, at: number) {
  const middle = await page.evaluate((at) => {
    window.controls[at].scrollIntoView({ block: 'nearest' })
    const { x, y, width, height } = window.controls[at].getBoundingClientRect()
    return [x + width / 2, y + height / 2]
  }, at)
  await page.mouse.click(...middle)
}

async function chooseOption(page: Page, chance: number) {
  await page.evaluate((chance) => {
    const stage = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body
    const options = [...stage.querySelectorAll('select:enabled option:enabled')]
    const option = options[chance % options.length]
    if (!option) return
    option.selected = true
    option.closest('select').dispatchEvent(new Event('change', { bubbles: true }))
  }, chance)
}

/** The system's dialogs are cancelled, and Quit does nothing. Gives the main process's errors. */
async function fenceIn({ app, page }: Running) {
  page.on('filechooser', () => {})
  return app.evaluateHandle(({ app, dialog, BrowserWindow }) => {
    const fence = { errors: [], quit: app.quit }
    app.quit = () => {}
    dialog.showSaveDialog = async () => ({ canceled: true })
    BrowserWindow.getAllWindows()[0].webContents.print = (_, done) => done(false, 'cancelled')
    console.error = (error) => fence.errors.push(String(error?.stack ?? error))
    process.on('uncaughtException', console.error).on('unhandledRejection', console.error)
    return fence
  })
}

/** Escape has to lead to the menu, with a click wherever a dialog asks something. */
async function leave(page: Page, random: Random) {
  for (let step = 0; step < STEPS_TO_LEAVE; step++) {
    const { place, names, inDialog } = await page.evaluate(controlsOnShow)
    if (place === 'Guesswork') return
    if (inDialog && random(2)) await click(page, random(names.length))
    else await page.keyboard.press('Escape')
  }
  throw new Error(`A dead end at ${await page.title()}: ${await page.locator('body').innerText()}`)
}

/** What happens around a game: dailies get played, and the language, player and date change. */
function eventsFor(game: Running, random: Random) {
  const { ask, call } = game
  let today = Date.parse('2030-03-28T12:00')
  return {
    async language({ rules }) {
      for (const language of [
        pick(rules.screenLanguages, random),
        pick(rules.screenLanguages, random),
      ]) {
        await ask('changeSettings', { language })
        for (const { daily } of (await call('snapshot')).rules.modes) {
          if (daily && (await ask('startRound', daily)).ok) await ask('play', { type: 'give-up' })
        }
      }
      // The page hears of the rounds that were played behind its back.
      await ask('changeSettings', {})
    },
    async player({ players }) {
      if (players.length < 3)
        await ask('savePlayer', { name: `Ape ${players.length}`, initials: '', colour: 'gold' })
      await ask('changeSettings', { playerId: pick((await call('snapshot')).players, random).id })
    },
    date: () => setDate(game, (today += pick([1, 1, 2, 30, -1], random) * DAY_MS)),
  }
}

/** Runs in the page. The same screen has the same name in every language. */
async function idOfPlace(place: string) {
  const { messages } = (await window.guesswork.catalogue()).value
  const [title] = place.split(/ [–—›] /)
  const id = Object.keys(messages).find((id) => messages[id] === title) ?? title
  return place.endsWith('› dialog') ? `${id} › dialog` : id
}

/** Presses and clicks without waiting for any answer, preferring what it has seldom clicked. */
export async function letMonkeyPlay(game: Running, { steps, seed }) {
  const { app, page } = game
  const random = seededRandom(seed)
  const fence = await fenceIn(game)
  const clicks = new Map<string, number>()
  const places = new Map<string, string>()
  const events = Object.values(eventsFor(game, random))
  try {
    for (let step = 1; step <= steps; step++) {
      const { place, names } = await page.evaluate(controlsOnShow)
      if (!places.has(place)) places.set(place, await page.evaluate(idOfPlace, place))
      const chance = random(100)
      if (chance < 50 && names.length > 0) {
        const count = (at) => clicks.get(`${place} ${names[at]}`) ?? 0
        const some = Array.from({ length: 4 }, () => random(names.length))
        const [at] = some.sort((a, b) => count(a) - count(b))
        clicks.set(`${place} ${names[at]}`, count(at) + 1)
        await click(page, at)
      } else if (chance < 54) await chooseOption(page, random(1000))
      else if (chance < 60) await page.keyboard.insertText(pick(TEXTS, random))
      else await page.keyboard.press(pick(KEYS, random))
      if (step % 50 === 0) await events[(step / 50) % events.length](await game.call('snapshot'))
      if (step % 60 === 0) await leave(page, random)
    }
    const errors = await fence.evaluate(({ errors }) => errors)
    return { places: [...new Set(places.values())], errors }
  } finally {
    await app.evaluate(({ app }, { quit }) => void (app.quit = quit), fence)
  }
}
