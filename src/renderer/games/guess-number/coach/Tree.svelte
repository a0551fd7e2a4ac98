<script lang="ts">
  import { message } from '#catalogue/message'
  import { numeralAt } from '#contract/range'
  import type { Step } from '#contract/review'
  import { percentAlong } from '../../parts/numbers/line-scale'
  import Rich from '../../../ui/Rich.svelte'
  import { formatAt } from '../../../state/format'
  import { formatNumber, t } from '../../../state/text.svelte'
  import { parOf, pathTo, reachOf, rowsOf, type Branch } from './halving'

  // Each number hangs at its place on the line, in the row of the guess that finds it.

  let { steps }: { steps: Step<'guess-number'>[] } = $props()
  const { range, after } = $derived(steps.at(-1) as Step<'guess-number'>)

  /** How many characters of labels fit in a row. */
  const ROOM = 64
  const size = $derived(range.max - range.min + 1)
  const par = $derived(parOf(range))
  const drawn = $derived(rowsOf(range))
  // Of a tall tree, the top and the last two rows tell the story.
  const depths = $derived(
    Array.from({ length: par }, (_, depth) => depth).filter(
      (depth) => par === drawn.length || depth < 5 || depth >= par - 2,
    ),
  )
  let followed = $derived(after.min)
  const path = $derived(pathTo(followed, range))
  const found = $derived(
    t('tree.found', { number: numeralAt(range, followed), count: path.length }),
  )

  const along = (value: number): number => percentAlong(range, value + 0.5)
  const lines = (branches: Branch[]): string =>
    branches
      .flatMap(({ guess, from }) =>
        from === undefined ? [] : `M${along(from)} -.5L${along(guess)} .5`,
      )
      .join('')
  const dots = (branches: Branch[]): string =>
    branches.map(({ guess }) => `M${along(guess)} .5h0`).join('')
  const hasRoom = (row: Branch[], depth: number): boolean =>
    row.every(({ guess }) => (formatAt(range, guess).length + 2) * 2 ** depth <= ROOM)
</script>

<table>
  <thead>
    <tr>
      <th scope="col">{t('tree.guess')}</th>
      <th scope="col" class="branches"><span class="unseen">{t('tree.tried')}</span></th>
      <th scope="col">{t('tree.finds')}</th>
      <th scope="col">{t('tree.in-all')}</th>
    </tr>
  </thead>
  <tbody>
    {#each depths as depth, at (depth)}
      {const isJoined = $derived(depth === at)}
      {const row = $derived((isJoined && drawn[depth]) || [])}
      {const own = $derived(path[depth])}
      {const total = $derived(Math.min(size, reachOf(depth + 1)))}
      {#if !isJoined && depth === par - 2}
        <tr class="gap" aria-hidden="true"><td colspan="4">⋮</td></tr>
      {/if}
      <tr>
        <th scope="row">{formatNumber(depth + 1)}</th>
        <td class="branches">
          <svg viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">
            <path d={lines(row)} />
            {#if isJoined && own !== undefined}
              <path class="followed" d={lines([{ guess: own, from: path[depth - 1] }])} />
            {/if}
            <path
              class={['dots', { thin: !isJoined && total < reachOf(depth + 1) }]}
              d={isJoined ? dots(row) : 'M0 .5H100'}
            />
          </svg>
          {#each hasRoom(row, depth) ? row : [] as { guess } (guess)}
            {#if guess !== own}<b style:left="{along(guess)}%">{formatAt(range, guess)}</b>{/if}
          {/each}
          {#if own !== undefined}
            <b class={own === followed ? 'hit' : 'own'} style:left="{along(own)}%">
              {formatAt(range, own)}
            </b>
          {/if}
        </td>
        <td>{formatNumber(total - reachOf(depth))}</td>
        <td>{formatNumber(total)}</td>
      </tr>
    {/each}
  </tbody>
</table>
<label class="row">
  {t('tree.follow')}
  <input
    class="grow"
    type="range"
    min={range.min}
    max={range.max}
    aria-valuetext={found}
    data-first
    bind:value={followed}
  />
  <strong>{found}</strong>
</label>
<p><Rich text={message('tree.why', { fewer: par - 1, reach: reachOf(par - 1), size, par })} /></p>

<style>
  th,
  td {
    height: 2.25rem;
    padding: 0 0.5rem;
    border: 0;
    background: none;
    text-align: center;
    white-space: nowrap;
  }

  .gap td {
    height: 1rem;
    line-height: 1;
  }

  .branches {
    position: relative;
    width: 100%;
  }

  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  path {
    fill: none;
    stroke: var(--soft-ink);
    stroke-linecap: round;
    stroke-width: 1;
    vector-effect: non-scaling-stroke;
  }

  .followed {
    stroke: var(--ink);
    stroke-width: 3;
  }

  .dots {
    stroke: var(--teal);
    stroke-width: 0.4rem;
  }

  /* A last row that is not full. */
  .thin {
    stroke-dasharray: 0 1.5rem;
  }

  b {
    position: absolute;
    top: 50%;
    z-index: 1;
    padding: 0 0.3rem;
    border: 1px solid var(--shadow);
    border-radius: 1rem;
    background: var(--teal);
    color: var(--on-paint);
    font-size: 0.9rem;
    font-weight: 500;
    translate: -50% -50%;
    forced-color-adjust: none;
  }

  .own,
  .hit {
    border-width: var(--stroke);
    background: var(--gold);
    font-weight: 700;
  }

  .hit {
    background: var(--green);
  }

  strong {
    flex: 0 0 40%;
  }
</style>
