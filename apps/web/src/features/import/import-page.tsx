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

/** Replays an exported game. The file never leaves the browser, so there is no review or chat. */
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
        <ErrorBoundary onFailure={refuse}>
          <Replay source={source} last={source.replay.last} onOpenAnother={() => setOpened({})} />
        </ErrorBoundary>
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
              // Cleared, so that the same file can be chosen again after it is fixed.
              if (file) void open(file).finally(() => (target.value = ''));
            }}
          />
        </div>
        <FormError>{refusal?.detail ? `${why ?? ''} (${refusal.detail})` : why}</FormError>
      </Section>
    </Page>
  );
}

/** A file's events are not validated, so a bad one may throw when the board renders it. */
class ErrorBoundary extends Component<
  { onFailure: () => void; children: ReactNode },
  { failed?: true }
> {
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
