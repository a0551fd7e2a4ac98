<script lang="ts">
  import type { FivePosition } from '#contract/games/five-letters'
  import Icon from '../../ui/art/Icon.svelte'
  import Keyboard from '../../ui/Keyboard.svelte'
  import LetterCatcher from '../../ui/LetterCatcher.svelte'
  import { capitals } from '../../state/format'
  import { announce } from '../../state/messages.svelte'
  import { t } from '../../state/text.svelte'
  import { letterLine, narrate } from '../../state/voice.svelte'
  import type { Draft } from './draft.svelte'
  import { tellKnown } from './known'

  // The keys on the screen, and those under the player's hands.

  interface Props {
    position: FivePosition
    draft: Draft
    /** More keys, by their names in lower case. */
    keys: Record<string, () => void>
    onsubmit: () => void
  }
  let { position, draft, keys, onsubmit }: Props = $props()
  let root: HTMLElement

  function type(letter: string): void {
    if (!/^\p{L}/u.test(letter)) return
    draft.add(letter.toLowerCase())
    narrate(letterLine(letter, position.language))
  }

  function erase(): void {
    const letter = draft.erase()
    if (letter) announce(t('five-letters.erased', { letter: capitals(letter) }))
  }

  function press(event: KeyboardEvent): void {
    const name = event.key.toLowerCase()
    const onControl = event.target instanceof HTMLButtonElement && [' ', 'enter'].includes(name)
    const behindDialog = document.querySelector('dialog[open]')?.contains(root) === false
    const chord = event.ctrlKey || event.metaKey || event.altKey
    const actions: Props['keys'] = {
      ...keys,
      backspace: erase,
      enter: onsubmit,
      ' ': () => tellKnown(position),
    }
    const action = actions[name]
    if (!action || onControl || behindDialog || chord || event.isComposing) return
    event.preventDefault()
    action()
  }

  // A click leaves the focus where it is, so that Enter does not press the button again.
  const keepFocus = (event: MouseEvent): void => event.preventDefault()
</script>

<svelte:window onkeydown={press} />

<div class="typing" bind:this={root}>
  <div class="grow">
    <Keyboard
      keys={position.keys}
      language={position.language}
      repeatable
      onpress={({ key }) => type(key)}
    />
  </div>
  <div class="stack actions" data-repeatable>
    <button aria-label={t('play.erase')} onmousedown={keepFocus} onclick={erase}>
      <Icon name="erase" />
    </button>
    <button class="painted submit" onmousedown={keepFocus} onclick={onsubmit}>
      <Icon name="tick" />{t('five-letters.try')}
    </button>
  </div>
  <div class="unseen"><LetterCatcher onletter={type} /></div>
</div>

<style>
  .typing {
    position: relative;
    display: flex;
    justify-content: center;
    gap: var(--gap-s);
    padding-bottom: 0.2rem;
  }

  .grow {
    max-width: 44rem;
  }

  .actions {
    --space: 0.5rem;
    min-width: 5.5rem;
    font-size: 1.15rem;
  }

  .submit {
    flex: 1;
    flex-direction: column;
    gap: 0.1rem;
  }
</style>
