<script lang="ts">
  import { MARKS } from '#contract/marks'
  import { t } from '../../../state/text.svelte'
  import Tile from './Tile.svelte'
</script>

<ul class="bare soft">
  {#each MARKS as mark (mark)}
    <li><span><Tile {mark} /></span>{t(`five.legend.${mark}`)}</li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 0.4rem;
    width: fit-content;
    margin-inline: auto;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    line-height: 1.1;
  }

  span {
    display: flex;
    font-size: 1.4rem;
  }
</style>
