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
  }

  div {
    margin-right: var(--gap-s);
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
