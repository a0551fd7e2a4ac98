export const NEXT_STEP_ID = 'next-step'

export function focusNextStep(): void {
  document.getElementById(NEXT_STEP_ID)?.focus()
}
