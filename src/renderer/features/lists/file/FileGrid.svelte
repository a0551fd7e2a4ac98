<script lang="ts" generics="Role extends string">
  import type { GridRow } from '#contract/word-lists'
  import Icon from '../../../ui/art/Icon.svelte'
  import { formatNumber, t } from '../../../state/text.svelte'
  import { DRAWN_ROWS, firstDrawn } from '../long-list'
  import type { Change } from './reading.svelte'

  interface Props {
    rows: GridRow[]
    /** How many there are in all, if `rows` has only the first. */
    length?: number
    /** The rows whose box is not ticked. */
    unticked?: number[]
    /** What a column can be made into. */
    roles: { role: Role; label: string; paint: string }[]
    roleOf: (column: number) => Role | undefined
    /** Without it, the columns cannot be changed. */
    onassign?: (column: number, role: Role) => void
    onchange: (change: Change) => void
    /** Rows past those given have come into view. */
    onend?: () => void
  }
  let {
    rows,
    length = rows.length,
    unticked,
    roles,
    roleOf,
    onassign,
    onchange,
    onend,
  }: Props = $props()
  let scrolled = $state(0)
  let lastTicked = 0

  const ROW_REM = 2.1
  const width = $derived(rows.reduce((most, { cells }) => Math.max(most, cells.length), 0))
  const columns = $derived([...Array(width).keys()])
  const leftOut = $derived(new Set(unticked))
  const first = $derived(firstDrawn(scrolled, length))
  const drawn = $derived(rows.slice(first, first + DRAWN_ROWS))
  const paints = $derived(
    columns.map((column) => roles.find(({ role }) => role === roleOf(column))?.paint),
  )

  // Room to spare goes to the column with the longest text.
  const widest = $derived.by(() => {
    const sample = rows.slice(0, DRAWN_ROWS).filter(({ use }) => use === 'read')
    const lengths = columns.map(
      (column) => sample.map(({ cells }) => cells[column]).join('').length,
    )
    return lengths.indexOf(Math.max(...lengths))
  })

  // Three buttons side by side would push the last columns out of a small window.
  const isCrowded = $derived(roles.length > 2)

  function remarkOn(row: GridRow): string | undefined {
    return row.use === 'read' || row.use === 'skipped'
      ? row.reason
      : (row.reason ?? t(`grid.${row.use}`))
  }

  $effect(() => {
    if (first + drawn.length < Math.min(length, first + DRAWN_ROWS)) onend?.()
  })

  /** With Shift, all the rows since the last one ticked go the same way. */
  function toggle(at: number, event: MouseEvent & { currentTarget: HTMLInputElement }): void {
    const [from, to] = event.shiftKey
      ? [Math.min(at, lastTicked), Math.max(at, lastTicked)]
      : [at, at]
    const others = [...leftOut].filter((row) => row < from || row > to)
    const range = Array.from({ length: to - from + 1 }, (_, offset) => from + offset)
    lastTicked = at
    onchange({ marks: { leftOut: leftOut.has(at) ? others : others.concat(range) } })
    // The box follows the marks, which stay as they are if the user thinks better of it.
    event.currentTarget.checked = !leftOut.has(at)
  }
</script>

<div
  class="viewport"
  onscroll={({ currentTarget }) =>
    (scrolled = currentTarget.scrollTop / currentTarget.scrollHeight)}
>
  <table
    aria-label={t('grid.label')}
    aria-rowcount={length + 1}
    style:--row="{ROW_REM}rem"
    style:--above={first}
    style:--below={length - first - drawn.length}
  >
    <thead>
      <tr aria-rowindex="1">
        <th scope="col" class="line">{t('grid.line')}</th>
        {#each columns as column (column)}
          <th scope="col" class={{ widest: column === widest && !isCrowded }}>
            <div class={['roles', { crowded: isCrowded }]}>
              {#each roles as { role, label, paint } (role)}
                {const pressed = $derived(roleOf(column) === role)}
                <button
                  class={{ painted: pressed }}
                  style:--paint="var(--{paint})"
                  aria-label={t('grid.role', { number: column + 1, role: label })}
                  aria-pressed={pressed}
                  disabled={!onassign && !pressed}
                  onclick={() => onassign?.(column, role)}
                >
                  {#if pressed}<Icon name="tick" />{/if}{label}
                </button>
              {/each}
            </div>
          </th>
        {/each}
        <th scope="col"><span class="unseen">{t('grid.status')}</span></th>
      </tr>
    </thead>
    <tbody>
      {#each drawn as row, offset (first + offset)}
        {const at = $derived(first + offset)}
        {const remark = $derived(remarkOn(row))}
        {const isHeader = $derived(row.use === 'header')}
        <tr class={[row.use, { unused: remark }]} aria-rowindex={at + 2}>
          <th scope="row" class="line">
            <div>
              <input
                type="checkbox"
                aria-label={t('grid.keep', { line: row.line })}
                title={t('grid.keep', { line: row.line })}
                checked={!leftOut.has(at)}
                onclick={(event) => toggle(at, event)}
              />
              <button
                class="quiet"
                aria-label={t('grid.make-header', { line: row.line })}
                title={t('grid.make-header', { line: row.line })}
                aria-pressed={isHeader}
                onclick={() => onchange({ marks: { header: isHeader ? null : at } })}
              >
                {formatNumber(row.line)}<Icon name="flag" />
              </button>
            </div>
          </th>
          {#each columns as column (column)}
            {const paint = $derived(paints[column])}
            <td
              translate="no"
              class={{ used: paint && !remark }}
              style:--paint="var(--{paint ?? 'card'})"
            >
              <p title={row.cells[column]}><bdi>{row.cells[column]}</bdi></p>
            </td>
          {/each}
          <td class="remark"><p title={remark}>{remark}</p></td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .viewport {
    flex: 1 0 9rem;
    overflow: auto;
    overflow-anchor: none;
    scroll-padding-top: 3.5rem;
    contain: strict;
  }

  thead {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--card);
    box-shadow: 0 1px 0 var(--line);
  }

  thead th {
    position: relative;
    padding: 0.35rem;
  }

  /* These stand in for the rows that are not drawn. */
  tbody::before,
  tbody::after {
    content: '';
    display: table-row;
    height: calc(var(--above) * var(--row));
  }

  tbody::after {
    height: calc(var(--below) * var(--row));
  }

  tbody tr {
    height: var(--row);
  }

  tbody :is(th, td) {
    padding-block: 0;
  }

  .line {
    width: 0;
    padding-inline: 0.35rem 0;
  }

  .line div,
  .roles {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }

  .crowded {
    flex-wrap: wrap;
    min-width: 9rem;
    font-size: 0.8rem;
  }

  .roles button,
  .line button {
    min-height: 1.8rem;
    padding: 0 0.45rem;
    gap: 0.25em;
    box-shadow: none;
    white-space: nowrap;
  }

  .roles button:not(.painted) {
    border: 1px dashed var(--line);
    font-weight: 450;
  }

  .line button :global(svg) {
    opacity: 0.3;
  }

  .line button:is(:hover, :focus-visible, [aria-pressed='true']) :global(svg) {
    opacity: 1;
  }

  td {
    color: var(--soft-ink);
  }

  /* Takes the width that the column has, and asks for none. */
  p {
    overflow: hidden;
    contain: inline-size;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .used {
    background: color-mix(in srgb, var(--paint) 18%, transparent);
    color: var(--ink);
  }

  .header td {
    background: var(--well);
    color: var(--ink);
    font-weight: 600;
  }

  .left-out td:not(.remark) {
    text-decoration: line-through;
  }

  .widest {
    width: 45%;
  }

  .remark {
    width: 0;
    font-size: 0.85rem;
    line-height: 0.95rem;
  }

  .remark p {
    white-space: normal;
  }

  .unused .remark p {
    min-width: 12.5rem;
    max-height: 1.9rem;
  }

  .skipped .remark {
    color: var(--warning);
  }
</style>
