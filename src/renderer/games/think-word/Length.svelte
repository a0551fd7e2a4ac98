<script lang="ts">
  import { settingsFor } from '../parts/options'
  import Stepper from '../../ui/Stepper.svelte'
  import { app, change } from '../../state/app.svelte'
  import { t } from '../../state/text.svelte'

  let { length, onchange }: { length?: number; onchange?: (length: number) => void } = $props()

  const count = $derived(length ?? settingsFor('think-word').wordLength)

  function choose(wordLength: number): void {
    change({ wordLength })
    onchange?.(wordLength)
  }
</script>

<div class="row">
  <span class="label">{t('think-word.length')}</span>
  <Stepper
    text={t('count.letters', { count })}
    fewer={t('think-word.fewer')}
    more={t('think-word.more')}
    value={count}
    span={app.rules.thinkWord.lengths}
    onchange={choose}
  />
</div>
