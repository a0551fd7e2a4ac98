import { formatNumber } from '#contract/wording'

export function showGuess(guess: number | string): string {
  return typeof guess === 'number' ? formatNumber(guess) : guess.toUpperCase()
}
