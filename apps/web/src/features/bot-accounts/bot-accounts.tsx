import type { BotAccount } from '@turnstone/contracts';
import { Button, buttonClass, FormError, TextField } from '@turnstone/ui';
import { useFormatter, useTranslations } from 'next-intl';
import { useState } from 'react';
import {
  RowText,
  ActionForm,
  Buttons,
  Confirm,
  Section,
  ShownOnce,
  useField,
} from '../../components';
import styles from '../../components/sections.module.css';
import { api, useMutation, useQuery } from '../../data';

export function BotAccounts() {
  const t = useTranslations('botAccounts');
  const { data, errorText, refetch } = useQuery('GET /api/me/bots');
  const [name, nameField, clearName] = useField('', 'bot');
  const create = async () => {
    await api('POST /api/me/bots', { body: { name } });
    clearName();
    refetch();
  };
  return (
    <Section title={t('title')} help={t('help')}>
      <FormError>{errorText}</FormError>
      {data?.bots.map((bot) => (
        <Bot key={bot.id} bot={bot} onChanged={refetch} />
      ))}
      <ActionForm label={t('create')} onSubmit={create}>
        <TextField label={t('name')} required autoComplete="off" {...nameField} />
      </ActionForm>
      <a className={buttonClass('quiet')} href="/api/docs" target="_blank">
        {t('api')}
      </a>
    </Section>
  );
}

function Bot({ bot, onChanged }: { bot: BotAccount; onChanged: () => void }) {
  const t = useTranslations('botAccounts');
  const format = useFormatter();
  const { trigger: run, errorText } = useMutation((request: () => Promise<unknown>) =>
    request().then(onChanged),
  );
  const [fresh, setFresh] = useState<{ id: string; token: string }>();
  const [deleting, setDeleting] = useState(false);
  const params = { player: bot.id };
  const askToDelete = () => {
    // Its games may have changed since the page was opened.
    onChanged();
    setDeleting(true);
  };

  return (
    <div role="group" aria-label={bot.name} className={styles.section}>
      <h3>
        <bdi>{bot.name}</bdi>
      </h3>
      <ul className={styles.rows}>
        {bot.tokens.map(({ id, ending, createdAt }) => (
          <li key={id}>
            <RowText note={format.dateTime(new Date(createdAt), { dateStyle: 'medium' })}>
              {t('token', { ending })}
            </RowText>
            <Button
              onClick={() =>
                run(() => api('DELETE /api/me/tokens/:token', { params: { token: id } }))
              }
            >
              {t('revoke')}
            </Button>
          </li>
        ))}
      </ul>
      {bot.tokens.some(({ id }) => id === fresh?.id) && (
        <ShownOnce help={t('tokenHelp')} secret={fresh?.token ?? ''} />
      )}
      <FormError>{errorText}</FormError>
      <Buttons>
        <Button
          onClick={() =>
            run(() => api('POST /api/me/bots/:player/tokens', { params }).then(setFresh))
          }
        >
          {t('newToken')}
        </Button>
        <Button tone="danger" onClick={askToDelete}>
          {t('delete')}
        </Button>
      </Buttons>
      {deleting && (
        <Confirm
          question={t('sure', { name: bot.name })}
          help={t('deleteHelp', { playing: bot.playing })}
          label={t('delete')}
          onConfirm={() => api('DELETE /api/me/bots/:player', { params }).then(onChanged)}
          onClose={() => setDeleting(false)}
        />
      )}
    </div>
  );
}
