'use client';

import { catalog } from '@turnstone/catalog';
import { limits } from '@turnstone/contracts';
import { BadRecord, readRecord } from '@turnstone/records';
import { FormError } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { Component, useState, type ReactNode } from 'react';
import { Frame, Page, Section } from '../../components';
import { useGameName } from '../../games';
import { Replay, wholeGame, type ReplaySource } from '../replay';
import styles from '../replay/replay.module.css';

/** Opens an exported game. The file never leaves the browser, so it can be no more than a replay. */
export function ImportPage() {
  const t = useTranslations('import');
  const [{ source, refusal }, setOpened] = useState<{ source?: ReplaySource; refusal?: BadRecord }>(
    {},
  );
  const title = t('opened', { game: useGameName(source?.game ?? '') });

  const refuse = (error?: unknown) =>
    setOpened({ refusal: error instanceof BadRecord ? error : new BadRecord('damaged') });
  const open = (file: File) =>
    readRecord(file, catalog).then((replay) => setOpened({ source: wholeGame(replay) }), refuse);

  if (source?.replay) {
    return (
      <Frame title={title} heading={title}>
        <Guarded onFailure={refuse}>
          <Replay source={source} last={source.replay.last} onOpenAnother={() => setOpened({})} />
        </Guarded>
      </Frame>
    );
  }
  const why = refusal && t(`faults.${refusal.fault}`, { megabytes: limits.recordBytes / 1e6 });
  return (
    <Page title={t('title')}>
      <Section title={t('file')} help={t('help')}>
        <div className={styles.chooser}>
          <input
            type="file"
            aria-label={t('file')}
            onChange={({ target }) => {
              const [file] = target.files ?? [];
              // Emptied, so that the same file can be chosen again once it is mended.
              if (file) void open(file).finally(() => (target.value = ''));
            }}
          />
        </div>
        <FormError>{refusal?.detail ? `${why ?? ''} (${refusal.detail})` : why}</FormError>
      </Section>
    </Page>
  );
}

/** A file's events are not checked until the board words them, and may be nonsense. */
class Guarded extends Component<{ onFailure: () => void; children: ReactNode }, { failed?: true }> {
  override state: { failed?: true } = {};

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override componentDidCatch() {
    this.props.onFailure();
  }

  override render() {
    return !this.state.failed && this.props.children;
  }
}
