<script lang="ts">
  import type { HabitView } from '#contract/training'
  import Icon from '../../ui/art/Icon.svelte'
  import { sentences, t } from '../../state/text.svelte'

  let { habit, ondrill }: { habit: HabitView; ondrill: () => void } = $props()
  const { id, lately, before } = $derived(habit)
  const heading = $props.id()
</script>

<div class="row">
  <div class="grow">
    <h3 id={heading}>{t(`habit.${id}`)}</h3>
    <p class="soft">
      {sentences(
        t('training.lately', { ...lately }),
        before ? t('training.before', { ...before }) : t(`habit.${id}.tip`),
      )}
    </p>
  </div>
  {#if before}
    <p class="chip painted" style:--paint="var(--green)">
      <Icon name="tick" />{t('training.gone')}
    </p>
  {:else}
    <button aria-describedby={heading} onclick={ondrill}>{t('training.drill')}</button>
  {/if}
</div>
