<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity'
  import type { Player } from '#contract/players'
  import Icon from '../../ui/art/Icon.svelte'
  import Confirm from '../../ui/Confirm.svelte'
  import PlayerDialog from '../players/PlayerDialog.svelte'
  import Screen from '../../ui/Screen.svelte'
  import { bridge } from '../../state/app.svelte'
  import { attempt } from '../../state/messages.svelte'
  import { visit } from '../../state/navigation.svelte'
  import { t } from '../../state/text.svelte'
  import ClassName from './ClassName.svelte'
  import PupilsDialog from './PupilsDialog.svelte'
  import { isPupil, Roster } from '../players/roster.svelte'
  import RosterGrid from '../players/RosterGrid.svelte'

  let roster = $state.raw(new Roster(isPupil))
  let asking = $state<'player' | 'pupils' | 'delete'>()
  const chosen = new SvelteSet<string>()

  // A tick that the search or the group hides is kept, but nothing is done to that pupil.
  const pupils = $derived(roster.shown.filter(({ id }) => chosen.has(id)))
  const count = $derived(pupils.length)
  const hasAll = $derived(count > 0 && count === roster.shown.length)
  const onclose = (): void => (asking = undefined)

  function toggle({ id }: Player): void {
    if (!chosen.delete(id)) chosen.add(id)
  }

  function toggleAll(): void {
    if (hasAll) for (const { id } of pupils) chosen.delete(id)
    else for (const { id } of roster.shown) chosen.add(id)
  }
</script>

<Screen title={t('teachers.class')}>
  {#snippet extras()}
    <ClassName />
    <button onclick={() => visit({ name: 'register' })}>
      <Icon name="plus" />{t('register.title')}
    </button>
  {/snippet}

  <RosterGrid bind:roster {chosen} onpick={toggle} />
  <div class="row">
    <button class={{ painted: hasAll }} aria-pressed={hasAll} onclick={toggleAll}>
      <Icon name="tick" />{t('class.select-all')}
    </button>
    <span class="grow soft" role="status">{t('class.selected', { count })}</span>
    <button disabled={count !== 1} onclick={() => (asking = 'player')}>
      <Icon name="pencil" />{t('players.change')}
    </button>
    <button disabled={count === 0} onclick={() => (asking = 'pupils')}>
      <Icon name="people" />{t('class.group-and-reading')}
    </button>
    <button disabled={count === 0} onclick={() => (asking = 'delete')}>
      <Icon name="bin" />{t('players.delete')}
    </button>
  </div>
</Screen>

{#if asking === 'player'}
  <PlayerDialog player={pupils[0]} {onclose} />
{:else if asking === 'pupils'}
  <PupilsDialog {pupils} onsaved={() => chosen.clear()} {onclose} />
{:else if asking === 'delete'}
  <Confirm
    title={count === 1
      ? t('players.delete-title', { name: pupils[0]?.name ?? '' })
      : t('class.delete-title', { count })}
    detail={t('class.delete-detail')}
    action={t('players.delete')}
    onconfirm={() => attempt(bridge.deletePupils(pupils.map(({ id }) => id)))}
    {onclose}
  />
{/if}

<style>
  span {
    min-width: fit-content;
  }
</style>
