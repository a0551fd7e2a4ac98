export interface Refusal {
  code: string
  /** A sentence fit to show to the player. */
  message: Wording
}

export type Result<T> = { ok: true; value: T } | { ok: false; error: Refusal }

export function ok<T>(value: T): Result<T> {
  return { ok: true, value }
}

export function refuse(code: string, message: Wording): Result<never> {
  return { ok: false, error: { code, message } }
}
