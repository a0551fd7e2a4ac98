<script lang="ts">
  let { label, value, paint }: { label: string; value: number; paint: string } = $props()
</script>

<div class="meter" role="meter" aria-label={label} aria-valuenow={value}>
  <span>{label} <strong>{value}</strong></span>
  <div><i style:width="{value}%" style:background="var(--{paint})"></i></div>
</div>

<style>
  .meter {
    width: 7.5rem;
  }

  span {
    display: flex;
    justify-content: space-between;
  }

  .meter div {
    height: 0.8rem;
    overflow: hidden;
    border: var(--stroke) solid var(--line);
    border-radius: 1rem;
    background: var(--well);
  }

  i {
    display: block;
    height: 100%;
    forced-color-adjust: none;
  }
</style>
