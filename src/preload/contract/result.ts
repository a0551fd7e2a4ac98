export interface Refusal {
  code: string
  /** A sentence fit to show to the player. */
  message: string
}

export type Result<T> = { ok: true; value: T } | { ok: false; error: Refusal }

export function ok<T>(value: T): Result<T> {
  return { ok: true, value }
}

export function refuse(code: string, message: string): Result<never> {
  return { ok: false, error: { code, message } }
}
