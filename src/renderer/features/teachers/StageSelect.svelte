<script lang="ts">
  import { STAGES, type Stage } from '#contract/beginner'
  import { t } from '../../state/text.svelte'

  /** Without a value, each pupil keeps their own. */
  let { value = $bindable() }: { value: Stage | undefined } = $props()
</script>

<label class="row">
  <span class="label">{t('class.stage')}</span>
  <select bind:value>
    {#if !value}<option value={undefined}>{t('class.stage-kept')}</option>{/if}
    {#each STAGES as stage (stage)}<option value={stage}>{t(`stage.${stage}`)}</option>{/each}
  </select>
</label>
