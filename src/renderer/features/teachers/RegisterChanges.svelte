<script lang="ts">
  import type { Register, RegisterPreview } from '#contract/register'
  import { app } from '../../state/app.svelte'
  import { t } from '../../state/text.svelte'
  import Icon from '../../ui/art/Icon.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import { isPupil } from '../players/roster.svelte'

  type Decided = Required<Pick<Register, 'takenFor' | 'leavers'>>

  interface Props {
    preview: RegisterPreview
    decided: Decided
    onsave: () => void
    onclose: () => void
  }
  let { preview, decided = $bindable(), onsave, onclose }: Props = $props()

  const pupils = $derived(app.overview.players.filter(isPupil))
  const leavers = $derived(pupils.filter(({ id }) => preview.leavers.includes(id)))
  const label = ({ name, group }: { name: string; group?: string }): string =>
    group ? `${name} · ${group}` : name

  /** A pupil can be only one row, so the row that had them gives them up. */
  function take(row: number, playerId: string): void {
    const others = Object.entries(decided.takenFor).filter(([, id]) => !id || id !== playerId)
    decided = { ...decided, takenFor: { ...Object.fromEntries(others), [row]: playerId } }
  }

  function tick(id: string, goes: boolean): void {
    const others = decided.leavers.filter((other) => other !== id)
    decided = { ...decided, leavers: goes ? [...others, id] : others }
  }
</script>

<Dialog title={t('register.changes')} {onclose}>
  <div class="scroller stack">
    <table>
      <thead>
        <tr>
          <th scope="col">{t('register.in-file')}</th>
          <th scope="col">{t('register.taken-for')}</th>
        </tr>
      </thead>
      <tbody>
        {#each preview.matches as match (match.row)}
          <tr>
            <th scope="row" id="row-{match.row}"><bdi>{label(match)}</bdi></th>
            <td>
              <select
                class={{ newcomer: !match.playerId }}
                aria-labelledby="row-{match.row}"
                bind:value={() => match.playerId ?? '', (id) => take(match.row, id)}
              >
                <option value="">{t('register.newcomer')}</option>
                {#each pupils as pupil (pupil.id)}
                  <option value={pupil.id} dir="auto">{label(pupil)}</option>
                {/each}
              </select>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#if leavers.length > 0}
      <fieldset class="stack">
        <legend>{t('register.leavers')}</legend>
        {#each leavers as leaver (leaver.id)}
          <label class="row">
            <input
              type="checkbox"
              bind:checked={
                () => decided.leavers.includes(leaver.id), (goes) => tick(leaver.id, goes)
              }
            />
            <bdi>{label(leaver)}</bdi>
          </label>
        {/each}
      </fieldset>
    {/if}
  </div>
  {#if preview.problem}<p class="problem" role="alert">{preview.problem}</p>{/if}
  <button
    class="painted large"
    data-first
    disabled={preview.problem !== undefined}
    onclick={onsave}
  >
    <Icon name="tick" />{t('control.save')}
  </button>
</Dialog>

<style>
  .scroller {
    max-height: 55vh;
    padding: 0.2rem;
    overflow-y: auto;
  }

  th {
    text-align: start;
  }

  select {
    width: 100%;
    max-width: 14rem;
    min-height: 0;
    padding-block: 0.2rem;
  }

  .newcomer {
    font-style: italic;
  }

  fieldset {
    --space: 0.3rem;
  }
</style>
