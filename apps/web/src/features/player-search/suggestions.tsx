import type { ListedPlayer } from '@turnstone/contracts';
import { useTranslations } from 'next-intl';
import { useEffect, useEffectEvent, useId, useState } from 'react';
import { useSession } from '../../data';
import { WithMessages } from '../../games';
import styles from './suggestions.module.css';
import { suggestionTexts } from './texts';
import { usePlayerSearch } from './use-player-search';

const MOST = 6;

export interface SuggestionsProps {
  /** The combobox. It keeps the focus, and its keys work the list. */
  input: HTMLInputElement;
  typed: string;
  /** Without it, only accounts are suggested. */
  withGuests?: boolean;
  onPick: (name: string) => void;
  onClose: () => void;
}

export default function Suggestions(props: SuggestionsProps) {
  const { user } = useSession();
  const { data, problem } = usePlayerSearch(props.typed);
  const options = (data?.players ?? [])
    .filter(({ player }) => player.id !== user?.id && (props.withGuests ?? !player.guest))
    .slice(0, MOST);
  const typed = props.typed.trim().toLowerCase();
  const addsNothing = options.every(({ player }) => player.name.toLowerCase() === typed);
  if (problem || addsNothing) return null;
  return (
    <WithMessages of={suggestionTexts}>
      <Listbox {...props} options={options} />
    </WithMessages>
  );
}

function Listbox({
  input,
  options,
  onPick,
  onClose,
}: SuggestionsProps & { options: ListedPlayer[] }) {
  const t = useTranslations('suggestions');
  const id = useId();
  // By id, so that an answer that arrives late can't put another name under Enter.
  const [activeId, setActiveId] = useState<string>();
  const index = options.findIndex(({ player }) => player.id === activeId);
  const active = options[index]?.player;
  const pick = (name: string) => {
    onPick(name);
    onClose();
  };

  const onKey = useEffectEvent((press: KeyboardEvent) => {
    if (press.isComposing) return;
    if (press.key === 'ArrowDown') setActiveId(options[(index + 1) % options.length]?.player.id);
    else if (press.key === 'ArrowUp') setActiveId(options.at(Math.max(index, 0) - 1)?.player.id);
    else if (press.key === 'Enter' && active) pick(active.name);
    else if (press.key === 'Escape') onClose();
    else return;
    press.preventDefault();
  });
  useEffect(() => {
    input.addEventListener('keydown', onKey);
    input.setAttribute('aria-expanded', 'true');
    input.setAttribute('aria-controls', id);
    return () => {
      input.removeEventListener('keydown', onKey);
      input.setAttribute('aria-expanded', 'false');
      input.removeAttribute('aria-controls');
    };
  }, [input, id]);

  const activeOption = active && `${id}-${active.id}`;
  useEffect(() => {
    document.getElementById(activeOption ?? id)?.scrollIntoView({ block: 'nearest' });
    if (!activeOption) return;
    input.setAttribute('aria-activedescendant', activeOption);
    return () => input.removeAttribute('aria-activedescendant');
  }, [input, id, activeOption]);

  return (
    <ul
      id={id}
      role="listbox"
      aria-label={t('title')}
      className={styles.list}
      // The field would lose the focus, and close the list before the click.
      onMouseDown={(press) => press.preventDefault()}
    >
      {options.map(({ player, online }) => (
        <li
          key={player.id}
          id={`${id}-${player.id}`}
          role="option"
          aria-selected={player === active}
          onClick={() => pick(player.name)}
        >
          <bdi>{player.name}</bdi>{' '}
          <small>
            {[player.guest && t('guest'), player.bot && t('bot'), online && t('online')]
              .filter(Boolean)
              .join(' · ')}
          </small>
        </li>
      ))}
    </ul>
  );
}
