<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity'
  import type { Classroom } from '#contract/class'
  import { app, bridge } from '../../state/app.svelte'
  import { attempt, reportExport } from '../../state/messages.svelte'
  import { t } from '../../state/text.svelte'
  import Icon from '../../ui/art/Icon.svelte'
  import Confirm from '../../ui/Confirm.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import FileButton from '../../ui/FileButton.svelte'
  import Switch from '../../ui/Switch.svelte'

  interface Props {
    copies: Classroom['copies']
    /** Saving results is the next thing to do on this computer. */
    isNext: boolean
    onopen: (file: File) => void
    onremoved: () => void
  }
  let { copies, isNext, onopen, onremoved }: Props = $props()

  let picked = $state('')
  let asking = $state<'guests' | 'remove'>()
  const guests = new SvelteSet<string>()

  // A pupil who hands in their work means that of their own class.
  const copy = $derived(
    copies.find(({ id }) => id === picked) ??
      copies.find(({ name }) => name === app.player.otherClass) ??
      copies[0],
  )
  const onclose = (): void => (asking = undefined)

  function save(): void {
    onclose()
    void reportExport(bridge.exportResults(copy?.id, [...guests]))
    guests.clear()
  }
</script>

<section class="card stack">
  <header class="row">
    <h2 class="grow">{t('teachers.pupils-computer')}</h2>
    {#if copy}
      {#if copies.length > 1}
        <select aria-label={t('teachers.class')} bind:value={() => copy.id, (id) => (picked = id)}>
          {#each copies as { id, name } (id)}<option value={id} dir="auto" translate="no">
              {name}
            </option>{/each}
        </select>
      {:else}
        <bdi class="chip name" translate="no">{copy.name}</bdi>
      {/if}
      <button
        class="quiet"
        aria-label={t('class-file.remove-title', { name: copy.name })}
        onclick={() => (asking = 'remove')}
      >
        <Icon name="bin" />
      </button>
    {/if}
  </header>
  <div class="row">
    <FileButton label={t('class-file.open')} onpick={onopen} />
    <button
      class={{ painted: isNext }}
      onclick={() => (copy?.guests[0] ? (asking = 'guests') : save())}
    >
      <Icon name="save" />{t('class-file.save-results')}
    </button>
  </div>
</section>

{#if copy && asking === 'guests'}
  <Dialog title={t('class-file.save-results')} {onclose}>
    <p>{t('class-file.guests')}</p>
    {#each copy.guests as { id, name } (id)}
      <div translate="no">
        <Switch
          label={name}
          checked={guests.has(id)}
          onchange={(isSent) => (isSent ? guests.add(id) : guests.delete(id))}
        />
      </div>
    {/each}
    <button class="painted large" onclick={save}><Icon name="save" />{t('control.save')}</button>
  </Dialog>
{:else if copy && asking === 'remove'}
  {const { id, name } = $derived(copy)}
  <Confirm
    title={t('class-file.remove-title', { name })}
    detail={t('class-file.remove-detail')}
    action={t('players.delete')}
    onconfirm={() => attempt(bridge.removeClass(id)).then(onremoved)}
    {onclose}
  />
{/if}

<style>
  header {
    --space: 0.3rem;
    flex-wrap: nowrap;
  }

  select,
  .name {
    max-width: 7rem;
  }

  header button,
  select {
    min-height: 0;
    padding-block: 0.15rem;
  }
</style>
