import type { Result } from '#contract/result'

/** For what the page cannot be drawn without, so that a refusal is a fault. */
export async function required<Value>(call: Promise<Result<Value>>): Promise<Value> {
  const result = await call
  if (!result.ok) throw new Error(result.error.message)
  return result.value
}
