<script lang="ts">
  import type { Snippet } from 'svelte'
  import { bridge } from '../../state/app.svelte'
  import { attempt } from '../../state/messages.svelte'
  import { carryOn, startRound, waitingRound } from '../../state/rounds'
  import { t } from '../../state/text.svelte'
  import Icon from '../../ui/art/Icon.svelte'
  import Confirm from '../../ui/Confirm.svelte'

  let { list, children }: { list: string; children: Snippet } = $props()
  let lastScore = $state.raw<{ count: number; total: number }>()

  const start = (): Promise<void> => startRound({ mode: 'spell', list, test: true })

  async function enter(): Promise<void> {
    // Dealt again, it would be noted as an interruption.
    const { setup } = (await waitingRound()) ?? {}
    if (setup?.mode === 'spell' && setup.test && setup.list === list) return carryOn()
    const last = (await attempt(bridge.testScores(list)))?.at(-1)
    if (last?.right === undefined) return start()
    lastScore = { count: last.right, total: last.size }
  }
</script>

<button class="painted" onclick={enter}><Icon name="pencil" />{@render children()}</button>

{#if lastScore}
  <Confirm
    title={t('spelling-test.again.title')}
    detail={t('spelling-test.again.detail', lastScore)}
    action={t('spelling-test.again')}
    onconfirm={start}
    onclose={() => (lastScore = undefined)}
  />
{/if}

<style>
  button {
    --paint: var(--coral);

    min-width: 0;
  }
</style>
