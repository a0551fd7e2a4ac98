<script lang="ts" generics="Value extends string | number">
  import Icon from './art/Icon.svelte'

  interface Props {
    legend: string
    options: {
      value: Value
      label: string
      detail?: string
      paint?: string
      lang?: string
      picture?: string
    }[]
    value: Value
    onchange: (value: Value) => void
    hideLegend?: boolean
  }
  let { legend, options, value, onchange, hideLegend = false }: Props = $props()
  const name = $props.id()
</script>

<fieldset>
  <legend class={{ unseen: hideLegend }}>{legend}</legend>
  <div class={['row', { below: !hideLegend }]}>
    {#each options as option (option.value)}
      {const checked = $derived(option.value === value)}
      <label
        class={['button', { painted: checked || option.paint }]}
        style:--paint="var(--{option.paint ?? 'teal'})"
      >
        <input type="radio" {name} {checked} onchange={() => onchange(option.value)} />
        {#if checked}<i><Icon name="tick" /></i>{/if}
        {#if option.picture}<img src={option.picture} alt="" />{/if}
        <span lang={option.lang}>
          {option.label}
          {#if option.detail}<small>{option.detail}</small>{/if}
        </span>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  .below {
    margin-top: 0.45rem;
  }

  label {
    min-height: 2.3rem;
    padding-inline: 0.7rem;
    box-shadow: none;
    font-weight: 500;
  }

  label:has(img) {
    flex: 1 1 12rem;
    align-self: stretch;
    justify-content: start;
  }

  img {
    flex: none;
    width: 3.2rem;
    height: 3.2rem;
  }

  /* On the corner, so that choosing moves nothing. */
  i {
    position: absolute;
    top: -0.45rem;
    right: -0.4rem;
    display: flex;
    padding: 0.17rem;
    border-radius: 50%;
    background: var(--ink);
    color: var(--card);
    font-size: 0.7rem;
    pointer-events: none;
    forced-color-adjust: none;
  }

  small {
    display: block;
    font-weight: 400;
  }
</style>
