<script lang="ts">
  import type { Snippet } from 'svelte'
  import { t } from '../../state/text.svelte'

  interface Props {
    title: string
    list?: string
    /** What the pupil is to do. A sheet without it is the teacher's, and has no place for a name. */
    task?: string
    children: Snippet
  }
  let { title, list, task, children }: Props = $props()
</script>

<article class="printed">
  <div class="head">
    <div>
      <h2>{title}</h2>
      {#if list}<p><bdi>{list}</bdi></p>{/if}
    </div>
    {#if task}
      <div class="blanks">
        <p>{t('paper.name')}<span></span></p>
        <p>{t('paper.date')}<span></span></p>
      </div>
    {/if}
  </div>
  {#if task}<p class="task">{task}</p>{/if}
  {@render children()}
</article>

<style>
  /* Sizes are in em, so that the preview is the printed page, scaled. */
  article {
    --rule: #767676;
    --soft-ink: #555;

    padding-inline: 2px;
    color: #111;
    font-size: 11pt;
    overflow-wrap: anywhere;
    break-after: page;
  }

  article:last-child {
    break-after: auto;
  }

  @media screen {
    article {
      flex: none;
      min-height: 70em;
      padding: 3.6em;
      background: #fff;
      box-shadow: 0 0.1rem 0.4rem #0005;
      font-size: 1.85cqw;
    }
  }

  .head {
    display: flex;
    justify-content: space-between;
    gap: 2em;
    margin-bottom: 0.8em;
    padding-bottom: 0.6em;
    border-bottom: 0.15em solid;
  }

  h2 {
    font-size: 1.9em;
  }

  .blanks {
    flex: 0 0 17em;
  }

  .blanks p {
    display: flex;
    align-items: end;
    gap: 0.5em;
    height: 2em;
  }

  span {
    flex: 1;
    border-bottom: 1px solid var(--rule);
  }

  .task {
    margin-bottom: 0.8em;
  }
</style>
