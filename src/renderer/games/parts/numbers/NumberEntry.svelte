<script lang="ts">
  import type { Snippet } from 'svelte'
  import { ONE, type Range } from '#contract/range'
  import Icon from '../../../ui/art/Icon.svelte'
  import { numberSigns } from '../../../state/format'
  import { isPlainKey, takeFocus } from '../../../state/keys'
  import { t } from '../../../state/text.svelte'

  interface Props {
    range: Range
    /** Resolves to whether the guess was taken. */
    onguess: (text: string) => Promise<boolean>
    children?: Snippet
  }
  let { range, onguess, children }: Props = $props()
  let input: HTMLInputElement

  /** The keys besides digits that the range's numbers need. */
  const signs = $derived.by(() => {
    const { min, max, step = ONE } = range
    const isFraction = step.written === 'fraction'
    const hasMixed = isFraction && Math.max(max, -min) * step.numerator > step.denominator
    const { minus, mark, bar } = numberSigns()
    return [
      min < 0 && minus,
      !isFraction && step.denominator > 1 && mark,
      isFraction && bar,
      hasMixed && { sign: ' ', name: t('field.space') },
    ].filter((key) => key !== false)
  })

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    // Emptied before the answer comes, so that the next guess can be typed at once.
    const text = input.value
    input.value = ''
    if ((await onguess(text)) || input?.value !== '') return
    input.value = text
    input.select()
  }

  function type(text: string): void {
    const { selectionStart, selectionEnd } = input
    input.setRangeText(text, selectionStart ?? 0, selectionEnd ?? 0, 'end')
    input.focus()
  }

  function erase(): void {
    const selected = input.selectionStart !== input.selectionEnd
    input.value = selected ? '' : input.value.slice(0, -1)
    input.focus()
  }

  function catchTyping(event: KeyboardEvent): void {
    if (isPlainKey(event) && /^([^ ]|Backspace)$/.test(event.key)) input.focus()
  }
</script>

<svelte:window onkeydown={catchTyping} />

<form class="stack" onsubmit={submit}>
  <div class="row centred">
    <input
      aria-label={t('numbers.your-guess')}
      placeholder={t('numbers.your-guess')}
      inputmode={signs.length > 0 ? 'text' : 'numeric'}
      autocomplete="off"
      maxlength="40"
      data-guess
      bind:this={input}
      {@attach takeFocus}
    />
    <button class="painted large">{t('play.guess')}</button>
  </div>
  <div class="keypad" role="group" aria-label={t('numbers.keypad')} data-repeatable>
    {#each '1234567890' as digit (digit)}
      <button type="button" onclick={() => type(digit)}>{digit}</button>
    {/each}
    {#each signs as { sign, name } (sign)}
      <button
        type="button"
        class={{ space: sign === ' ' }}
        aria-label={name}
        onclick={() => type(sign)}
      >
        {sign}
      </button>
    {/each}
    <button type="button" aria-label={t('play.erase')} onclick={erase}>
      <Icon name="erase" />
    </button>
  </div>
</form>
{#if children}<div class="row centred help">{@render children()}</div>{/if}

<style>
  form {
    --space: 0.8rem;
  }

  input:not([type]) {
    width: 18rem;
    height: 3.3rem;
    font-size: 1.6rem;
    font-weight: 600;
    text-align: center;
  }

  .keypad {
    display: flex;
    justify-content: center;
    gap: 0.4rem;
  }

  .keypad button {
    flex: 0 1 3.7rem;
    min-width: 0;
    height: 3.4rem;
    padding: 0;
    font-size: 1.6rem;
  }

  .space::after {
    width: 1.3rem;
    height: 0.5rem;
    margin-top: 0.6rem;
    border: var(--stroke) solid;
    border-top: 0;
    content: '';
  }

  .help {
    margin-block: -0.3rem -0.6rem;
  }
</style>
