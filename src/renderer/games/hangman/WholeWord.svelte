<script lang="ts">
  import type { Refusal } from '#contract/result'
  import { isPlainKey } from '../../state/keys'
  import type { ViewOf } from '../types'
  import { t } from '../../state/text.svelte'
  import { narrate, letterLine } from '../../state/voice.svelte'
  import WordEntry from './WordEntry.svelte'

  interface Props {
    round: ViewOf<'hangman'>
    onguess: (text: string) => Promise<Refusal | null>
    onclose: () => void
  }
  let { round, onguess, onclose }: Props = $props()

  async function guess(text: string): Promise<void> {
    if (text.trim() === '' || (await onguess(text)) === null) onclose()
  }

  function closeOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !isPlainKey(event)) return
    event.preventDefault()
    onclose()
  }
</script>

<svelte:window onkeydowncapture={closeOnEscape} />

<WordEntry
  keys={round.keys}
  language={round.language}
  action={t('play.guess')}
  warning={t('hangman.whole-word-cost')}
  onword={guess}
  onletter={(letter) => narrate(letterLine(letter, round.language))}
>
  <button type="button" class="quiet" onclick={onclose}>{t('play.cancel')}</button>
</WordEntry>
