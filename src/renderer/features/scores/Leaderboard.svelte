<script lang="ts">
  import { untrack } from 'svelte'
  import type { LeaderboardInfo, Leaderboard } from '#contract/scores'
  import type { ModeName, Setup } from '#contract/setup'
  import Icon from '../../ui/art/Icon.svelte'
  import LeaderboardTable from '../../ui/LeaderboardTable.svelte'
  import Choice from '../../ui/Choice.svelte'
  import Confirm from '../../ui/Confirm.svelte'
  import Empty from '../../ui/Empty.svelte'
  import Screen from '../../ui/Screen.svelte'
  import GameTabs from '../../games/GameTabs.svelte'
  import { formatDuration, formatForeignLanguage } from '../../state/format'
  import { app, bridge } from '../../state/app.svelte'
  import { attempt, reportExport } from '../../state/messages.svelte'
  import { startRound } from '../../state/rounds'
  import { t } from '../../state/text.svelte'

  let { setup, highlight }: { setup?: Setup; highlight?: string } = $props()
  let board = $state.raw<Leaderboard>()
  let clearing = $state(false)

  const language = $derived(board?.language ?? app.overview.wordsLanguage)
  const boards = $derived(
    app.rules.boards.filter((each) => (each.language ?? language) === language),
  )
  const boardsOf = (mode?: ModeName): typeof boards =>
    boards.filter(({ setup }) => setup.mode === mode)
  const groups = $derived(Map.groupBy(boardsOf(board?.setup.mode), ({ groupId }) => groupId))
  // From the rules, whose captions follow the language.
  const listed = $derived(boards.find(({ id }) => id === board?.id))

  async function show(wanted: Setup | undefined): Promise<void> {
    if (wanted) board = await attempt(bridge.leaderboard(wanted))
  }

  function showGroup(groupId: string): void {
    const inGroup = groups.get(groupId) ?? []
    void show((inGroup.find(({ levelId }) => levelId === listed?.levelId) ?? inGroup[0])?.setup)
  }

  function captionOf({ group, name, language }: LeaderboardInfo): string {
    const board = t('leaderboard.board', { group, name })
    const foreign = language && formatForeignLanguage(language)
    return foreign ? t('words.board-in', { board, language: foreign }) : board
  }

  function bestOf({ best, measure }: Leaderboard): string {
    if (!best) return ''
    const { name } = app.player
    const { guesses, score, timeMs } = best
    return measure === 'guesses'
      ? t('leaderboard.best-guesses', { name, guesses, time: formatDuration(timeMs) })
      : t(`leaderboard.best-${measure}`, { name, score })
  }

  /** The board asked for, or else the first of its game, or else the first of all. */
  async function open(wanted: Setup | undefined): Promise<void> {
    const found = wanted && (await bridge.leaderboard(wanted))
    if (found?.ok) board = found.value
    else await show((boardsOf(wanted?.mode)[0] ?? boards[0])?.setup)
  }

  /** The player's options for the game that they played last, if that has boards. */
  function lastPlayed(): Setup | undefined {
    const setups = app.overview.games.map(({ setup }) => setup)
    return setups.find(({ mode }) => mode === app.round?.mode && boardsOf(mode)[0]) ?? setups[0]
  }
  void open(untrack(() => setup ?? lastPlayed()))
</script>

<Screen title={t('leaderboard.title')}>
  {#snippet extras()}
    <button class="quiet" onclick={() => reportExport(bridge.exportBoards())}>
      <Icon name="save" />{t('leaderboard.export')}
    </button>
    <button class="quiet" disabled={!board?.entries.length} onclick={() => (clearing = true)}>
      <Icon name="bin" />{t('leaderboard.clear')}
    </button>
  {/snippet}

  {#if board && listed}
    {const { groupId, setup } = $derived(listed)}
    {const caption = $derived(captionOf(listed))}
    <div class="layout grow">
      <div class="stack choices">
        <GameTabs
          bind:mode={() => setup.mode, (mode) => show(boardsOf(mode)[0]?.setup)}
          offers={(mode) => boardsOf(mode).length > 0}
        />
        {#if groups.size > 1}
          <Choice
            legend={t('leaderboard.variant')}
            options={[...groups].map(([value, [first]], at) => ({
              value,
              label: at === 0 ? t('leaderboard.standard') : (first?.group ?? ''),
            }))}
            value={groupId}
            onchange={showGroup}
          />
        {/if}
        <Choice
          legend={t('score.column.level')}
          options={(groups.get(groupId) ?? []).map(({ id, name }) => ({ value: id, label: name }))}
          value={board.id}
          onchange={(id) => show(boards.find((other) => other.id === id)?.setup)}
        />
      </div>
      <section class="card stack">
        <h2>{caption}</h2>
        {#if board.entries.length > 0}
          <LeaderboardTable {board} {highlight} />
        {:else}
          <Empty text={t('leaderboard.empty')}>
            <button class="painted" onclick={() => startRound(setup)}>
              <Icon name="play" />{t('control.play')}
            </button>
          </Empty>
        {/if}
        {#if board.best}
          <p class="row soft"><Icon name="star" /><span class="grow">{bestOf(board)}</span></p>
        {/if}
      </section>
    </div>
    {#if clearing}
      <Confirm
        title={t('leaderboard.clear-title')}
        detail={t('leaderboard.clear-detail', { board: caption })}
        action={t('leaderboard.clear-action')}
        onconfirm={async () => (board = (await attempt(bridge.clearBoard(setup))) ?? board)}
        onclose={() => (clearing = false)}
      />
    {/if}
  {/if}
</Screen>

<style>
  .layout {
    display: grid;
    grid-template-columns: 18rem 1fr;
    gap: var(--gap);
  }

  .choices {
    --space: 0.7rem;
    container-type: inline-size;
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
