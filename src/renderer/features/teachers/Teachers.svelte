<script lang="ts">
  import { BACKUP_BYTES } from '#contract/backup'
  import {
    MOST_RESULTS_FILES,
    type Classroom,
    type NamedFile,
    type OpenedResults,
  } from '#contract/class'
  import Icon from '../../ui/art/Icon.svelte'
  import FileButton from '../../ui/FileButton.svelte'
  import Screen from '../../ui/Screen.svelte'
  import { app, bridge } from '../../state/app.svelte'
  import { readFile } from '../../state/files'
  import { attempt, reportExport, toast } from '../../state/messages.svelte'
  import { visit } from '../../state/navigation.svelte'
  import { formatSeries, t } from '../../state/text.svelte'
  import ClassCopies from './ClassCopies.svelte'
  import ClassName from './ClassName.svelte'
  import GroupSelect from '../players/GroupSelect.svelte'
  import PinSettings from './PinSettings.svelte'
  import { groupsOf, isPupil } from '../players/roster.svelte'
  import ResultsDialog from './ResultsDialog.svelte'
  import WeekStep from './WeekStep.svelte'

  let classroom = $state.raw<Classroom>()
  let group = $state('')
  let opened = $state.raw<{ files: NamedFile[]; results: OpenedResults[] }>()

  const NEXT = { chosen: 'send', sent: 'collect', collected: 'report', opened: 'return' } as const
  const pupils = $derived(app.overview.players.filter(isPupil))
  const groups = $derived(groupsOf(pupils))
  const listId = $derived(classroom?.lists[0]?.id)
  const next = $derived.by(() => {
    if (!classroom) return undefined
    if (listId && pupils.length > 0) return NEXT[classroom.state]
    if (classroom.copies.length > 0) return 'return'
    return pupils.length === 0 ? 'class' : 'words'
  })

  async function refresh(): Promise<void> {
    classroom = await attempt(bridge.classroom())
  }
  void refresh()

  async function read(files: File[]): Promise<NamedFile[] | undefined> {
    const size = files.reduce((sum, file) => sum + file.size, 0)
    if (size > BACKUP_BYTES || files.length > MOST_RESULTS_FILES) {
      return void toast(t('class-file.too-big'))
    }
    const read = []
    for (const file of files) {
      const bytes = await attempt(readFile(file, BACKUP_BYTES))
      if (!bytes) return undefined
      read.push({ name: file.name, bytes })
    }
    return read
  }

  async function openClass(picked: File): Promise<void> {
    const [file] = (await read([picked])) ?? []
    if (!file || !(await attempt(bridge.openClassFile(file.bytes)))) return
    toast(t('class-file.opened'))
    // The pupil who sits down next finds their name, and is then at the menu.
    visit({ name: 'menu' })
    visit({ name: 'players' })
  }

  async function openResults(...picked: File[]): Promise<void> {
    const files = await read(picked)
    const results = files && (await attempt(bridge.openResults(files)))
    opened = results && { files, results }
    await refresh()
  }
</script>

<Screen title={t('teachers.title')}>
  <ol class="card bare">
    <WeekStep
      number={1}
      title={t('teachers.class')}
      detail={pupils.length > 0
        ? t('teachers.pupils', { count: pupils.length })
        : t('teachers.class-none')}
      done={pupils.length > 0}
    >
      {#if pupils.length > 0}
        <button onclick={() => visit({ name: 'class' })}>
          <Icon name="people" />{t('teachers.class-see')}
        </button>
      {/if}
      <button class={{ painted: next === 'class' }} onclick={() => visit({ name: 'register' })}>
        <Icon name="plus" />{t('register.title')}
      </button>
    </WeekStep>
    <WeekStep
      number={2}
      title={t('week.title')}
      detail={formatSeries(classroom?.lists.map(({ name }) => name) ?? []) ||
        t('teachers.words-none')}
      done={listId !== undefined}
    >
      <button class={{ painted: next === 'words' }} onclick={() => visit({ name: 'week' })}>
        <Icon name="book" />{t('teachers.words-choose')}
      </button>
    </WeekStep>
    <WeekStep
      number={3}
      title={t('teachers.send')}
      detail={t('teachers.send-about')}
      done={classroom !== undefined && classroom.state !== 'chosen'}
    >
      {#if groups.length > 1}
        <GroupSelect {groups} bind:value={group} />
      {:else if groups.length === 0 && classroom?.name}
        <!-- With no group to be named after, its pupils would have to know it by a number. -->
        <ClassName />
      {/if}
      <button
        class={{ painted: next === 'send' }}
        onclick={() => reportExport(bridge.exportClass(group || undefined)).then(refresh)}
      >
        <Icon name="save" />{t('class-file.save')}
      </button>
    </WeekStep>
    <WeekStep number={4} title={t('teachers.lesson')} detail={t('teachers.lesson-about')}>
      <button onclick={() => visit({ name: 'teams', listId })}>
        <Icon name="flag" />{t('teams.title')}
      </button>
      <button onclick={() => visit({ name: 'worksheets', listId })}>
        <Icon name="printer" />{t('teachers.worksheets')}
      </button>
    </WeekStep>
    <WeekStep
      number={5}
      title={t('teachers.friday')}
      detail={t('teachers.friday-about')}
      done={classroom?.state === 'collected'}
    >
      <FileButton
        label={t('class-file.open-results')}
        painted={next === 'collect'}
        multiple
        onpick={openResults}
      />
      <button
        class={{ painted: next === 'report' }}
        onclick={() => visit({ name: 'report', listId })}
      >
        <Icon name="chart" />{t('report.title')}
      </button>
    </WeekStep>
  </ol>

  <div class="extras">
    <ClassCopies
      copies={classroom?.copies ?? []}
      isNext={next === 'return'}
      onopen={openClass}
      onremoved={refresh}
    />
    <section class="card stack">
      <h2>{t('pin.title')}</h2>
      <PinSettings />
    </section>
  </div>
</Screen>

{#if opened}
  <ResultsDialog {...opened} {pupils} {listId} onclose={() => (opened = undefined)} />
{/if}

<style>
  ol {
    padding: 0.2rem var(--gap);
  }

  /* The PIN has more to say, and so more of the width. */
  .extras {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap);
  }

  .extras > :global(section) {
    flex: 1 1 15rem;
    --space: var(--gap-s);

    padding-block: 0.7rem;
  }

  .extras > section:last-child {
    flex: 2 1 24rem;
  }

  .extras :global(section h2) {
    font-size: 1.15rem;
  }
</style>
