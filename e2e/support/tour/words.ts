import { wordFor } from '../built-in'
import { typeGuess } from '../moves'
import type { Part } from './guide'

export const words: Part = async (guide) => {
  const { page, call, stop, button, openRound, counted } = guide
  const typeAll = async (letters) => {
    const { guesses } = await call('currentRound')
    await page.keyboard.type(letters)
    await counted(guesses + letters.length)
  }
  const { clue } = await openRound({ mode: 'hangman', difficulty: 'easy' })
  await stop('hangman new')
  await page.keyboard.press('Enter')
  await stop('hangman whole word')
  await typeGuess(page, wordFor(clue))
  await guide.finished()
  await stop('hangman won')

  const penguin = { word: 'penguin', category: 'Birds', clue: 'It swims well but cannot fly' }
  await openRound({ mode: 'hangman', difficulty: 'easy', ...penguin })
  await typeAll('eanosit')
  await stop('hangman')
  await button('lives-picture.use-balloons').click()
  await stop('hangman balloons')
  await button('lives-picture.use-gallows').click()
  await typeAll('zq')
  await guide.finished()
  await stop('hangman lost')

  await call('changeSettings', { layout: 'qwerty' })
  const phrase = 'El pequeño pingüino come 3 peces cada mañana, ¿verdad?'
  await openRound({ mode: 'hangman', word: phrase, language: 'es', clue: 'En el hielo' })
  await typeAll('eax')
  await stop('hangman phrase')
  await openRound({ mode: 'hangman', word: 'żółw', language: 'pl', clue: 'Nosi swój dom' })
  await stop('four rows of keys')
  await call('changeSettings', { layout: 'abc' })

  const { lives } = await openRound({ mode: 'hangman', evil: true, word: 'abcde' })
  await stop('evil')
  await typeAll('zqxjvkwfbpgmhcyd'.slice(0, lives))
  await guide.finished()
  await stop('evil lost')
  await button('hangman.dodges-trail').click()
  await stop('evil dodges', { scrolls: true })

  await openRound({ mode: 'think-word', length: 7 })
  await page.keyboard.type('25')
  await stop('think word')
  await page.keyboard.type('nnnnnn')
  await page.getByRole('textbox', { name: guide.named('tell.ask') }).waitFor()
  await guide.finished()
  await stop('think word lost')
  await typeGuess(page, 'rhythms')
  await page.getByText('rhythms').first().waitFor()
  await stop('think word told')
  await openRound({ mode: 'think-word', length: 7, language: 'fr' })
  await stop('think word in French')
}
