<script lang="ts">
  import { untrack } from 'svelte'
  import type { Stage } from '#contract/beginner'
  import { GROUP_LENGTH } from '#contract/class'
  import type { Player } from '#contract/players'
  import type { Refusal } from '#contract/result'
  import Dialog from '../../ui/Dialog.svelte'
  import Form from '../../ui/Form.svelte'
  import TextField from '../../ui/TextField.svelte'
  import { bridge } from '../../state/app.svelte'
  import { t } from '../../state/text.svelte'
  import StageSelect from './StageSelect.svelte'

  interface Props {
    pupils: Player[]
    onsaved: () => void
    onclose: () => void
  }
  let { pupils, onsaved, onclose }: Props = $props()

  const shared = untrack(() =>
    pupils.every(({ group }) => group === pupils[0]?.group) ? (pupils[0]?.group ?? '') : '',
  )
  let group = $state(shared)
  let stage = $state<Stage>()

  async function save(): Promise<Refusal | null> {
    const ids = pupils.map(({ id }) => id)
    const saved = await bridge.changePupils(ids, {
      group: group === shared ? undefined : group,
      stage,
    })
    if (!saved.ok) return saved.error
    onclose()
    onsaved()
    return null
  }
</script>

<Dialog title={t('class.change-title', { count: pupils.length })} {onclose}>
  <Form submit={save}>
    <TextField
      label={t('report.column.group')}
      bind:value={group}
      focused
      maxlength={GROUP_LENGTH}
    />
    <StageSelect bind:value={stage} />
    <button class="painted large">{t('control.save')}</button>
  </Form>
</Dialog>
