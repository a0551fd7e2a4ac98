import type { Result } from '#contract/result'
import { sentences, t } from './text.svelte'

export interface Toast {
  text: string
  action?: { label: string; run(): void }
}

class Messages {
  /** `within` is the dialog that it was said in. */
  spoken = $state.raw<{ text: string; within: Element | null }>()
  toast = $state.raw<Toast | null>(null)
}

export const messages = new Messages()

let announcing: number | undefined
let lastSaid = ''

/**
 * For screen readers only. They hear nothing from behind a dialog, so the words wait for whatever
 * is opening or closing, and then go to what is in front.
 */
export function announce(...parts: Parameters<typeof sentences>): void {
  const text = sentences(...parts)
  clearTimeout(announcing)
  announcing = window.setTimeout(() => {
    const within = [...document.querySelectorAll('dialog[open]')].at(-1) ?? null
    // Orca drops a text that is the same as the last, even if the player has asked for it again.
    lastSaid = text === lastSaid ? `${text}\u00a0` : text
    messages.spoken = { text: lastSaid, within }
  })
}

export function toast(text: string, action?: Toast['action']): void {
  messages.toast = { text, action }
}

/** Gives the value, or tells the player why there is none. */
export async function attempt<T>(call: Promise<Result<T>>): Promise<T | undefined> {
  const result = await call
  if (result.ok) return result.value
  toast(result.error.message)
  return undefined
}

export async function reportExport(call: Promise<Result<string | null>>): Promise<void> {
  const name = await attempt(call)
  if (name) toast(t('share.saved', { name }))
}

export async function copy(text: string): Promise<void> {
  if ((await attempt(window.guesswork.copyText(text))) === null) toast(t('share.copied'))
}
