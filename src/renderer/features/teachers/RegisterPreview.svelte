<script lang="ts">
  import type { Stage } from '#contract/beginner'
  import {
    GROUP_LENGTH,
    REGISTER_ROLES,
    type Register,
    type RegisterColumns,
    type RegisterPreview,
    type RegisterRole,
  } from '#contract/class'
  import type { GridRow } from '#contract/word-lists'
  import Icon from '../../ui/art/Icon.svelte'
  import FileGrid from '../lists/file/FileGrid.svelte'
  import type { Change, FileReading } from '../lists/file/reading.svelte'
  import ReadingChoices from '../lists/file/ReadingChoices.svelte'
  import { bridge } from '../../state/app.svelte'
  import { attempt, toast } from '../../state/messages.svelte'
  import { goBack } from '../../state/navigation.svelte'
  import { t } from '../../state/text.svelte'
  import GroupSelect from '../players/GroupSelect.svelte'
  import StageSelect from './StageSelect.svelte'

  let { reading }: { reading: FileReading } = $props()
  let columns = $state.raw<RegisterColumns>()
  let group = $state('')
  let stage = $state<Stage | undefined>('reading')
  let preview = $state.raw<RegisterPreview>()
  let adding = false

  const PAINTS = { name: 'teal', last: 'blue', group: 'gold' }
  const ABOUT_CELLS = ['encoding', 'sheet', 'separator']
  const NAMES_TOLD = 4

  const choices = $derived(reading.preview.choices.filter(({ id }) => ABOUT_CELLS.includes(id)))
  const rows = $derived(reading.preview.grid?.rows ?? [])
  const register: Register = $derived({
    rows: rows.map(({ cells }) => cells),
    byComma: choices.some(({ id, chosen }) => id === 'separator' && chosen === 'comma'),
    ...reading.file.marks,
    columns,
    group,
  })
  const altered = $derived(preview?.pupils.flatMap(({ name, altered }) => (altered ? name : [])))

  /** The same cells, with what the register makes of each row in place of the word reader's. */
  const shown = $derived(
    rows.map((row, at): GridRow => {
      const why = preview?.passedOver[at]
      if (row.use === 'left-out') return row
      const use = at === preview?.header ? 'header' : why === 'title' ? why : 'read'
      return { ...row, use, reason: why && why !== 'title' ? t(`register.${why}`) : undefined }
    }),
  )

  $effect(() => {
    const asked = register
    void attempt(bridge.previewRegister(asked)).then((found) => {
      if (asked === register) preview = found
    })
  })

  function roleOf(column: number): RegisterRole | undefined {
    return REGISTER_ROLES.find((role) => preview?.columns[role] === column)
  }

  /** A column that gives up its role takes the one that the other had. */
  function assign(column: number, role: RegisterRole): void {
    const [old, had] = [preview?.columns, roleOf(column)]
    columns = { ...old, ...(had && { [had]: old?.[role] }) }
    columns = { ...columns, [role]: had === role ? undefined : column }
    if (columns.group !== old?.group) group = ''
  }

  async function onchange(change: Change): Promise<void> {
    const refusal = await reading.change(change)
    if (refusal) toast(refusal.message)
    else if (change.choices) [columns, group] = [undefined, '']
  }

  async function add(): Promise<void> {
    if (adding) return
    adding = true
    const count = await attempt(bridge.addPupils(register, { stage }))
    adding = false
    if (count === undefined) return
    toast(t('register.added', { count }))
    goBack()
  }
</script>

<ReadingChoices {choices} {onchange} />
{#if preview}
  <FileGrid
    {reading}
    rows={shown}
    roles={REGISTER_ROLES.map((role) => ({
      role,
      label: t(`register.role.${role}`),
      paint: PAINTS[role],
    }))}
    {roleOf}
    onassign={assign}
    {onchange}
  />
  {#if preview.problem}
    <p class="problem" role="alert">{preview.problem}</p>
  {:else if altered?.length}
    {const names = $derived(
      altered.length > NAMES_TOLD ? [...altered.slice(0, NAMES_TOLD), '…'] : altered,
    )}
    <p class="soft" role="status">{t('register.shown-as', { names })}</p>
  {/if}
  <div class="row">
    {#if preview.columns.group === undefined}
      <label class="row">
        <span class="label">{t('register.role.group')}</span>
        <input size="8" dir="auto" maxlength={GROUP_LENGTH} bind:value={group} />
      </label>
    {:else}
      <GroupSelect groups={preview.groups} bind:value={group} />
    {/if}
    <StageSelect bind:value={stage} />
    <span class="grow"></span>
    <button
      class="painted"
      disabled={preview.problem !== undefined || preview.pupils.length === 0}
      onclick={add}
    >
      <Icon name="plus" />{t('register.add', { count: preview.pupils.length })}
    </button>
  </div>
{/if}
