<script lang="ts" module>
  import { COLOURS, type Colour } from '#contract/players'

  export function colourOf(team: number): Colour {
    return COLOURS[team % COLOURS.length] as Colour
  }
</script>

<script lang="ts">
  import type { TeamsView } from '#contract/teams'
  import Icon from '../../ui/art/Icon.svelte'
  import { formatNumber, t } from '../../state/text.svelte'

  let { view }: { view: TeamsView } = $props()

  const longestWord = (name: string): number =>
    Math.max(...name.split(/[ -]/).map(({ length }) => length))
</script>

<ol class="bare" aria-label={t('teams.scores')} style:--teams={view.teams.length}>
  {#each view.teams as { name, points }, at (at)}
    <li aria-current={view.turn === at} style:--paint="var(--{colourOf(at)})">
      <bdi translate="no" style:--letters={longestWord(name)}>{name}</bdi>
      <strong>
        {#if view.turn === at}<Icon name="play" fill="currentColor" />{/if}{formatNumber(points)}
      </strong>
      {#if view.gain?.team === at}
        {#key points}<span class="chip">{t('teams.gain', { points: view.gain.points })}</span>{/key}
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(var(--teams), minmax(0, 1fr));
    gap: var(--gap-s);
  }

  li {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: space-evenly;
    padding: 0.1rem 0.3rem 0.3rem;
    border: var(--stroke) solid var(--line);
    border-radius: var(--round);
    background: var(--card);
    box-shadow: inset 0 -0.4rem var(--paint);
    line-height: 1.1;
    text-align: center;
    container-type: inline-size;
  }

  li[aria-current='true'] {
    background: var(--paint);
    color: var(--on-paint);
  }

  /* A long name wraps between its words, and a long word shrinks to fit. */
  bdi {
    flex: 1;
    align-content: center;
    font-size: clamp(0.8rem, 165cqw / var(--letters), min(1.7rem, 16cqw));
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  strong {
    display: flex;
    align-items: center;
    font-size: min(2.6rem, 28vw / var(--teams));
  }

  strong :global(svg) {
    font-size: 0.55em;
  }

  .chip {
    position: absolute;
    right: 0.3rem;
    bottom: -1rem;
    z-index: 1;
    border-color: var(--shadow);
    background: var(--gold);
    color: var(--on-paint);
    font-size: 1.3rem;
    animation: pop var(--glide);
  }
</style>
