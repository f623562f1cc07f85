import { LiveChat } from '@turnstone/client';
import { limits, type ChatMessage } from '@turnstone/contracts';
import { Button, FormError } from '@turnstone/ui';
import { clsx } from 'clsx';
import { Ellipsis, SendHorizontal } from 'lucide-react';
import { useFormatter, useNow, useTranslations } from 'next-intl';
import { useCallback, useState } from 'react';
import { onDemand, useField } from '../../components';
import { api, connection, useLive, useSession, useSharedMutation } from '../../data';
import styles from './chat.module.css';

const ConductDialog = onDemand(async () => (await import('./conduct-dialog')).ConductDialog);

/** The chat of a table or, with none, of the lobby. */
export function Chat({ tableId, className }: { tableId?: string; className?: string }) {
  const t = useTranslations('chat');
  const { user, ensureUser } = useSession();
  const chat = useLive(useCallback(() => new LiveChat(connection(), { tableId }), [tableId]));
  const { run, errorText } = useSharedMutation();
  const [text, textField, , setText] = useField('', 'chat');
  const [selected, setSelected] = useState<ChatMessage>();
  const { messages = [], next, loaded } = chat?.state ?? {};

  const send = async () => {
    await ensureUser();
    chat?.live.receive(await api('POST /api/chat', { body: { tableId, text } }));
    // Keep anything that was typed while the message was being sent.
    setText((typed) => typed.replace(text, ''));
  };
  const showEarlier = async (after: string) =>
    chat?.live.append(
      await api('GET /api/chat', { params: { after, ...(tableId && { tableId }) } }),
    );

  return (
    <section className={clsx(styles.chat, className)} aria-label={t('title')}>
      <div className={styles.messages} tabIndex={0}>
        <div role={loaded ? 'log' : undefined} key={String(loaded)}>
          {next && (
            <Button tone="quiet" onClick={() => run(() => showEarlier(next))}>
              {t('earlier')}
            </Button>
          )}
          {messages.toReversed().map((message) => (
            <p key={message.id}>
              <span>
                <small>
                  <Time at={message.at} />
                </small>{' '}
                <b>
                  <bdi>{message.author.name}</bdi>
                </b>
                {message.author.guest && <small> {t('guest')}</small>}
                {message.aside && <small> {t('spectator')}</small>} <bdi>{message.text}</bdi>
              </span>
              {user && message.author.id !== user.id && (
                <button
                  aria-label={t('about', { name: message.author.name })}
                  onClick={() => setSelected(message)}
                >
                  <Ellipsis size={16} aria-hidden />
                </button>
              )}
            </p>
          ))}
        </div>
      </div>
      <FormError>{errorText}</FormError>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (text.trim()) run(send);
        }}
      >
        <input
          aria-label={t('message')}
          placeholder={t('placeholder')}
          dir="auto"
          maxLength={limits.textLength}
          enterKeyHint="send"
          {...textField}
        />
        <Button type="submit" tone="quiet" aria-label={t('send')}>
          <SendHorizontal size={20} aria-hidden />
        </Button>
      </form>
      {selected && (
        <ConductDialog
          player={selected.author}
          message={selected}
          onClose={() => {
            setSelected(undefined);
            void chat?.live.sync();
          }}
        />
      )}
    </section>
  );
}

/** Includes the date, unless that is today. */
function Time({ at }: { at: string }) {
  const format = useFormatter();
  const [now, date] = [useNow({ updateInterval: 600_000 }), new Date(at)];
  const day =
    date.toDateString() !== now.toDateString() && ({ day: 'numeric', month: 'short' } as const);
  return (
    <time dateTime={at}>
      {format.dateTime(date, { ...day, hour: 'numeric', minute: '2-digit' })}
    </time>
  );
}
