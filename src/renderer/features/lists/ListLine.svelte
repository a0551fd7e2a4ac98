<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    name: string
    detail: string
    /** Its buttons. */
    children: Snippet
  }
  let { name, detail, children }: Props = $props()
</script>

<li>
  <div class="grow">
    <h3 translate="no"><bdi title={name}>{name}</bdi></h3>
    <small class="soft">{detail}</small>
  </div>
  {@render children()}
</li>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    container-type: inline-size;
  }

  div {
    margin-right: var(--gap-s);
  }

  /* Beside the buttons, a name would get only a word or two. */
  @container (width < 26rem) {
    div.grow {
      display: flex;
      flex: 1 0 100%;
      flex-wrap: wrap;
      align-items: baseline;
      column-gap: var(--gap-s);
      margin: 0;
    }
  }

  h3 {
    display: -webkit-box;
    overflow: hidden;
    text-overflow: ellipsis;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  li :global(button) {
    flex: none;
  }

  li :global(button.quiet) {
    padding-inline: 0.4rem;
  }
</style>
