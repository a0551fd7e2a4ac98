<script lang="ts">
  import { capitals } from '../../../state/format'
  import { t } from '../../../state/text.svelte'

  // A bar cut into a piece for each set of marks that a try could have got. Small pieces are good.

  interface Props {
    word: string
    language: string
    groups: number[]
    /** The size of the piece that came up. */
    left?: number
    paint: string
  }
  let { word, language, groups, left, paint }: Props = $props()
  const came = $derived(groups.indexOf(left ?? 0))
</script>

<div class="groups" style:--paint="var(--{paint})">
  <p>
    <strong lang={language}>{capitals(word)}</strong>
    <span class="soft">
      {t('five-review.groups', { count: groups.length, most: groups[0] ?? 0 })}
    </span>
  </p>
  <div class="bar" aria-hidden="true">
    {#each groups as size, at (at)}<i class={{ came: at === came }} style:flex-grow={size}
      ></i>{/each}
  </div>
</div>

<style>
  strong {
    margin-right: 0.3em;
    text-transform: var(--letter-case, none);
  }

  .bar {
    display: flex;
    height: 1.15rem;
    overflow: hidden;
    border: var(--stroke) solid var(--shadow);
    border-radius: 0.45rem;
    background: var(--paint);
    forced-color-adjust: none;
  }

  i {
    flex-basis: 0;
    box-shadow: inset -1px 0 0 color-mix(in srgb, var(--on-paint) 70%, transparent);
  }

  .came {
    min-width: 0.3rem;
    background: repeating-linear-gradient(-45deg, var(--on-paint) 0 2px, transparent 0 5px);
  }
</style>
