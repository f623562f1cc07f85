import { limits, type ChatMessage, type PlayerRef, type Shunning } from '@turnstone/contracts';
import { buttonClass, Choice, Dialog, FormError, TextField } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { ActionForm, useField } from '../../components';
import { api, useMutation, useQuery } from '../../data';

type Stance = Shunning['how'] | 'none';
const stances: Stance[] = ['none', 'mute', 'block'];

interface Props {
  player: PlayerRef;
  /** The chat message that this was opened from, if any. */
  message?: ChatMessage;
  onClose: () => void;
}

/** Mutes, blocks or reports a player. */
export function ConductDialog({ player, message, onClose }: Props) {
  const t = useTranslations('conduct');
  const list = useQuery('GET /api/me/shunned');
  const known = list.data?.shunned.find((shunned) => shunned.player.id === player.id);
  const [chosen, setChosen] = useState<Stance>();
  const [text, textField, clearText] = useField();
  const stance = chosen ?? known?.how ?? 'none';

  const change = useMutation(async (how: Stance) => {
    const params = { player: player.id };
    await (how === 'none'
      ? api('DELETE /api/me/shunned/:player', { params })
      : api('PUT /api/me/shunned/:player', { params, body: { how } }));
    setChosen(how);
  });
  const report = () =>
    api('POST /api/reports', { body: { playerId: player.id, messageId: message?.id, text } }).then(
      clearText,
    );

  return (
    <Dialog title={player.name} onClose={onClose} focusTitle>
      {message && (
        <a className={buttonClass()} href={`/players/${player.id}`} target="_blank">
          {t('profile')}
        </a>
      )}
      <Choice
        label={t('stance')}
        options={stances.map((value) => ({ value, label: t(`stances.${value}`) }))}
        value={stance}
        onChange={change.trigger}
        hint={t(`hints.${stance}`)}
      />
      <FormError>{change.errorText ?? list.errorText}</FormError>
      <ActionForm label={t('report')} done={t('reported')} onSubmit={report}>
        <TextField
          label={t('reason')}
          hint={message && t('quoted')}
          required
          maxLength={limits.textLength}
          {...textField}
        />
      </ActionForm>
    </Dialog>
  );
}
