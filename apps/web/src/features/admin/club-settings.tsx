import { limits, type ClubChange } from '@turnstone/contracts';
import { Button, buttonClass, FormError, MultipleChoice, TextArea, TextField } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { ActionForm, Buttons, Section } from '../../components';
import { api, useClub, useSharedMutation } from '../../data';
import { useAbout, useGames } from '../../games';
import styles from './admin.module.css';
import { squarePicture } from './square-picture';

const change = (body: ClubChange) => api('PATCH /api/admin/club', { body });

/** Only what was edited is sent, so that a form does not undo what another admin did meanwhile. */
function useDraft() {
  const [draft, setDraft] = useState<ClubChange>({});
  const shown = { ...useClub(), ...draft };
  const edit = (edited: ClubChange) => setDraft({ ...draft, ...edited });
  const field = (name: 'name' | 'welcome' | 'notice') => ({
    value: shown[name],
    onChange: ({ target }: { target: { value: string } }) => edit({ [name]: target.value }),
    'data-holds-reload': name in draft || undefined,
  });
  const save = async (sent = draft) => {
    await change(sent);
    setDraft({});
  };
  return { shown, isEdited: Object.keys(draft).length > 0, edit, field, save };
}

export function NoticeSettings() {
  const t = useTranslations('clubSettings.notice');
  const { notice } = useClub();
  const { field, save } = useDraft();
  const { run, errorText } = useSharedMutation();
  return (
    <Section title={t('title')} help={t('help')}>
      <ActionForm label={t('pin')} onSubmit={save}>
        <TextField
          label={t('text')}
          maxLength={limits.noticeLength}
          required
          {...field('notice')}
        />
      </ActionForm>
      {notice && <Button onClick={() => run(() => save({ notice: '' }))}>{t('remove')}</Button>}
      <FormError>{errorText}</FormError>
    </Section>
  );
}

export function ClubSettings() {
  const t = useTranslations('clubSettings');
  const about = useAbout();
  const games = useGames();
  const { shown, isEdited, edit, field, save } = useDraft();
  return (
    <Section title={t('title')}>
      <LogoSettings />
      <ActionForm label={t('save')} done={isEdited ? undefined : t('saved')} onSubmit={save}>
        <TextField label={t('name')} maxLength={limits.nameLength} {...field('name')} />
        <TextArea
          label={t('welcome')}
          hint={t('welcomeHint')}
          maxLength={limits.textLength}
          {...field('welcome')}
        />
        <MultipleChoice
          label={t('games')}
          hint={t('gamesHint')}
          options={games.map(({ id }) => ({ value: id, label: about(id).name }))}
          values={shown.games}
          onChange={(chosen) => chosen.length > 0 && edit({ games: chosen })}
        />
      </ActionForm>
    </Section>
  );
}

function LogoSettings() {
  const t = useTranslations('clubSettings.logo');
  const { logo } = useClub();
  const { run, errorText } = useSharedMutation();
  const upload = (chosen: File) =>
    run(async () => api('PUT /api/admin/club/logo', { file: await squarePicture(chosen) }));
  return (
    <>
      <div className={styles.logo}>
        <img src={logo?.url ?? '/icon.svg'} alt={t('current')} width={72} height={72} />
        <Buttons>
          <label className={buttonClass()}>
            {t('choose')}
            <input
              type="file"
              accept="image/*"
              onChange={({ target }) => {
                const [file] = target.files ?? [];
                if (file) upload(file);
                // Cleared, so that the same file can be chosen again.
                target.value = '';
              }}
            />
          </label>
          {logo && (
            <Button onClick={() => run(() => api('DELETE /api/admin/club/logo'))}>
              {t('remove')}
            </Button>
          )}
        </Buttons>
      </div>
      <FormError>{errorText}</FormError>
    </>
  );
}
