<script lang="ts">
  import type { HabitView } from '#contract/training'
  import Icon from '../../ui/art/Icon.svelte'
  import { t } from '../../state/text.svelte'
  import Marks from './Marks.svelte'

  let { habit, ondrill }: { habit: HabitView; ondrill: () => void } = $props()
  const { id, rounds, before } = $derived(habit)
  const heading = $props.id()
  const lately = $derived(
    t('training.lately', { shown: rounds.filter(Boolean).length, rounds: rounds.length }),
  )
</script>

<div class="habit">
  <div class="grow">
    <div class="row">
      <h3 id={heading}>{t(`habit.${id}`)}</h3>
      <Marks marks={rounds.map((shown) => !shown)} label={lately} small />
    </div>
    {#if !before}<p class="soft">{lately} {t(`habit.${id}.tip`)}</p>{/if}
  </div>
  {#if before}
    <p class="chip painted" style:--paint="var(--green)">
      <Icon name="tick" />{t('training.gone')}
    </p>
  {:else}
    <button aria-describedby={heading} onclick={ondrill}>{t('training.drill')}</button>
  {/if}
</div>

<style>
  .habit {
    display: flex;
    align-items: center;
    gap: var(--gap-s);
  }

  .soft {
    font-size: 0.95rem;
  }
</style>
