<script lang="ts">
  interface Props {
    label: string
    detail?: string
    checked: boolean
    disabled?: boolean
    onchange: (checked: boolean) => void
  }
  let { label, detail, checked, disabled = false, onchange }: Props = $props()
</script>

<label>
  <input
    type="checkbox"
    role="switch"
    {checked}
    {disabled}
    onchange={(event) => onchange(event.currentTarget.checked)}
  />
  <span>
    <span class="label">{label}</span>
    {#if detail}<small class="soft">{detail}</small>{/if}
  </span>
</label>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    cursor: pointer;
  }

  input {
    flex: none;
    width: 3rem;
    height: 1.75rem;
    padding: 0.18rem;
    border: var(--stroke) solid var(--line);
    border-radius: 1rem;
    background: var(--well);
    appearance: none;
    cursor: inherit;
  }

  input::before {
    display: block;
    width: 1.1rem;
    height: 1.1rem;
    border-radius: 50%;
    background: var(--ink);
    content: '';
    transition: translate var(--quick);
    forced-color-adjust: none;
  }

  input:checked {
    background: var(--teal);
  }

  input:checked::before {
    translate: 1.25rem;
  }

  @media (forced-colors: none) {
    input:checked::before {
      background: var(--on-paint);
    }
  }

  input:disabled {
    opacity: 0.4;
  }

  small {
    display: block;
    font-size: 0.95rem;
  }
</style>
