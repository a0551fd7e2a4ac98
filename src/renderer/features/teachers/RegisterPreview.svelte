<script lang="ts">
  import type { Stage } from '#contract/beginner'
  import { GROUP_LENGTH } from '#contract/class'
  import {
    REGISTER_ROLES,
    type Register,
    type RegisterChange,
    type RegisterPreview,
    type RegisterRole,
    type RegisterTable,
  } from '#contract/register'
  import type { GridRow } from '#contract/word-lists'
  import Icon from '../../ui/art/Icon.svelte'
  import FileGrid from '../lists/file/FileGrid.svelte'
  import type { Change } from '../lists/file/reading.svelte'
  import ReadingChoices from '../lists/file/ReadingChoices.svelte'
  import Unsure from '../lists/file/Unsure.svelte'
  import { bridge } from '../../state/app.svelte'
  import { attempt, toast } from '../../state/messages.svelte'
  import { goBack } from '../../state/navigation.svelte'
  import { t } from '../../state/text.svelte'
  import GroupSelect from '../players/GroupSelect.svelte'
  import RegisterChanges from './RegisterChanges.svelte'
  import StageSelect from './StageSelect.svelte'

  interface Props {
    table: RegisterTable
    /** Has the file read again. */
    onchoose: (choices: Record<string, string>) => void
  }
  let { table, onchoose }: Props = $props()
  let said = $state.raw<Pick<Register, 'header' | 'columns' | 'leftOut'>>({})
  let group = $state('')
  let stage = $state<Stage | undefined>('reading')
  let preview = $state.raw<RegisterPreview>()
  let decided = $state.raw<Required<Pick<Register, 'takenFor' | 'leavers'>>>({
    takenFor: {},
    leavers: [],
  })
  let checking = $state(false)
  let adding = false

  const PAINTS = { name: 'teal', last: 'blue', group: 'gold' }
  const NAMES_TOLD = 4

  const register: Register = $derived({
    rows: table.rows,
    hidden: table.hidden,
    ...said,
    ...decided,
    group,
  })
  const meetsClass = $derived(
    preview?.matches.some(({ playerId }) => playerId) || preview?.leavers[0] !== undefined,
  )
  const altered = $derived(preview?.pupils.flatMap(({ name, altered }) => (altered ? name : [])))

  const shown = $derived.by(() => {
    const leftOut = new Set(preview?.leftOut)
    return table.rows.map((cells, at): GridRow => {
      const why = preview?.passedOver[at]
      const use = at === preview?.header ? 'header' : why === 'title' ? why : 'read'
      const reason = why && why !== 'title' ? t(`register.${why}`) : undefined
      return { line: table.lines[at] ?? 0, cells, use: leftOut.has(at) ? 'left-out' : use, reason }
    })
  })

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
    const swapped = { ...old, ...(had && { [had]: old?.[role] }) }
    onchange({ columns: { ...swapped, [role]: had === role ? undefined : column } })
  }

  function onchange({ choices, marks, ...others }: Change & RegisterChange): void {
    if (choices || (others.columns && others.columns.group !== preview?.columns.group)) group = ''
    // Read another way, the file has other rows and columns.
    said = choices ? {} : { ...said, ...marks, ...others }
    if (choices) onchoose(choices)
  }

  async function add(): Promise<void> {
    if (adding) return
    adding = true
    const count = await attempt(bridge.addPupils(register, { stage }))
    adding = false
    if (count === undefined) return
    if (count > 0) toast(t('register.added', { count }))
    goBack()
  }
</script>

<Unsure question={table.unsure ? table : (preview ?? {})} {onchange} />
<ReadingChoices choices={table.choices} {onchange} />
{#if preview}
  <FileGrid
    unticked={preview.leftOut}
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
    {#if meetsClass}
      <button class="painted" onclick={() => (checking = true)}>
        <Icon name="people" />{t('register.check')}
      </button>
    {:else}
      <button
        class="painted"
        disabled={preview.problem !== undefined || preview.pupils.length === 0}
        onclick={add}
      >
        <Icon name="plus" />{t('register.add', { count: preview.pupils.length })}
      </button>
    {/if}
  </div>
  {#if checking}
    <RegisterChanges {preview} bind:decided onsave={add} onclose={() => (checking = false)} />
  {/if}
{/if}
