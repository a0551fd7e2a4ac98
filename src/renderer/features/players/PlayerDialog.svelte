<script lang="ts">
  import { untrack } from 'svelte'
  import type { Stage } from '#contract/beginner'
  import { COLOURS, NAME_LENGTH, type Player, type PlayerDraft } from '#contract/players'
  import type { Refusal } from '#contract/result'
  import { editableInitials } from '../../state/format'
  import { app, bridge } from '../../state/app.svelte'
  import Avatar from '../../ui/Avatar.svelte'
  import AvatarChoice from './AvatarChoice.svelte'
  import Choice from '../../ui/Choice.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Form from '../../ui/Form.svelte'
  import StageChoice from './StageChoice.svelte'
  import TextField from '../../ui/TextField.svelte'
  import { t } from '../../state/text.svelte'

  interface Props {
    /** Absent for a new player. */
    player?: Player
    /** Chosen at first, in place of the player's own. */
    stage?: Stage
    title?: string
    onsaved?: (player: Player) => void
    onclose: () => void
  }
  let { player, stage, title, onsaved, onclose }: Props = $props()

  const draft: PlayerDraft & { stage: Stage } = $state(
    untrack(() => ({
      id: player?.id,
      name: player?.name ?? '',
      initials: editableInitials(player?.initials),
      colour: player?.colour ?? COLOURS[app.overview.players.length % COLOURS.length] ?? 'teal',
      avatar: player?.avatar ?? null,
      stage: stage ?? player?.stage ?? 'grown-up',
    })),
  )

  async function save(): Promise<Refusal | null> {
    const saved = await bridge.savePlayer($state.snapshot(draft))
    if (!saved.ok) return saved.error
    onsaved?.(saved.value)
    onclose()
    return null
  }
</script>

<Dialog title={title ?? t(player ? 'players.change-title' : 'players.new')} wide {onclose}>
  <Form submit={save}>
    <div class="row">
      <span class="face"><Avatar player={draft} /></span>
      <TextField
        label={t('players.name')}
        bind:value={draft.name}
        focused
        maxlength={2 * NAME_LENGTH}
      />
      <TextField
        label={t('score.column.initials')}
        placeholder={t('result.initials-example')}
        bind:value={draft.initials}
        maxlength={6}
      />
    </div>
    <StageChoice value={draft.stage} onchange={(stage) => (draft.stage = stage)} />
    <AvatarChoice {draft} onchange={(avatar) => (draft.avatar = avatar)} />
    <div class="row last">
      <Choice
        legend={t('players.colour')}
        options={COLOURS.map((value) => ({
          value,
          paint: value,
          label: t(`colour.${value}`),
        }))}
        value={draft.colour}
        onchange={(colour) => (draft.colour = colour)}
      />
      <button class="painted large">{t('control.save')}</button>
    </div>
  </Form>
</Dialog>

<style>
  .last {
    align-items: end;
  }

  .last button {
    min-width: 10rem;
    margin-left: auto;
  }

  .face {
    display: flex;
    margin-right: var(--gap-s);
    font-size: 2.2rem;
  }
</style>
