<script lang="ts">
  import type { Snippet } from 'svelte'
  import Icon from '../../ui/art/Icon.svelte'
  import { formatNumber, t } from '../../state/text.svelte'

  interface Props {
    number: number
    title: string
    detail: string
    done?: boolean
    children: Snippet
  }
  let { number, title, detail, done = false, children }: Props = $props()
</script>

<li>
  <span class={['number', { done }]} aria-hidden="true">
    {#if done}<Icon name="tick" />{:else}{formatNumber(number)}{/if}
  </span>
  <div class="grow">
    <h2>{title}</h2>
    {#if done}<span class="unseen">{t('teachers.done')}</span>{/if}
    <p class="soft"><bdi>{detail}</bdi></p>
  </div>
  <div class="row">{@render children()}</div>
</li>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.8rem;
    padding-block: 0.55rem;
  }

  li:not(:first-child) {
    border-top: 1px solid var(--well);
  }

  .number {
    display: grid;
    place-items: center;
    width: 2.2rem;
    height: 2.2rem;
    border-radius: 50%;
    background: var(--well);
    font-size: 1.15rem;
    font-weight: 600;
  }

  .done {
    background: var(--green);
    color: var(--on-paint);
  }

  h2 {
    font-size: 1.15rem;
  }

  p {
    font-size: 0.95rem;
    overflow-wrap: anywhere;
  }

  .row {
    justify-content: end;
    max-width: 60%;
  }
</style>
