<script lang="ts">
  import { onMount, tick, untrack } from 'svelte'
  import Icon from '../../ui/art/Icon.svelte'
  import Confirm from '../../ui/Confirm.svelte'
  import LanguageField from '../../ui/LanguageField.svelte'
  import Screen from '../../ui/Screen.svelte'
  import TextField from '../../ui/TextField.svelte'
  import { bridge } from '../../state/app.svelte'
  import { attempt, toast } from '../../state/messages.svelte'
  import { goBack } from '../../state/navigation.svelte'
  import { t } from '../../state/text.svelte'
  import { carryOn, openDrafts, pasted, waitingDrafts, type ListDraft } from './draft.svelte'
  import DraftTabs from './DraftTabs.svelte'
  import ChoiceField from './file/ChoiceField.svelte'
  import type { Change } from './file/reading.svelte'
  import Unsure from './file/Unsure.svelte'
  import PartsDialog, { PART_CHOICES } from './PartsDialog.svelte'
  import { playList } from './play-list'

  const props: { draft: ListDraft } = $props()
  // The route has changed by the time that the screen is left.
  const draft = untrack(() => props.draft)
  let asking = $state<'leave' | 'parts'>()
  let pending = $state.raw<Change>()
  let isSaving = false
  let isClosed = false

  const parts = $derived(
    draft.reading?.preview.choices.filter(({ id }) => PART_CHOICES.includes(id)) ?? [],
  )

  onMount(() => {
    waitingDrafts.delete(draft)
    openDrafts.add(draft)
    return async () => {
      openDrafts.delete(draft)
      await tick()
      if (isClosed || !draft.unsaved) return
      waitingDrafts.add(draft)
      toast(t('lists.kept', { name: draft.name }), {
        label: t('lists.carry-on'),
        run: () => carryOn(draft),
      })
    }
  })

  function close(): void {
    isClosed = true
    goBack()
  }

  async function closeSaved(ids: string[]): Promise<void> {
    await draft.onsaved?.(ids)
    if (draft.reading?.file.name === '') pasted.text = ''
    close()
  }

  async function save(andPlay: boolean): Promise<void> {
    if (isSaving) return
    isSaving = true
    const saved = await attempt(bridge.saveWordList(draft.finished()))
    if (saved) await closeSaved([saved.id])
    isSaving = false
    if (saved && andPlay) await playList(saved.id)
  }

  async function reread(change: Change): Promise<void> {
    const refusal = await draft.reread(change)
    if (refusal) toast(refusal.message)
  }

  function onchange(change: Change): void {
    if (draft.edited) pending = change
    else void reread(change)
  }
</script>

<Screen
  title={t(draft.id ? 'editor.edit' : 'editor.new')}
  onback={() => (draft.unsaved ? (asking = 'leave') : close())}
>
  {#snippet extras()}
    <button class={{ painted: draft.onsaved }} onclick={() => save(false)}>
      {t('editor.save')}
    </button>
    {#if !draft.onsaved}
      <button class="painted" onclick={() => save(true)}>
        <Icon name="play" />{t('editor.save-and-play')}
      </button>{/if}
  {/snippet}

  <Unsure question={draft.question} {onchange} />
  <div class="row">
    <TextField label={t('editor.name')} bind:value={draft.name} focused maxlength={60} />
    <LanguageField bind:value={draft.language} />
  </div>
  {#if parts.length > 0}
    <div class="row">
      {#each parts as choice (choice.id)}<ChoiceField {choice} {onchange} />{/each}
      <button onclick={() => (asking = 'parts')}><Icon name="copy" />{t('editor.parts')}</button>
    </div>
  {/if}
  {#if draft.reading?.preview.suitsHangman === false}
    <p class="problem" role="status">{t('editor.script')}</p>
  {/if}
  <DraftTabs {draft} {onchange} />
</Screen>

{#if asking === 'leave'}
  <Confirm
    title={t('editor.leave.title')}
    detail={t('editor.leave.detail')}
    action={t('editor.leave')}
    onconfirm={close}
    onclose={() => (asking = undefined)}
  />
{:else if asking === 'parts' && draft.reading}
  <PartsDialog
    {draft}
    reading={draft.reading}
    onsaved={closeSaved}
    onclose={() => (asking = undefined)}
  />
{:else if pending}
  <Confirm
    title={t('editor.reread.title')}
    detail={t('editor.reread.detail')}
    action={t('editor.reread')}
    onconfirm={() => pending && reread(pending)}
    onclose={() => (pending = undefined)}
  />
{/if}
