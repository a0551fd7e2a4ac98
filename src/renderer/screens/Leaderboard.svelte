<script lang="ts">
  import { untrack } from 'svelte'
  import type { Leaderboard } from '#contract/scores'
  import type { Setup } from '#contract/setup'
  import Icon from '../art/Icon.svelte'
  import BoardTable from '../components/BoardTable.svelte'
  import Choice from '../components/Choice.svelte'
  import Confirm from '../components/Confirm.svelte'
  import Empty from '../components/Empty.svelte'
  import Screen from '../components/Screen.svelte'
  import { formatDuration, guessCount } from '../format'
  import { app, bridge } from '../state/app.svelte'
  import { attempt, reportExport } from '../state/messages.svelte'
  import { startRound } from '../state/rounds'

  let { setup, highlight }: { setup?: Setup; highlight?: string } = $props()
  let board = $state.raw<Leaderboard>()
  let clearing = $state(false)

  const { boards } = app.rules
  const groups = boards
    .map(({ group }) => group)
    .filter((group, at, all) => all.indexOf(group) === at)

  async function show(wanted: Setup | undefined): Promise<void> {
    if (wanted) board = await attempt(bridge.leaderboard(wanted))
  }

  function showGroup(group: string): void {
    const inGroup = boards.filter((other) => other.group === group)
    void show((inGroup.find(({ name }) => name === board?.name) ?? inGroup[0])?.setup)
  }

  function bestOf({ best, measure }: Leaderboard): string {
    if (!best) return ''
    if (measure === 'guesses')
      return `${guessCount(best.guesses)} in ${formatDuration(best.timeMs)}`
    return `${best.score} ${measure === 'score' ? 'points' : 'solved'}`
  }

  const { guessLevel } = app.settings
  void show(
    untrack(() => setup) ?? {
      mode: 'guess-number',
      level: guessLevel === 'custom' ? undefined : guessLevel,
    },
  )
</script>

<Screen title="Leaderboard">
  {#snippet extras()}
    <button class="quiet" onclick={() => reportExport(bridge.exportBoards())}>
      <Icon name="save" />Export
    </button>
    <button class="quiet" disabled={!board?.entries.length} onclick={() => (clearing = true)}>
      <Icon name="bin" />Clear
    </button>
  {/snippet}

  {#if board}
    {const { group, setup } = $derived(board)}
    <div class="layout grow">
      <div class="stack">
        <Choice
          legend="Game"
          options={groups.map((value) => ({ value, label: value }))}
          value={group}
          onchange={showGroup}
        />
        <Choice
          legend="Level"
          options={boards
            .filter((other) => other.group === group)
            .map(({ id, name }) => ({ value: id, label: name }))}
          value={board.id}
          onchange={(id) => show(boards.find((other) => other.id === id)?.setup)}
        />
      </div>
      <section class="card stack">
        <h2>{group}: {board.name}</h2>
        {#if board.entries.length > 0}
          <BoardTable {board} {highlight} />
        {:else}
          <Empty text="Nobody is here yet. Win a round to be first!">
            <button class="painted" onclick={() => startRound(setup)}>
              <Icon name="play" />Play
            </button>
          </Empty>
        {/if}
        {#if board.best}
          <p class="row soft"><Icon name="star" />{app.player.name}’s best: {bestOf(board)}</p>
        {/if}
      </section>
    </div>
    {#if clearing}
      <Confirm
        title="Clear this leaderboard?"
        detail="Every score on {group}: {board.name} will be gone for good. Personal bests stay."
        action="Clear it"
        onconfirm={async () => (board = await attempt(bridge.clearBoard(setup)))}
        onclose={() => (clearing = false)}
      />
    {/if}
  {/if}
</Screen>

<style>
  .layout {
    display: grid;
    grid-template-columns: 16rem 1fr;
    gap: var(--gap);
  }

  section {
    --space: 0.5rem;
  }

  @container (width < 46rem) {
    .layout {
      grid-template-columns: 1fr;
    }
  }
</style>
